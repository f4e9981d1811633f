// Reads a picture: one row a line, and one letter a square.
//
// A compiler may have to read 200,000 characters in one evaluation, at a step for each statement. That is why the loop
// has one expression for each kind of character, and no more.
#pragma once

#include "../../limits.hpp"
#include "rule_parts.hpp"

namespace knightwalk::detail {

/// What is wrong with a map, and where. The square is (-1, -1) and the letter is 0 where there is none to name.
struct map_problem {
    knightwalk::error error;
    knightwalk::square square;
    char letter;

    constexpr map_problem(knightwalk::error cause = knightwalk::error::none, knightwalk::square at = {-1, -1},
                          char culprit = 0) noexcept
        : error{cause}, square{at}, letter{culprit} {}
};

/// What each byte means: the index of its rule, or one of these.
struct legend {
    static constexpr uint8_t line_end = 251, blank = 252, comma = 253, unknown = 254;

    uint8_t of[256]{};

    constexpr legend() noexcept {
        for (uint8_t& meaning : of) meaning = unknown;
        of[+' '] = of[+'\t'] = blank;
        of[+','] = of[+';'] = comma;
        of[+'\n'] = of[+'\r'] = line_end;
    }

    constexpr void add(const rule_head& head, uint32 index) noexcept {
        for (int32 first = 0; first != 128; first += 64) {
            for (uint64 letters = first == 0 ? head.low_letters : head.high_letters; letters != 0;
                 letters &= letters - 1) {
                uint8_t& meaning = of[first + __builtin_ctzll(letters)];
                if (meaning != line_end) meaning = static_cast<uint8_t>(index);
            }
        }
    }
};

struct picture_shape {
    int32 rows = 0;
    int32 columns = 0;
    map_problem problem;
};

/// What is known of the line that is being read.
struct picture_line {
    int32 letters = 0;
    int32 commas = 0;     ///< Those since the last letter.
    int32 joined = -1;    ///< The column of the first letter that touches the one before.
    int32 empty = -1;     ///< The column of the first field with no letter in it.
    int32 feeds = 0;      ///< The line feeds since the last row.
    bool gap = false;     ///< Whether a separator has come since the last letter.
    bool has_gap = false; ///< Whether one has come between two letters.
};

/// Takes a line that is not blank as the next row.
constexpr void end_row(picture_line& line, int32 most_rows, picture_shape& shape) noexcept {
    const int32 bad_field = line.empty >= 0    ? line.empty
                            : line.commas != 0 ? line.letters
                            : line.has_gap     ? line.joined
                                               : -1;
    if (shape.rows == 0) shape.columns = line.letters;
    if (shape.rows != 0 && line.feeds > 1)
        shape.problem = {error::rows_of_unequal_length, {shape.rows, 0}};
    else if (bad_field >= 0)
        shape.problem = {error::field_not_one_letter, {shape.rows, bad_field}};
    else if (line.letters != shape.columns)
        shape.problem = {error::rows_of_unequal_length, {shape.rows, smaller(line.letters, shape.columns)}};
    else if (++shape.rows > most_rows)
        shape.problem = {error::past_array_picture_limit};
    line = {};
}

/// Calls visit(index of the square, index of its letter's rule) for each letter, until it meets a problem.
template <class Char, class Visit>
// NOLINTNEXTLINE(readability-function-cognitive-complexity)
constexpr picture_shape read_picture(view<Char> picture, const legend& meanings, int32 most_rows,
                                     const Visit& visit) noexcept {
    const Char* const text = picture.first;
    auto end = static_cast<int32>(picture.count);
    while (end != 0 && text[end - 1] == 0) --end;
    const auto byte_at = [&](int32 at) { return static_cast<unsigned char>(text[at]); };
    const bool has_order_mark = end >= 3 && byte_at(0) == 0xEF && byte_at(1) == 0xBB && byte_at(2) == 0xBF;

    picture_shape shape;
    picture_line line;
    uint32 meaning = 0;
    for (int32 at = has_order_mark ? 3 : 0, index = 0; at <= end && shape.problem.error == error::none; ++at)
        if ((meaning = at == end ? +legend::line_end : +meanings.of[static_cast<unsigned char>(text[at])]) <
            legend::line_end)
            // A letter: note whether the field before it was empty, and whether it touches the last or stands apart.
            line.empty = line.empty < 0 && line.commas > (line.letters != 0 ? 1 : 0) ? line.letters : line.empty,
            line.joined = line.joined < 0 && line.letters != 0 && !line.gap ? line.letters : line.joined,
            line.has_gap |= line.gap && line.letters != 0, line.commas = 0, line.gap = false, ++line.letters,
            visit(index++, meaning);
        else if (meaning == legend::blank || meaning == legend::comma)
            line.gap = true, line.commas += meaning == legend::comma ? 1 : 0;
        else if (meaning == legend::line_end)
            line.letters + line.commas != 0 ? end_row(line, most_rows, shape) : void(),
                line.feeds += at != end && text[at] == '\n' ? 1 : 0;
        else
            shape.problem = {byte_at(at) < 128 ? error::letter_without_rule : error::letter_not_ascii,
                             {shape.rows, line.letters},
                             static_cast<char>(text[at])};
    if (shape.problem.error == error::none && shape.rows == 0) shape.problem = {error::empty_picture};
    return shape;
}

} // namespace knightwalk::detail
