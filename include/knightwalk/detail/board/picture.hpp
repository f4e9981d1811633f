// Reads a picture: one row a line, and one letter a square.
#pragma once

#include "../../limits.hpp"
#include "alignment.hpp"

namespace knightwalk::detail {

struct picture_shape {
    int32 rows = 0;
    int32 columns = 0;
    map_problem problem;
    int32 spaced_row = -1; ///< This is the first row that has blanks between its letters, and no comma.
};

/// What is known of the line that is being read.
struct picture_line {
    row_outline outline;
    int32 letters = 0;
    int32 first_joined = -1; ///< The column of the first letter that touches the one before.
    int32 first_empty = -1;  ///< The column of the first field that commas leave empty.
    bool has_gap = false;    ///< A separator has come between two letters.
};

/// Reads from `at` up to a line end or a character with no meaning, and gives that place. Calls visit(index of the
/// square, letter) for each letter, where the first has `index`.
///
/// A compiler may have to read 200,000 characters in one evaluation. Clang allows 1,048,576 steps, and takes one for
/// each statement and two for a call. So a letter, a separator and the end of a gap each get one statement, with commas
/// between its effects. That makes three steps of a letter, where plain statements would take ten. GCC allows 160
/// operations for each character, which is why no character is looked up twice.
template <class Char, class Visit>
// NOLINTNEXTLINE(readability-function-cognitive-complexity)
constexpr int32 read_line(view<Char> picture, const legend& meanings, int32 at, int32 index, picture_line& line,
                          const Visit& visit) noexcept {
    const Char* const text = picture.first;
    const auto end = static_cast<int32>(picture.count);
    auto character = static_cast<uint8_t>(text[at]);
    uint8_t sense = meanings.of[character];
    int32 letters = 0;
    // Each turn of the outer loop reads a field of letters, and the gap after it. These count what is in them.
    int32 letters_before = 0;
    int32 commas = 0;
    int32 tabs = 0;
    bool is_inside = false; // The gap is between two letters.
    // clang-format off
    for (; sense != meaning::line_end && sense != meaning::unknown;
         is_inside = letters != 0 && sense < meaning::line_end,
         commas > (is_inside ? 1 : 0) && line.first_empty < 0 ? line.first_empty = letters : 0,
         letters > letters_before + 1 && line.first_joined < 0 ? line.first_joined = letters_before + 1 : 0,
         line.has_gap |= is_inside,
         line.outline.has_comma |= commas != 0,
         tabs != 0 ? line.outline.tabs += tabs, line.outline.has_double_tab |= is_inside && tabs > 1 : false,
         letters_before = letters,
         commas = tabs = 0) {
        while (sense < meaning::line_end)
            visit(index + letters++, character),
            sense = ++at == end ? meaning::line_end : meanings.of[character = static_cast<uint8_t>(text[at])];
        while (sense > meaning::unknown)
            commas += sense == meaning::comma ? 1 : 0,
            tabs += sense == meaning::tab ? 1 : 0,
            sense = ++at == end ? meaning::line_end : meanings.of[character = static_cast<uint8_t>(text[at])];
    }
    // clang-format on
    line.letters = letters;
    return at;
}

/// The column of the first field that has no letter or several, or -1.
[[nodiscard]] constexpr int32 bad_field_in(const picture_line& line) noexcept {
    if (line.first_empty >= 0) return line.first_empty;
    return line.has_gap ? line.first_joined : -1;
}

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
    // This is one statement for each character, for the reason above.
    for (; at != end &&
           (text[at] == '\n' || text[at] == '\r' || meanings.of[static_cast<uint8_t>(text[at])] >= meaning::tab);
         ++at)
        next = {text[at] == '\n' || text[at] == '\r' ? at + 1 : next.start, next.feeds + (text[at] == '\n' ? 1 : 0)};
    return {at == end ? end : next.start, next.feeds};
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
        picture_line line{{next.start}};
        const int32 at = read_line(picture, meanings, next.start, rows * columns, line, visit);
        line.outline.end = at;
        if (at != end && meanings.of[static_cast<uint8_t>(picture.first[at])] == meaning::unknown) {
            const bool is_ascii = static_cast<uint8_t>(picture.first[at]) < 128;
            const error cause = is_ascii ? error::letter_without_rule : error::letter_not_ascii;
            return {rows, columns, {cause, {rows, line.letters}, static_cast<char>(picture.first[at])}};
        }
        if (rows == 0) columns = line.letters;
        if (rows != 0 && next.feeds > 1) return {rows, columns, {error::rows_of_unequal_length, {rows, 0}}};
        if (bad_field_in(line) >= 0) return {rows, columns, {error::field_not_one_letter, {rows, bad_field_in(line)}}};
        if (line.has_gap && !line.outline.has_comma && spaced_row < 0) spaced_row = rows;
        alignment.add(rows, line.outline);
        if (line.letters != columns) {
            if (alignment.problem().error != error::none) return {rows, columns, alignment.problem()};
            return {rows, columns, {error::rows_of_unequal_length, {rows, smaller(line.letters, columns)}}};
        }
        if (rows == most_rows) return {rows, columns, error::past_array_picture_limit};
        next = skip_blank_lines(picture, meanings, at);
    }
    if (rows == 0) return {0, 0, error::empty_picture};
    return {rows, columns, alignment.problem(), spaced_row};
}

} // namespace knightwalk::detail
