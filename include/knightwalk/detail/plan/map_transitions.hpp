// Writes a map as the engine's input.
//
// Backwards, a ground cell's source in a slot is where its leap in that slot lands: itself, if a wall is there. A cell
// that ends the walk is its own source, by the slots of the first kind of ground, whose weights sum to the total.
//
// Forwards, a cell gathers what comes to it, which is the transpose. In the terrain's slots it keeps what stays: a goal
// keeps all, and ground keeps the leaps that bounce. Then each leap has a slot that draws on the square where it would
// have set out, if that is of its kind.
#pragma once

#include "map_plan.hpp"
#include "transitions.hpp"

namespace knightwalk::detail {

template <is_map Terrain, class Out>
constexpr void write_by_kind(const Terrain& land, const plan& job, const by_kind& values, Out& out) noexcept {
    for (cell_row line; line.advance(job.folded);) {
        for (int32 cell = line.first, at = line.row * land.columns + line.column; cell != line.end; ++cell)
            out[cell] = values.of[smaller(land.kind_at(at++), square_kind::ground)];
    }
}

/// Forwards: each cell that a walk can stand on draws on the square from which this leap comes to it.
template <class Terrain, class Folding, class Out>
constexpr void write_arrivals(const Terrain& land, const plan& job, const Folding& folded, const kind_leap step,
                              Out& out) noexcept {
    const bool wraps = land.edges == edge::wrap;
    for (cell_row line; line.advance(job.folded);) {
        const int32 row = wraps ? (line.row - step.rows + land.rows) % land.rows : line.row - step.rows;
        for (int32 cell = line.first, column = line.column; cell != line.end; ++cell, ++column) {
            const int32 from = wraps ? (column - step.columns + land.columns) % land.columns : column - step.columns;
            const bool comes = row >= 0 && row < land.rows && from >= 0 && from < land.columns &&
                               land.kind_at(row * land.columns + from) == step.kind &&
                               land.kind_at(line.row * land.columns + column) >= square_kind::goal;
            out[cell] = static_cast<uint32>(comes ? cell_of(folded, row, from) : folded.cells + nothing);
        }
    }
    for (int32 cell = folded.cells; cell != job.facts.cells; ++cell)
        out[cell] = static_cast<uint32>(folded.cells + nothing);
}

/// The leap that each kind of ground has in one slot, as one more than its index; 0 if it has none.
struct slot_leaps {
    int16_t of[256]{};

    template <class Terrain>
    constexpr slot_leaps(const Terrain& land, int32 slot) noexcept {
        for (int32 index = 0; index != land.leap_count; ++index) {
            if (const kind_leap step = land.leap_at(index); step.slot == slot)
                of[step.kind] = static_cast<int16_t>(index + 1);
        }
    }
};

/// A compiler may write a slot of 31,457 cells in one evaluation, so this reads the terrain's words with no calls.
template <is_map Terrain, class Folding, class Out>
// NOLINTNEXTLINE(readability-function-cognitive-complexity)
constexpr void write_leap(const Terrain& land, const plan& job, const Folding& folded, int32 slot, Out& out) noexcept {
    if (slot >= land.slot_count) return write_arrivals(land, job, folded, land.leap_at(slot - land.slot_count), out);
    const slot_leaps leaps{land, slot};
    const bool holds = leaps.of[square_kind::ground] != 0;
    const int32 unused = folded.cells + nothing;
    const int32 rows = land.rows, columns = land.columns, bits = land.bits, leap_words = land.square_words() - 2;
    const uint32 mask = (1U << bits) - 1;
    const bool wraps = land.edges == edge::wrap;
    const uint32 beyond = land.edges == edge::bounce ? square_kind::wall : square_kind::hazard;
    const auto& words = unpacked(&land.words.items);
    for (cell_row line; line.advance(job.folded);) {
        for (int32 cell = line.first, column = line.column, at = (line.row * columns + column) * bits; cell != line.end;
             ++cell, ++column, at += bits) {
            const uint32 own = static_cast<uint32>(words[at >> 6] >> (at & 63)) & mask;
            if (leaps.of[own] == 0) {
                const bool keeps = holds && own < square_kind::ground && (!job.forwards || own == square_kind::goal);
                out[cell] = static_cast<uint32>(keeps ? cell : unused);
                continue;
            }
            const uint64 offsets = words[leap_words + 2 * leaps.of[own]];
            int32 row = line.row + static_cast<int32>(offsets >> 32), across = column + static_cast<int32>(offsets);
            if (wraps) row %= rows, across %= columns;
            const int32 to =
                row >= 0 && row < rows && across >= 0 && across < columns ? (row * columns + across) * bits : -1;
            const uint32 there = to < 0 ? beyond : static_cast<uint32>(words[to >> 6] >> (to & 63)) & mask;
            out[cell] = static_cast<uint32>(there == square_kind::wall     ? cell
                                            : job.forwards                 ? unused
                                            : there == square_kind::hazard ? folded.cells + outside
                                                                           : cell_of(folded, row, across));
        }
    }
    for (int32 cell = folded.cells; cell != job.facts.cells; ++cell)
        out[cell] = static_cast<uint32>(holds ? cell : unused);
}

} // namespace knightwalk::detail
