// Blanks in a picture are only separators. But a spreadsheet with empty cells, or a drawing whose floor is spaces,
// would then be read as a smaller board than was meant. When its letters do not line up, two signs reveal such a
// picture:
//
//   - its rows have equally many tabs, and some field between them is empty;
//   - its rows are equally long, and differ in their leading or trailing spaces.
//
// An indent of tabs that all rows share is not an empty field, and rows with commas line up by their commas.
#pragma once

#include "legend.hpp"
#include "map_problem.hpp"

namespace knightwalk::detail {

/// A row of a picture, as a range of its text.
struct row_outline {
    int32 start = 0;
    int32 end = 0;
    int32 letters = 0;
    int32 tabs = 0;
    bool has_gap = false; ///< A separator comes between two letters.
    bool has_comma = false;
    bool has_double_tab = false; ///< Two tabs come between one letter and the next.
};

/// The blanks before a row's first letter, or after its last.
struct margin {
    int32 length = 0;
    int32 tabs = 0;

    [[nodiscard]] constexpr int32 spaces() const noexcept { return length - tabs; }
    friend constexpr bool operator==(const margin&, const margin&) noexcept = default;
};

/// Compares each row with the first.
template <class Char>
class alignment_check {
public:
    constexpr alignment_check(const Char* text, const legend& meanings) noexcept : text_{text}, meanings_{meanings} {}

    constexpr void add(int32 index, const row_outline& row) noexcept {
        const margin left = margin_from(row.start, 1);
        const margin right = margin_from(row.end - 1, -1);
        if (index == 0) {
            first_ = row;
            first_left_ = left;
            first_right_ = right;
        }
        const bool has_blanks = (row.has_gap || first_.has_gap) && !row.has_comma;
        if (has_blanks && all_line_up_) all_line_up_ = lines_up(row, left, right);
        same_tabs_ &= row.tabs == first_.tabs && row.tabs != 0 && !row.has_comma;
        same_length_ &= row.end - row.start == first_.end - first_.start && !row.has_comma;
        if (same_tabs_) compare_fields(index, row, left, right);
        if (same_length_ && shifted_row_ < 0 && is_shifted(row, left, right)) shifted_row_ = index;
    }

    /// Whether every row with blanks between its letters has them in the same columns as the first row.
    [[nodiscard]] constexpr bool all_line_up() const noexcept { return all_line_up_; }

    /// The verdict on the rows so far.
    [[nodiscard]] constexpr map_problem problem() const noexcept {
        if (same_tabs_ && fields_differ_) return {error::empty_field, first_empty_field_};
        if (same_length_ && shifted_row_ >= 0) return {error::space_without_rule, {shifted_row_, 0}};
        return {};
    }

private:
    const Char* text_;
    const legend& meanings_;
    row_outline first_;
    margin first_left_;
    margin first_right_;
    square first_empty_field_{-1, -1};
    int32 shifted_row_ = -1;
    bool same_tabs_ = true;
    bool same_length_ = true;
    bool fields_differ_ = false;
    bool all_line_up_ = true;

    // A loop over characters reads the legend with no call, for the reason in picture_line.hpp.

    /// The row must have something that is not a blank.
    [[nodiscard]] constexpr margin margin_from(int32 at, int32 direction) const noexcept {
        const int32 start = at;
        int32 tabs = 0;
        for (; meanings_.of[static_cast<uint8_t>(text_[at])] >= meaning::tab; at += direction)
            tabs += text_[at] == '\t' ? 1 : 0;
        return {(at - start) * direction, tabs};
    }

    constexpr void compare_fields(int32 index, const row_outline& row, margin left, margin right) noexcept {
        const bool has_empty_field = row.has_double_tab || left.tabs != 0 || right.tabs != 0;
        if (has_empty_field && first_empty_field_.row < 0) first_empty_field_ = {index, empty_field_in(row, left)};
        fields_differ_ |= left.tabs != first_left_.tabs || right.tabs != first_right_.tabs;
        if (fields_differ_ || all_line_up_) return;
        if (row.has_double_tab || first_.has_double_tab) fields_differ_ = !lines_up(row, left, right);
    }

    /// Whether spaces move the row's first or last letter, when no tab between its letters keeps them in their fields.
    [[nodiscard]] constexpr bool is_shifted(const row_outline& row, margin left, margin right) const noexcept {
        return row.tabs == left.tabs + right.tabs &&
               (left.length != first_left_.length || right.length != first_right_.length) &&
               (left.spaces() != first_left_.spaces() || right.spaces() != first_right_.spaces());
    }

    /// Whether a row with blanks between its letters has them in the same columns as the first row.
    ///
    /// The compilers allow very few steps for each character of the longest picture. So blanks are recognised by their
    /// codes and not through the legend, the first row is read only at a letter, and the blank after a letter is
    /// skipped. That is not possible if a rule names a control character, whose code is as low as a blank's.
    [[nodiscard]] constexpr bool lines_up(const row_outline& row, margin left, margin right) const noexcept {
        const Char* const text = text_;
        const int32 back = row.start - first_.start;
        const int32 last = row.end - right.length - 1;
        if (row.letters != first_.letters || !row.has_gap || last - back >= first_.end) return false;
        int32 at = row.start + left.length;
        if (meanings_.names_control) {
            while (at <= last && (is_blank(at) || !is_blank(at - back))) ++at;
            return at > last;
        }
        const Char last_blank = meanings_.of[+' '] == meaning::space ? ' ' : '\t';
        while (at + 1 < last && text[at - back] > last_blank)
            for (at += 2; text[at] <= last_blank;) ++at;
        return text[at - back] > last_blank;
    }

    [[nodiscard]] constexpr bool is_blank(int32 at) const noexcept {
        return meanings_.of[static_cast<uint8_t>(text_[at])] >= meaning::tab;
    }

    /// The row must have an empty field.
    [[nodiscard]] constexpr int32 empty_field_in(const row_outline& row, margin left) const noexcept {
        if (left.tabs != 0) return 0;
        int32 field = 0;
        bool is_empty = true;
        for (int32 at = row.start; at != row.end; ++at) {
            const uint8_t meant = meanings_.of[static_cast<uint8_t>(text_[at])];
            if (meant == meaning::tab && is_empty) break;
            if (meant == meaning::tab) ++field;
            if (meant != meaning::space) is_empty = meant == meaning::tab;
        }
        return field;
    }
};

} // namespace knightwalk::detail
