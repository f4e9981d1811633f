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

/// A compiler may write a slot of 31,457 cells in one evaluation, so this reads the terrain's words with no calls.
template <is_map Terrain, class Folding, class Out>
constexpr void write_leap(const Terrain& land, const plan& job, const Folding& folded, int32 slot, Out& out) noexcept {
    const bool arriving = slot >= land.slot_count;
    const kind_leap arrival = arriving ? land.leap_at(slot - land.slot_count) : kind_leap{};
    // Each kind's leap in this slot is at words[before + 2 x place], unless the place is 0.
    int16_t place[256]{};
    const int32 before = land.square_words() - 2;
    for (int32 index = 0; index != land.leap_count; ++index) {
        if (const kind_leap step = land.leap_at(index); step.slot == slot)
            place[step.kind] = static_cast<int16_t>(index + 1);
    }
    const int32 unused = folded.cells + nothing;
    const bool holds = place[square_kind::ground] != 0;
    const int32 rows = land.rows, columns = land.columns, bits = land.bits;
    const uint32 mask = (1U << bits) - 1;
    const bool wraps = land.edges == edge::wrap;
    const uint32 beyond = land.edges == edge::bounce ? square_kind::wall : square_kind::hazard;
    const auto& words = unpacked(&land.words.items);
    for (cell_row line; line.advance(job.folded);) {
        for (int32 cell = line.first, column = line.column, at = (line.row * columns + column) * bits; cell != line.end;
             ++cell, ++column, at += bits) {
            const uint32 own = static_cast<uint32>(words[at >> 6] >> (at & 63)) & mask;
            if (arriving ? own < square_kind::goal : place[own] == 0) {
                const bool keeps = holds && own < square_kind::ground && (!job.forwards || own == square_kind::goal);
                out[cell] = static_cast<uint32>(keeps ? cell : unused);
                continue;
            }
            int32 row =
                line.row + (arriving ? -arrival.rows : static_cast<int32>(words[before + 2 * place[own]] >> 32));
            int32 across = column + (arriving ? -arrival.columns : static_cast<int32>(words[before + 2 * place[own]]));
            if (wraps) row = (row + rows) % rows, across = (across + columns) % columns;
            const int32 to =
                row >= 0 && row < rows && across >= 0 && across < columns ? (row * columns + across) * bits : -1;
            const uint32 there = to < 0 ? beyond : static_cast<uint32>(words[to >> 6] >> (to & 63)) & mask;
            out[cell] = static_cast<uint32>(arriving ? (there == arrival.kind ? cell_of(folded, row, across) : unused)
                                            : there == square_kind::wall   ? cell
                                            : job.forwards                 ? unused
                                            : there == square_kind::hazard ? folded.cells + outside
                                                                           : cell_of(folded, row, across));
        }
    }
    for (int32 cell = folded.cells; cell != job.facts.cells; ++cell)
        out[cell] = static_cast<uint32>(holds ? cell : unused);
}

} // namespace knightwalk::detail
