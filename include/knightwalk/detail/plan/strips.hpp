// Maps a cell back to its first square. The cells whose first squares are in one row of the board are numbered
// consecutively, and are called a strip.
#pragma once

#include "folding.hpp"

namespace knightwalk::detail {

struct cell_strip {
    int32 first = 0;
    int32 end = 0;
    int32 to_column = 0; ///< Add this to a cell to get the column of its first square.
};

/// `Folding` is `folding`, or a type with the same members as constants.
template <class Folding>
[[nodiscard]] constexpr cell_strip strip_in_row(const Folding& folded, int32 row) noexcept {
    const int32 first = row * folded.row_length - (folded.taper * row * (row - 1) >> 1);
    // The last strip may be shorter. With quarter-turn symmetry it may be the middle square alone.
    const int32 length = larger<int32>(1, folded.row_length - folded.taper * row);
    return {first, smaller<int32>(folded.cells, first + length), folded.slant * row - first};
}

/// The row of a cell's first square, by binary search.
template <class Folding>
[[nodiscard]] constexpr int32 row_of_cell(const Folding& folded, int32 cell) noexcept {
    int32 low = 0;
    int32 high = folded.rows;
    while (high - low > 1) {
        const int32 middle = (low + high) >> 1;
        const bool has_strip = folded.taper * middle <= folded.row_length;
        if (has_strip && strip_in_row(folded, middle).first <= cell) {
            low = middle;
        } else {
            high = middle;
        }
    }
    return low;
}

[[nodiscard]] constexpr square first_square_of(const folding& folded, int32 cell) noexcept {
    const int32 row = row_of_cell(folded, cell);
    return {row, cell + strip_in_row(folded, row).to_column};
}

} // namespace knightwalk::detail
