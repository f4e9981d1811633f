// Goes through a board's cells in order, a run at a time. A run is cells that follow each other in one row of the
// board, and are of one kind.
#pragma once

#include "../terrain/terrain.hpp"
#include "folding.hpp"

namespace knightwalk::detail {

struct cell_run {
    /// A longer run is cut, so that a compiler can stop between two runs.
    static constexpr int32 longest = 4096;

    int32 first = 0; ///< The run has the cells from this one up to `end`.
    int32 end = 0;
    int32 row = -1; ///< This and the column are of the first cell's square, within the window.
    int32 column = 0;
    uint32 kind = ground_kind;
    int32 row_end = 0;

    /// Goes on to the next run, if there is one.
    template <terrain Land>
    constexpr bool advance([[maybe_unused]] const Land& land, const folding& folded) noexcept {
        if (end == folded.cells) return false;
        column += end - first;
        first = end;
        if (first == row_end) {
            // The last row may be cut short, or be a pinwheel's middle square alone.
            ++row;
            column = folded.slant * row;
            row_end = smaller(folded.cells, first + larger<int32>(1, folded.row_length - folded.taper * row));
        }
        end = smaller(row_end, first + longest);
        if constexpr (!Land::uniform) {
            const int32 square_of_cell_0 = row * land.columns + column - first;
            kind = land.kind_at(square_of_cell_0 + first);
            int32 cell = first + 1;
            while (cell != end && land.kind_at(square_of_cell_0 + cell) == kind) ++cell;
            end = cell;
        }
        return true;
    }
};

template <class Out>
constexpr void fill_cells(Out& out, int32 first, int32 end, uint32 value) noexcept {
    for (int32 cell = first; cell != end; ++cell) out[cell] = value;
}

} // namespace knightwalk::detail
