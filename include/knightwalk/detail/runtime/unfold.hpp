// Gives each square the value of its cell.
#pragma once

#include "../plan/needed_window.hpp"

namespace knightwalk::detail {

/// Writes the answer for one square, or for every square row by row, where value_of(index) is the value of a selected
/// cell. A distribution is 0 outside its window. In any other window, the middle row and column represent all the rows
/// and columns that are too far from an edge to be affected by it.
template <subject About, terrain Land, class T, class ValueOf>
constexpr void unfold([[maybe_unused]] const Land& land, [[maybe_unused]] const plan& job, T* out, ValueOf value_of) {
    if constexpr (About == subject::one_square) {
        *out = value_of(0);
    } else {
        constexpr bool slides = About != subject::distribution;
        const folding& folded = job.folded;
        for (int32 row = 0; row != land.rows; ++row) {
            const int32 down = row - (slides ? window_start(row, folded.rows, land.rows) : job.view.top);
            for (int32 column = 0; column != land.columns; ++column) {
                const int32 across =
                    column - (slides ? window_start(column, folded.columns, land.columns) : job.view.left);
                const bool is_counted = slides || contains(folded, {down, across});
                out[row * land.columns + column] = is_counted ? value_of(cell_of(folded, down, across)) : T{};
            }
        }
    }
}

} // namespace knightwalk::detail
