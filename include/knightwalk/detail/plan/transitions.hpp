// Writes a walk as the engine's input: for each slot a weight and every cell's source, and then the first vector.
//
// A walk has a slot for each leap. After the board's cells comes one that stands for everywhere off the board.
#pragma once

#include "plan.hpp"

namespace knightwalk::detail {

/// Walks of every type share these two types, and so share the code that moves them.
struct unit_weights {
    constexpr uint32 operator()(int32 /*slot*/) const noexcept { return 1; }
};
struct leap_weights {
    const leap* leaps;
    constexpr uint32 operator()(int32 slot) const noexcept { return static_cast<uint32>(leaps[slot].weight); }
};

template <class Walk>
[[nodiscard]] constexpr auto weights_of(const Walk& walk) noexcept {
    if constexpr (is_size<Walk>)
        return unit_weights{};
    else
        return leap_weights{walk.leaps.data()};
}

/// The cell of a square, or the one that is off the board. In unsigned arithmetic no leap overflows, and one comparison
/// finds both edges. A folding that is made of constants is passed by value, so that GCC remembers each result.
template <class Folding>
[[nodiscard]] constexpr int32
cell_or_outside(std::conditional_t<std::is_empty_v<Folding>, Folding, const Folding&> folded, uint32 row,
                uint32 column) noexcept {
    return row < static_cast<uint32>(folded.rows) && column < static_cast<uint32>(folded.columns)
               ? cell_of(folded, static_cast<int32>(row), static_cast<int32>(column))
               : folded.cells;
}

template <class Walk, class Out>
constexpr void set_ended_cells(const Walk& walk, const plan& job, Out& out, uint32 value) noexcept {
    out[job.folded.cells] = value;
    for (const square& blocked : walk.blocked) {
        const square at = within(job.view, blocked);
        if (contains(job.view, at)) out[cell_of(job.folded, at.row, at.column)] = value;
    }
}

/// Sets out[cell] to the cell's source in one slot. `folded` is the plan's folding, which may be given as constants.
/// A blocked cell draws only on the outside, so it keeps the outside's value, and leaps onto it need no other care.
template <class Walk, class Folding, class Out>
constexpr void write_sources(const Walk& walk, const plan& job, const Folding& folded, int32 slot, Out& out) noexcept {
    // The chance of staying comes from where a leap lands, and the chance of arriving from where it set out.
    const leap& step = walk.leaps.data()[slot];
    const auto down = static_cast<uint32>(job.forwards ? -step.rows : step.rows);
    const auto right = static_cast<uint32>(job.forwards ? -step.columns : step.columns);
    for (int32 row = 0, cell = 0; cell != folded.cells; ++row) {
        const uint32 to_row = static_cast<uint32>(row) + down;
        uint32 to_column = static_cast<uint32>(folded.slant * row) + right;
        // The last row of cells may be cut short, or be a pinwheel's middle square alone.
        const int32 end = smaller(+folded.cells, cell + larger<int32>(1, folded.width - folded.taper * row));
        for (; cell != end; ++cell)
            out[cell] = static_cast<uint32>(cell_or_outside<Folding>(folded, to_row, to_column++));
    }
    set_ended_cells(walk, job, out, static_cast<uint32>(folded.cells));
}

/// Sets out[cell] to the cell's entry in the first vector.
template <class Walk, class Out>
constexpr void write_first(const Walk& walk, const plan& job, Out& out) noexcept {
    const uint32 elsewhere = job.forwards ? 0 : starts_at_one;
    for (int32 cell = 0, end = job.folded.cells; cell != end; ++cell) out[cell] = elsewhere;
    out[job.start_cell] = starts_at_one;
    set_ended_cells(walk, job, out, falls_short);
}

} // namespace knightwalk::detail
