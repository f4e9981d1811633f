// The plan for a map. It has no window, and folds by the symmetries that keep each square's kind and each kind's leaps.
#pragma once

#include "../walk/terrain.hpp"
#include "plan.hpp"

namespace knightwalk::detail {

template <class Terrain>
[[nodiscard]] constexpr bool keeps_leaps(const Terrain& land, symmetry which) noexcept {
    for (int32 index = 0; index != land.leap_count; ++index) {
        const kind_leap step = land.leap_at(index);
        if (step.rows == land.rows) continue; // It cannot land, and nor can its image.
        const square turned = image(which, {step.rows, step.columns}, {});
        const square twin = canonical_offset(land, turned.row, turned.column);
        // The leaps are in order, so the twin is found by bisection.
        int32 low = 0;
        for (int32 high = land.leap_count - 1; low != high;) {
            const kind_leap other = land.leap_at((low + high) / 2);
            const bool is_before = other.kind != step.kind  ? other.kind < step.kind
                                   : other.rows != twin.row ? other.rows < twin.row
                                                            : other.columns < twin.column;
            is_before ? low = (low + high) / 2 + 1 : high = (low + high) / 2;
        }
        const kind_leap other = land.leap_at(low);
        if (other.kind != step.kind || square{other.rows, other.columns} != twin || other.weight != step.weight)
            return false;
    }
    return true;
}

/// A square takes one statement, since a compiler may run this nine times over a whole board in one evaluation.
template <class Terrain>
[[nodiscard]] constexpr bool keeps_squares(const Terrain& land, symmetry which) noexcept {
    const auto place_of_image = [&](square at) {
        const square twin = image(which, at, {land.rows - 1, land.columns - 1});
        return (twin.row * land.columns + twin.column) * land.bits;
    };
    const auto& words = unpacked(&land.words.items);
    const int32 bits = land.bits;
    const int32 across = place_of_image({0, 1}) - place_of_image({0, 0});
    const int32 down = place_of_image({1, 0}) - place_of_image({0, 0});
    const uint64 mask = (uint64{1} << bits) - 1;
    const int32 line = land.columns * bits;
    // At the end of each row, the twin goes back to the start of its own, and on to the next.
    const int32 back = down - (land.columns - 1) * across;
    const int32 end = land.rows * line;
    int32 at = 0;
    for (int32 twin = place_of_image({0, 0});
         at != end && ((words[at >> 6] >> (at & 63) ^ words[twin >> 6] >> (twin & 63)) & mask) == 0;)
        twin += (at += bits) % line == 0 ? back : across;
    return at == end;
}

/// No square receives more than the total weight from each kind of ground, and as much again from itself.
[[nodiscard]] constexpr int64 forward_inflow(const terrain_shape& land) noexcept {
    const bool holds = land.edges == edge::bounce || land.has_wall || land.has_goal;
    return int64{land.total_weight} * (land.ground_kinds + (holds ? 1 : 0));
}

[[nodiscard]] constexpr error inflow_refusal(const terrain_shape& land, subject about) noexcept {
    return about == subject::distribution && forward_inflow(land) > limits::inflow ? error::past_inflow_limit
                                                                                   : error::none;
}

template <class Terrain, subject About>
constexpr void make_map_plan(const Terrain& land, const request<About>& asked, plan& job) noexcept {
    constexpr bool forwards = About == subject::distribution;
    job.view = whole_board(land);
    const auto holds = [&](symmetry which) {
        const bool keeps_start =
            !forwards || image(which, asked.start, {land.rows - 1, land.columns - 1}) == asked.start;
        return keeps_start && keeps_leaps(land, which) && keeps_squares(land, which);
    };
    fold(job.view, symmetries_where(land.rows == land.columns ? all_symmetries : rectangle_symmetries, holds),
         job.folded);
    job.forwards = forwards;
    job.start_cell = cell_of(job.folded, asked.start.row, asked.start.column);

    move_facts& facts = job.facts;
    facts.cells = job.folded.cells + extra_cells;
    facts.slot_count = land.slot_count + (forwards ? land.leap_count : 0);
    facts.moves = asked.moves.value;
    facts.total_weight = land.total_weight;
    facts.inflow = forwards ? static_cast<uint32>(forward_inflow(land)) : land.total_weight;
    // Chances can pile up, as beside a wall. Then it is only their sum over the squares that never grows, and likewise
    // the sum of the errors.
    facts.never_rises = facts.inflow == facts.total_weight;
    facts.error_gain = facts.never_rises ? 0 : width_of(static_cast<uint32>(land.rows * land.columns));
    facts.zeros_stay = !forwards;
    facts.is_distribution = forwards;
    ask_for<measure_of<Terrain>>(job, asked.moves.value, facts);
}

} // namespace knightwalk::detail
