// Reads one line of a picture: its letters, and what separates them.
//
// A small state machine tracks the gap since the last letter. The reader records which kinds of character it has seen
// after each kind of gap, and everything else about the line follows from that.
#pragma once

#include "legend.hpp"

namespace knightwalk::detail {

/// What has been seen since the last letter. An indent is the blanks, if any, before the first letter. Each kind of gap
/// is one bit, with room above it for each kind of character.
enum gap_kind : uint32 {
    in_indent = 0x1,
    after_letter = 0x10,
    after_spaces = 0x100,
    after_tab = 0x1000,
    after_tabs = 0x1'0000,
    after_comma = 0x10'0000,
};

/// The separators are in the order of their meanings, which follow meaning::unknown.
enum character_kind : uint8_t { a_letter, a_comma, a_tab, a_space, character_kinds };

inline constexpr gap_kind after_separator[][3]{
    // A comma, a tab and a space lead to these, from:
    {after_comma, in_indent, in_indent},     // an indent
    {after_comma, after_tab, after_spaces},  // a letter
    {after_comma, after_tab, after_spaces},  // spaces
    {after_comma, after_tabs, after_tab},    // one tab
    {after_comma, after_tabs, after_tabs},   // more tabs
    {after_comma, after_comma, after_comma}, // a comma
};

/// The bit that records a kind of character after a kind of gap.
[[nodiscard]] constexpr uint32 meeting(gap_kind gap, character_kind character) noexcept {
    return gap << character;
}

struct picture_line {
    static constexpr uint32 joined_letters = meeting(after_letter, a_letter);
    static constexpr uint32 empty_fields = meeting(in_indent, a_comma) | meeting(after_comma, a_comma);
    static constexpr uint32 double_tabs = meeting(after_tabs, a_letter);
    static constexpr uint32 gaps =
        meeting(after_spaces, a_letter) | meeting(after_tab, a_letter) | double_tabs | meeting(after_comma, a_letter);

    int32 end = 0; ///< The offset of the line end, or of a character that has no meaning.
    int32 letters = 0;
    int32 tabs = 0;
    uint32 met = 0; ///< The bits from meeting(), for every pair that has been seen.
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

/// Reads from `at` to the end of the line, or until it sees one of the pairs in `stop_after`. It calls visit(index of
/// the square, letter) for each letter, and the first letter's square is `index`.
///
/// A compiler may have to read 200,000 characters in one evaluation. Clang allows 1,048,576 steps, and takes one for
/// each statement and two for a call. So the loop's body is one statement, with commas between its effects. GCC allows
/// about 160 operations for a character, so `meeting` is inlined by hand.
template <class Char, class Visit>
constexpr picture_line read_line(view<Char> picture, const legend& meanings, int32 at, int32 index, const Visit& visit,
                                 uint32 stop_after = 0) noexcept {
    const Char* const text = picture.first;
    const auto end = static_cast<int32>(picture.count);
    int32 square = index;
    int32 tabs = 0;
    uint32 met = 0;
    gap_kind gap = in_indent;
    uint8_t sense = 0;
    // clang-format off
    for (; at != end && (met & stop_after) == 0 &&
           ((sense = meanings.of[static_cast<uint8_t>(text[at])]) < meaning::line_end || sense > meaning::unknown);
         ++at)
        sense < meaning::line_end
            ? (visit(square++, static_cast<uint8_t>(text[at])),
               met |= gap,
               gap = after_letter)
            : (tabs += sense == meaning::tab ? 1 : 0,
               met |= gap << (sense - meaning::unknown),
               gap = after_separator[__builtin_ctzl(gap) / character_kinds][sense - meaning::comma]);
    // clang-format on
    return {at, square - index, tabs, met, gap};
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
