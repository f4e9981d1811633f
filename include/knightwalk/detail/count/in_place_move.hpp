// The move of move.hpp, for a workspace that has no room for spare lanes or stored sources.
//
// It works out each source from the terrain, on a board that is not folded. A cell's old count is still needed by the
// cells that look back to it, so new counts wait in a ring, and are stored as far behind as any cell looks.
#pragma once

#include "../plan/first_values.hpp"
#include "../plan/landing.hpp"
#include "counts.hpp"
#include "weighted_sum.hpp"

namespace knightwalk::detail {

/// How many cells before itself a cell looks, for one leap. Across a wrapping edge it may look back to the first.
[[nodiscard]] constexpr int32 look_back(const window& view, edge edges, direction flow, const leap& step) noexcept {
    if (edges == edge::wrap) return view.rows * view.columns;
    if (!can_land(view, step)) return 0;
    const int32 ahead = step.rows * view.columns + step.columns;
    return flow == direction::backwards ? -ahead : ahead;
}

template <terrain Land>
[[nodiscard]] constexpr int32 ring_length(const Land& land, const window& view, direction flow) noexcept {
    int32 length = 1;
    for (int32 index = 0; index != land.leap_count; ++index) {
        const kind_leap step = land.leap_at(index);
        length = larger(length, look_back(view, land.edges, flow, {step.rows, step.columns}));
    }
    return length;
}

/// One lane of the counts, as an array of cells.
struct lane_view {
    limb* first;
    int32 stride;

    [[gnu::always_inline]] constexpr limb& operator[](int32 cell) const noexcept { return first[cell * stride]; }
};

template <terrain Land, direction Flow>
struct in_place_mover {
    const Land& land;
    const plan& job;
    const count_state<any_total>& counts;
    limb* words;
    limb* ring;
    int32 length; ///< This is the ring's.

    constexpr void operator()(int32 moves) const noexcept {
        for (int32 lane = 0; lane != counts.lanes; ++lane) {
            const lane_view x{words + counts.index(lane, 0), counts.stride};
            for (int32 made = 0; made != moves; ++made) move_lane(x);
        }
    }

private:
    static constexpr bool counts_moves = question_of<Land>.counts_moves;

    /// Calls in this loop would take a third of its time on a small core, so they are all inlined.
    [[gnu::flatten]] constexpr void move_lane(const lane_view x) const noexcept {
        const no_folding plain{job.folded};
        const uint32 inflow = job.facts.inflow;
        // The ring has the counts of the cells just before this one, and `waiting` is the oldest.
        limb* waiting = ring;
        uint32 own_kind = ground_kind;
        auto own = land.leaps_of(own_kind);
        square at;
        for (int32 cell = 0; cell != plain.cells + length; ++cell) {
            weighted_sum sum{inflow};
            if (cell < plain.cells) {
                const uint32 kind = land.kind_at(cell);
                if (kind >= ground_kind && kind != own_kind) {
                    own = land.leaps_of(kind);
                    own_kind = kind;
                }
                if (kind >= ground_kind) {
                    add_own_leaps(sum, x, plain, own, cell, at);
                } else {
                    add_fixed(sum, x, cell);
                }
                if constexpr (Flow == direction::forwards) {
                    if (kind >= goal_kind) add_arrivals(sum, x, plain, at);
                }
                at = after(at);
            }
            if (cell >= length) x[cell - length] = *waiting;
            *waiting = sum.total();
            waiting = waiting + 1 == ring + length ? ring : waiting + 1;
        }
        move_extra_cells(x);
        set_blocked_cells(land, job, x[plain.cells + lost_cell], x);
    }

    [[nodiscard]] constexpr square after(square at) const noexcept {
        ++at.column;
        if (at.column == job.folded.columns) {
            at.column = 0;
            ++at.row;
        }
        return at;
    }

    /// Each keeps its value. Where moves are counted, the lost cell also falls short of the top.
    constexpr void move_extra_cells(lane_view x) const noexcept {
        const int32 first = job.folded.cells;
        if constexpr (counts_moves) x[first + lost_cell] += x[first + zero_below_top_cell];
        for (int32 cell = first; cell != job.facts.cells; ++cell) x[cell] *= land.total_weight;
    }

    /// A cell that ends the walk keeps its value.
    constexpr void add_fixed(weighted_sum& sum, lane_view x, int32 cell) const noexcept {
        sum.add(x[cell], land.total_weight);
        if constexpr (counts_moves) sum.add(x[job.folded.cells + zero_below_top_cell], land.total_weight);
    }

    /// A cell of ground draws on where its leaps land. Forwards, only those that stay put count.
    constexpr void add_own_leaps(weighted_sum& sum, lane_view x, const no_folding& plain, const auto& own, int32 cell,
                                 square at) const noexcept {
        if constexpr (counts_moves) sum.add(x[job.folded.cells + one_cell], land.total_weight);
        for (const auto step : own) {
            const uint32 source =
                landing_cell<no_folding>(land, plain, static_cast<uint32>(at.row) + static_cast<uint32>(step.rows),
                                         static_cast<uint32>(at.column) + static_cast<uint32>(step.columns));
            if (source == stays_put || Flow == direction::backwards)
                sum.add(x[source == stays_put ? cell : static_cast<int32>(source)], static_cast<uint32>(step.weight));
        }
    }

    constexpr void add_arrivals(weighted_sum& sum, lane_view x, const no_folding& plain, square at) const noexcept {
        for (int32 index = 0; index != land.leap_count; ++index) {
            const kind_leap back = reversed(land, land.leap_at(index));
            const uint32 source = origin_cell<no_folding>(
                land, plain, back.kind, static_cast<uint32>(at.row) + static_cast<uint32>(back.rows),
                static_cast<uint32>(at.column) + static_cast<uint32>(back.columns));
            sum.add(x[static_cast<int32>(source)], back.weight);
        }
    }
};

} // namespace knightwalk::detail
