// Writes a walk as the engine's input: for each slot a weight and every cell's source, and then the first vector.
//
// A walk has a slot for each leap. The questions differ in the first vector alone, except that counting moves takes one
// more slot. map_transitions.hpp has the same functions for a map.
#pragma once

#include "../walk/square_kind.hpp"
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

template <class Weights>
struct weights_and_tick {
    Weights of_leaps;
    int32 last;
    uint32 total;
    constexpr uint32 operator()(int32 slot) const noexcept { return slot == last ? total : of_leaps(slot); }
};

template <class Walk>
[[nodiscard]] constexpr auto weights_of(const Walk& walk, const move_facts& facts) noexcept {
    const auto of_leaps = [&] {
        if constexpr (is_map<Walk>)
            return walk.weights();
        else if constexpr (is_size<Walk>)
            return unit_weights{};
        else
            return leap_weights{walk.leaps.data()};
    }();
    if constexpr (measure_of<Walk> != measure::moves)
        return of_leaps;
    else
        return weights_and_tick<decltype(of_leaps)>{of_leaps, facts.slot_count - 1, facts.total_weight};
}

/// The cells in one row of the board: `first` is the cell of its square in `column`, and the rest follow up to `end`.
struct cell_row {
    int32 row = -1, column = 0, first = 0, end = 0;

    /// Goes on to the next row, if there is one. The last may be cut short, or be a pinwheel's middle square alone.
    constexpr bool advance(const folding& folded) noexcept {
        column = folded.slant * ++row;
        first = end;
        end = smaller(folded.cells, first + larger<int32>(1, folded.width - folded.taper * row));
        return first != folded.cells;
    }
};

/// The cell of a square, or the one that is off the board. In unsigned arithmetic no leap overflows, and one comparison
/// finds both edges. A folding that is made of constants is passed by value, so that GCC remembers each result.
template <class Folding>
[[nodiscard]] constexpr int32
cell_or_outside(lib::conditional_t<lib::is_empty_v<Folding>, Folding, const Folding&> folded, uint32 row,
                uint32 column) noexcept {
    return row < static_cast<uint32>(folded.rows) && column < static_cast<uint32>(folded.columns)
               ? cell_of(folded, static_cast<int32>(row), static_cast<int32>(column))
               : folded.cells;
}

template <class Walk, class Out>
constexpr void set_blocked_cells(const Walk& walk, const plan& job, uint32 value, Out& out) noexcept {
    for (const square& blocked : walk.blocked) {
        const square at = within(job.view, blocked);
        if (contains(job.view, at)) out[cell_of(job.folded, at.row, at.column)] = value;
    }
}

/// Sets out[cell] to the value for its kind of square, for each of the board's cells.
template <class Walk, class Out>
    requires(!is_map<Walk>)
constexpr void write_by_kind(const Walk& walk, const plan& job, const by_kind& values, Out& out) noexcept {
    const uint32 on_ground = values.of[square_kind::ground];
    for (int32 cell = 0, end = job.folded.cells; cell != end; ++cell) out[cell] = on_ground;
    set_blocked_cells(walk, job, values.of[square_kind::hazard], out);
}

/// Sets out[cell] to the cell's source for one leap. `folded` is the plan's folding, which may be given as constants.
/// A blocked cell draws only on the outside, so it keeps the outside's value, and leaps onto it need no other care.
template <class Walk, class Folding, class Out>
    requires(!is_map<Walk>)
constexpr void write_leap(const Walk& walk, const plan& job, const Folding& folded, int32 slot, Out& out) noexcept {
    // The chance of staying comes from where a leap lands, and the chance of arriving from where it set out.
    const leap& step = walk.leaps.data()[slot];
    const auto down = static_cast<uint32>(job.forwards ? -step.rows : step.rows);
    const auto right = static_cast<uint32>(job.forwards ? -step.columns : step.columns);
    for (cell_row line; line.advance(job.folded);) {
        const uint32 to_row = static_cast<uint32>(line.row) + down;
        uint32 to_column = static_cast<uint32>(line.column) + right;
        for (int32 cell = line.first, end = line.end; cell != end; ++cell)
            out[cell] = static_cast<uint32>(cell_or_outside<Folding>(folded, to_row, to_column++));
    }
    set_blocked_cells(walk, job, static_cast<uint32>(folded.cells + outside), out);
    for (int32 cell = folded.cells; cell != job.facts.cells; ++cell) out[cell] = static_cast<uint32>(cell);
}

/// Sets out[cell] to the cell's source in one slot.
template <class Walk, class Folding, class Out>
constexpr void write_sources(const Walk& walk, const plan& job, const Folding& folded, int32 slot, Out& out) noexcept {
    if constexpr (measure_of<Walk> == measure::moves) {
        if (const auto cells = static_cast<uint32>(folded.cells); slot == job.facts.slot_count - 1) {
            write_by_kind(walk, job, by_kind{{cells + idle, cells + idle, cells + idle, cells + tick}}, out);
            out[cells + outside] = out[cells + idle] = cells + idle;
            out[cells + nothing] = out[cells + tick] = cells + nothing;
            return;
        }
    }
    write_leap(walk, job, folded, slot, out);
}

/// Sets out[cell] to the cell's entry in the first vector.
template <class Walk, class Out>
constexpr void write_first(const Walk& walk, const plan& job, Out& out) noexcept {
    constexpr measure asked = measure_of<Walk>;
    constexpr uint32 one = starts_at_one;
    constexpr uint32 zero = asked == measure::moves ? 0 : falls_short; // With no moves made, 0 is the top.
    constexpr uint32 lost = asked == measure::risk ? one : zero;
    constexpr uint32 safe = asked == measure::stay ? one : zero;
    write_by_kind(walk, job, by_kind{{lost, lost, asked == measure::reach ? one : safe, safe}}, out);
    const int32 cells = job.folded.cells;
    for (int32 cell = 0; job.forwards && cell != cells; ++cell)
        out[cell] = cell == job.start_cell ? out[cell] & one : 0;
    out[cells + outside] = lost;
    if constexpr (is_map<Walk> || asked == measure::moves) {
        out[cells + nothing] = 0;
        out[cells + tick] = asked == measure::moves ? one : 0;
        out[cells + idle] = falls_short;
    }
}

} // namespace knightwalk::detail
