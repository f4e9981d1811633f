// Reads one line of a picture: its letters, and what separates them.
//
// A small state machine follows the gap since the last letter. The reader notes each kind of character that it has met
// after each kind of gap, and all else about the line follows from that.
#pragma once

#include "legend.hpp"

namespace knightwalk::detail {

/// What has come since the last letter. An indent is the blanks, if any, before the first.
enum gap_kind : uint8_t { in_indent, after_letter, after_spaces, after_tab, after_tabs, after_comma, gap_kinds };

/// The separators are in the order of their meanings, which follow meaning::unknown.
enum character_kind : uint8_t { a_letter, a_comma, a_tab, a_space, character_kinds };

inline constexpr gap_kind next_gap[gap_kinds][character_kinds]{
    // A letter, a comma, a tab and a space lead to these, from:
    {after_letter, after_comma, in_indent, in_indent},     // an indent
    {after_letter, after_comma, after_tab, after_spaces},  // a letter
    {after_letter, after_comma, after_tab, after_spaces},  // spaces
    {after_letter, after_comma, after_tabs, after_tab},    // one tab
    {after_letter, after_comma, after_tabs, after_tabs},   // more tabs
    {after_letter, after_comma, after_comma, after_comma}, // a comma
};

/// The bit that stands for a character after a gap.
[[nodiscard]] constexpr uint32 meeting(gap_kind gap, character_kind character) noexcept {
    return uint32{1} << (gap * int{character_kinds} + character);
}

struct picture_line {
    static constexpr uint32 joined_letters = meeting(after_letter, a_letter);
    static constexpr uint32 empty_fields = meeting(in_indent, a_comma) | meeting(after_comma, a_comma);
    static constexpr uint32 double_tabs = meeting(after_tabs, a_letter);
    static constexpr uint32 gaps =
        meeting(after_spaces, a_letter) | meeting(after_tab, a_letter) | double_tabs | meeting(after_comma, a_letter);

    int32 end = 0; ///< This is the place of the line end, or of a character with no meaning.
    int32 letters = 0;
    int32 tabs = 0;
    uint32 met = 0; ///< These are the meetings.
    gap_kind last_gap = in_indent;

    /// Whether a separator has come between two letters.
    [[nodiscard]] constexpr bool has_gap() const noexcept { return (met & gaps) != 0; }
    [[nodiscard]] constexpr bool has_double_tab() const noexcept { return (met & double_tabs) != 0; }
    [[nodiscard]] constexpr bool has_comma() const noexcept {
        return last_gap == after_comma || (met & meeting(after_comma, a_letter)) != 0;
    }
    [[nodiscard]] constexpr bool has_empty_field() const noexcept {
        return last_gap == after_comma || (met & empty_fields) != 0;
    }
    /// Where there are separators, each field must be one letter.
    [[nodiscard]] constexpr bool has_bad_field() const noexcept {
        return has_empty_field() || (has_gap() && (met & joined_letters) != 0);
    }
};

struct ignore_letters {
    constexpr void operator()(int32 /*index*/, uint8_t /*letter*/) const noexcept {}
};

/// Reads from `at` to the end of the line, or until it has had one of the meetings in `stop_after`. It calls
/// visit(index of the square, letter) for each letter, where the first has `index`.
///
/// A compiler may have to read 200,000 characters in one evaluation. Clang allows 1,048,576 steps, and takes one for
/// each statement and two for a call. So the loop's body is one statement, with commas between its effects.
template <class Char, class Visit>
constexpr picture_line read_line(view<Char> picture, const legend& meanings, int32 at, int32 index, const Visit& visit,
                                 uint32 stop_after = 0) noexcept {
    const Char* const text = picture.first;
    const auto end = static_cast<int32>(picture.count);
    int32 letters = 0;
    int32 tabs = 0;
    uint32 met = 0;
    gap_kind gap = in_indent;
    uint8_t sense = 0;
    int32 kind = 0;
    // clang-format off
    for (; at != end && (met & stop_after) == 0 &&
           (sense = meanings.of[static_cast<uint8_t>(text[at])]) != meaning::line_end && sense != meaning::unknown;
         ++at)
        kind = sense < meaning::line_end ? a_letter : sense - meaning::unknown,
        kind == a_letter ? visit(index + letters++, static_cast<uint8_t>(text[at])) : void(tabs += kind == a_tab ? 1 : 0),
        met |= uint32{1} << (gap * int{character_kinds} + kind),
        gap = next_gap[gap][kind];
    // clang-format on
    return {at, letters, tabs, met, gap};
}

/// The column of the first field that has no letter, or else of the first letter that touches the one before.
template <class Char>
[[nodiscard]] constexpr int32 bad_field_in(view<Char> picture, const legend& meanings, int32 start,
                                           const picture_line& line) noexcept {
    const bool is_empty = line.has_empty_field();
    const uint32 fault = is_empty ? picture_line::empty_fields : picture_line::joined_letters;
    const picture_line part = read_line(picture, meanings, start, 0, ignore_letters{}, fault);
    return is_empty ? part.letters : part.letters - 1;
}

} // namespace knightwalk::detail
