// Reads a picture: one row a line, and one letter a square.
#pragma once

#include "../../limits.hpp"
#include "alignment.hpp"
#include "picture_line.hpp"

namespace knightwalk::detail {

struct picture_shape {
    int32 rows = 0;
    int32 columns = 0;
    map_problem problem;
    int32 spaced_row = -1; ///< The first row that has blanks between its letters, and no comma.
    bool lines_up = true;  ///< Whether every such row has its letters in the same columns as the first row.
};

/// The text without a byte-order mark before it, or zeros after it.
template <class Char>
[[nodiscard]] constexpr view<Char> without_padding(view<Char> text) noexcept {
    while (text.count != 0 && text.first[text.count - 1] == 0) --text.count;
    const bool has_order_mark = text.count >= 3 && static_cast<uint8_t>(text.first[0]) == 0xEF &&
                                static_cast<uint8_t>(text.first[1]) == 0xBB &&
                                static_cast<uint8_t>(text.first[2]) == 0xBF;
    if (has_order_mark) return {text.first + 3, text.count - 3};
    return text;
}

/// Where the next line that is not blank starts, and how many line feeds come before it.
struct next_line {
    int32 start = 0;
    int32 feeds = 0;
};

template <class Char>
[[nodiscard]] constexpr next_line skip_blank_lines(view<Char> picture, const legend& meanings, int32 at) noexcept {
    const Char* const text = picture.first;
    const auto end = static_cast<int32>(picture.count);
    next_line next{at, 0};
    // One statement for each character, for the reason in picture_line.hpp.
    for (; at != end &&
           (text[at] == '\n' || text[at] == '\r' || meanings.of[static_cast<uint8_t>(text[at])] >= meaning::tab);
         ++at)
        next = {text[at] == '\n' || text[at] == '\r' ? at + 1 : next.start, next.feeds + (text[at] == '\n' ? 1 : 0)};
    return {at == end ? end : next.start, next.feeds};
}

/// What is wrong with a byte that has no meaning.
[[nodiscard]] constexpr error fault_of_unknown(uint8_t code) noexcept {
    if (code == 0) return error::text_after_nul;
    return code < 128 ? error::letter_without_rule : error::letter_not_ascii;
}

/// Visits each letter as read_line does, until it meets a problem.
template <class Char, class Visit>
constexpr picture_shape read_picture(view<Char> padded, const legend& meanings, int32 most_rows,
                                     const Visit& visit) noexcept {
    const view<Char> picture = without_padding(padded);
    const auto end = static_cast<int32>(picture.count);
    alignment_check<Char> alignment{picture.first, meanings};
    int32 rows = 0;
    int32 columns = 0;
    int32 spaced_row = -1;
    for (next_line next = skip_blank_lines(picture, meanings, 0); next.start != end; ++rows) {
        const picture_line line = read_line(picture, meanings, next.start, rows * columns, visit);
        const int32 at = line.end;
        if (at != end && meanings.of[static_cast<uint8_t>(picture.first[at])] == meaning::unknown) {
            const error cause = fault_of_unknown(static_cast<uint8_t>(picture.first[at]));
            return {rows, columns, {cause, {rows, line.letters}, static_cast<char>(picture.first[at])}};
        }
        if (rows == 0) columns = line.letters;
        if (rows != 0 && next.feeds > 1) return {rows, columns, {error::rows_of_unequal_length, {rows, 0}}};
        if (line.has_bad_field())
            return {rows,
                    columns,
                    {error::field_not_one_letter, {rows, bad_field_in(picture, meanings, next.start, line)}}};
        if (line.has_gap() && !line.has_comma() && spaced_row < 0) spaced_row = rows;
        alignment.add(
            rows, {next.start, at, line.letters, line.tabs, line.has_gap(), line.has_comma(), line.has_double_tab()});
        if (line.letters != columns) {
            if (alignment.problem().error != error::none) return {rows, columns, alignment.problem()};
            return {rows, columns, {error::rows_of_unequal_length, {rows, smaller(line.letters, columns)}}};
        }
        if (rows == most_rows) return {rows, columns, error::past_array_picture_limit};
        next = skip_blank_lines(picture, meanings, at);
    }
    if (rows == 0) return {0, 0, error::empty_picture};
    return {rows, columns, alignment.problem(), spaced_row, alignment.all_line_up()};
}

} // namespace knightwalk::detail
