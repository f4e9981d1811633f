// A map's terrain at run time. It is laid out at the front of the memory, and stays there for the job.
#pragma once

#include "../rows/arrivals.hpp"
#include "../terrain/classify.hpp"
#include "memory.hpp"
#include "workspace.hpp"

namespace knightwalk::detail {

struct word_pointer {
    alignas(uint64*) uint64* items = nullptr;
};

/// The terrain has the map's problem, or the memory's, as its own.
template <is_map Map, job_memory Memory>
[[nodiscard]] constexpr auto terrain_of(const Map& drawn, Memory& memory) {
    do_not_fold();
    with_question<measure_of<Map>, map_terrain<word_pointer>> land{};
    land.flaw = problem_with_parts(drawn);
    if (land.flaw.error != error::none) return land;
    const int32 size = terrain_words(drawn);
    land.flaw = memory.shortage(size);
    if (land.flaw.error != error::none) return land;
    land.words.items = memory.set_aside(size);
    clear(land.words.items, size);
    draw_rules(drawn, land);
    classify(drawn, land);
    return land;
}

/// The counts of a terrain that uses every rule of a map, and has a wall.
struct largest_counts {
    static constexpr bool uniform = false;
    static constexpr bool holds_walker = true;

    int32 leap_count;
    int32 most_leaps;
    int32 ground_kinds;
    uint32 total_weight;
};

/// With no memory to lay the map out in, the functions below take it to have those counts, and not to fold.
template <is_map Map>
[[nodiscard]] constexpr largest_counts largest_counts_of(const Map& drawn) noexcept {
    const rule_totals totals = totals_of(drawn.rules);
    // A map with no ground is given one kind of it, with one leap.
    const int32 leaps = larger<int32>(static_cast<int32>(totals.leaps), 1);
    const int32 kinds = larger<int32>(static_cast<int32>(totals.ground_rules), 1);
    int32 most_leaps = 1;
    for (uint32 index = 0; index != drawn.rule_count(); ++index)
        most_leaps = larger(most_leaps, static_cast<int32>(drawn.rule_numbered(index).leaps.size()));
    return {leaps, most_leaps, kinds, totals.common_sum};
}

template <is_map Map, subject About>
[[nodiscard]] constexpr move_facts worst_facts(const Map& drawn, const request<About>& asked) noexcept {
    const largest_counts most = largest_counts_of(drawn);
    move_facts facts;
    state_sizes<direction_of(About)>(with_question<measure_of<Map>, largest_counts>{most}, drawn.rows * drawn.columns,
                                     asked.moves.value, facts);
    return facts;
}

template <is_map Map, subject About>
[[nodiscard]] constexpr int64 most_words(const Map& drawn, const request<About>& asked) noexcept {
    const move_facts facts = worst_facts(drawn, asked);
    // No move adds more bits than its inflow has. A lighter one has longer limbs, but no more of them.
    const int64 limbs = int64{facts.moves} * bit_length(facts.inflow - 1) / most_limb_bits(facts.inflow) + 1;
    const precision kept{most_limb_bits(1), static_cast<int32>(smaller(limbs, int64{1} << 25))};
    const largest_counts most = largest_counts_of(drawn);
    const int32 squares = drawn.rows * drawn.columns;
    // No ring is longer than the board.
    const int64 in_place = count_words(facts, kept) + squares + leap_table_words(most);
    if (!wide_cpu) return terrain_words(drawn) + in_place;

    // Each leap of each square makes at most one term, in either direction. One more may count moves, or keep walkers.
    const int64 terms = int64{facts.cells} * (most.most_leaps + 1);
    const int64 with_rows =
        row_table_words(facts, squares, arrival_words(most, direction_of(About))) + map_words(facts, kept, terms);
    return terrain_words(drawn) + larger(in_place, with_rows);
}

/// The ring that serves every leap of a map's rules, backwards.
template <is_map Map>
[[nodiscard]] constexpr int32 longest_ring(const Map& drawn) noexcept {
    int32 ring = ring_for(whole_board(drawn), drawn.edges, direction::backwards, {});
    for (uint32 index = 0; index != drawn.rule_count(); ++index) {
        const rule_view one = drawn.rule_numbered(index);
        for (const leap& one_leap : one.leaps)
            ring = larger(ring, ring_for(whole_board(drawn), drawn.edges, direction::backwards, one_leap));
    }
    return ring;
}

template <is_map Map>
[[nodiscard]] constexpr int64 usual_words(const Map& drawn, argument moves, const needs& reader,
                                          room_for goal) noexcept {
    const move_facts facts = worst_facts(drawn, request<subject::every_square>{moves, {}});
    return terrain_words(drawn) + count_words(facts, usual_precision(facts, reader, goal)) + longest_ring(drawn) +
           leap_table_words(largest_counts_of(drawn));
}

template <is_map Map>
[[nodiscard]] constexpr int64 bound_words(const Map& drawn) noexcept {
    const int32 squares = drawn.rows * drawn.columns;
    return terrain_words(drawn) + words_for_bound(largest_counts_of(drawn), squares, longest_ring(drawn));
}

/// It counts every rule, used or not, so that no change to the picture can take a bound past its limit.
template <is_map Map>
[[nodiscard]] constexpr uint32 common_sum_of(const Map& drawn) noexcept {
    return totals_of(drawn.rules).common_sum;
}

} // namespace knightwalk::detail
