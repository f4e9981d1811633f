// Squares that a walk's symmetries map onto each other have the same probability, so they share one cell.
//
// A cell is named by the first of its squares in row-major order, and cells are numbered in that order: this is the
// layout of a table's bytes. Under any set of symmetries those first squares form a trapezoid, so a cell's number is
// a formula and needs no index table.
#pragma once

#include "../terrain/symmetry.hpp"
#include "../terrain/window.hpp"

namespace knightwalk::detail {

struct folding {
    bool flips_rows = false;
    bool flips_columns = false;
    bool transposes = false;
    symmetry_set others = 0; ///< the whole symmetry set, if the three mirrors above do not generate it; otherwise 0

    int32 rows = 0;
    int32 columns = 0;
    int32 cells = 0;

    // Row r of the trapezoid starts at column slant x r and has row_length - taper x r cells; the last row may differ.
    int32 row_length = 0;
    int32 slant = 0;
    int32 taper = 0;

    friend constexpr bool operator==(const folding&, const folding&) noexcept = default;
};

/// By Burnside's lemma, the number of cells is the mean number of squares that a symmetry leaves in place.
[[nodiscard]] constexpr int32 count_cells(int32 rows, int32 columns, symmetry_set set) noexcept {
    const auto one_if = [set](symmetry which) { return static_cast<int32>(set >> which & 1U); };
    const int32 row_mirrors = one_if(flip_rows);
    const int32 column_mirrors = one_if(flip_columns);
    const int32 diagonals = one_if(transpose) + one_if(anti_transpose);
    const int32 turns = one_if(half_turn) + 2 * one_if(quarter_turn);
    const int32 in_place = rows * columns + row_mirrors * (rows & 1) * columns + column_mirrors * (columns & 1) * rows +
                           diagonals * rows + turns * (rows & columns & 1);
    const auto others = static_cast<uint32>(row_mirrors + column_mirrors + diagonals + turns);
    return in_place >> bit_length(others); // there are 1, 2, 4 or 8 symmetries, and small cores cannot divide
}

/// Always inlined, because the set is a constant for the knight and most of this code is then optimised away.
[[gnu::always_inline]] constexpr void fold(const window& view, symmetry_set set, folding& folded) noexcept {
    folded.rows = view.rows;
    folded.columns = view.columns;
    folded.cells = count_cells(view.rows, view.columns, set);
    folded.flips_rows = has(set, flip_rows);
    folded.flips_columns = has(set, flip_columns);
    folded.transposes = has(set, transpose);
    folded.others = !folded.flips_rows && (has(set, half_turn) || has(set, anti_transpose)) ? set : 0;

    const bool pinwheel = has(folded.others, quarter_turn);
    folded.row_length = folded.flips_columns ? (view.columns + 1) / 2 : view.columns - (pinwheel ? 1 : 0);
    folded.slant = folded.transposes || pinwheel ? 1 : 0;
    folded.taper = folded.slant + (pinwheel || has(folded.others, anti_transpose) ? 1 : 0);
}

/// The cell of a square, in constant time. `Folding` is `folding`, or a type with the same members as constants.
template <class Folding>
[[nodiscard]] constexpr int32 cell_of(const Folding& folded, int32 row, int32 column) noexcept {
    if (folded.flips_rows && 2 * row >= folded.rows) row = folded.rows - 1 - row;
    if (folded.flips_columns && 2 * column >= folded.columns) column = folded.columns - 1 - column;
    if (folded.others != 0) {
        if (has(folded.others, half_turn) && 2 * (row * folded.columns + column) >= folded.rows * folded.columns) {
            row = folded.rows - 1 - row;
            column = folded.columns - 1 - column;
        }
        const int32 last = folded.rows - 1;
        const int32 old_row = row;
        if (has(folded.others, anti_transpose) && row + column > last) {
            row = last - column;
            column = last - old_row;
        } else if (has(folded.others, quarter_turn) && column < row) {
            row = column;
            column = last - old_row;
        } else if (has(folded.others, quarter_turn) && row + column >= last) {
            row = last - column;
            column = old_row;
        }
    }
    if (folded.transposes && column < row) {
        const int32 old_row = row;
        row = column;
        column = old_row;
    }
    return row * (folded.row_length - folded.slant) - (folded.taper * row * (row - 1) >> 1) + column;
}

} // namespace knightwalk::detail
