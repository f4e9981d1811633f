// How a map is used at run time: its terrain is laid out at the front of the memory, and stays there for the job.
#pragma once

#include "../plan/map_transitions.hpp"
#include "../walk/classify.hpp"
#include "compute.hpp"

namespace knightwalk::detail {

struct word_pointer {
    alignas(uint64*) uint64* items = nullptr;
};

/// The terrain has the map's problem, or the memory's, as its own.
template <is_map Map, class Memory>
[[nodiscard]] constexpr auto laid_out(const Map& drawn, Memory& memory) {
    do_not_fold();
    terrain<word_pointer> land{{drawn.rows, drawn.columns, drawn.edges, drawn.problem()}, {}};
    if (land.flaw.error == error::none) land.flaw = memory.shortage(terrain_words(drawn));
    if (land.flaw.error == error::none) {
        const int32 size = terrain_words(drawn);
        land.words.items = memory.keep(size);
        for (int32 at = 0; at != size; ++at) land.words.items[at] = 0;
        draw_rules(drawn, unpacked(&land.words.items));
        classify(drawn, land);
    }
    return asking<measure_of<Map>>(land);
}

template <is_map Terrain, class Memory, subject About>
[[nodiscard]] constexpr error prepare(const Terrain& land, const request<About>& asked, Memory& /*memory*/, plan& job) {
    if (const error failure = validate(land, asked.moves, asked.start); failure != error::none) return failure;
    if (const error failure = inflow_refusal(land, About); failure != error::none) return failure;
    make_map_plan(land, asked, job);
    return error::none;
}

/// With no memory to lay the map out in, this takes it to use every rule, to share no slot, and not to fold.
template <is_map Map, subject About>
[[nodiscard]] constexpr int64 most_words(const Map& drawn, const request<About>& asked) noexcept {
    constexpr bool forwards = About == subject::distribution;
    constexpr int32 ticks = measure_of<Map> == measure::moves ? 1 : 0;
    const rule_totals totals = totals_of(drawn.rules);
    const int32 leaps = larger<int32>(static_cast<int32>(totals.leaps), 1);
    const int64 inflow = totals.common_sum * (forwards ? static_cast<int64>(totals.ground_rules) + 2 : 1 + ticks);
    const move_facts facts{.cells = drawn.rows * drawn.columns + extra_cells,
                           .slot_count = forwards ? 2 * leaps : leaps + ticks,
                           .inflow = static_cast<uint32>(smaller(inflow, limits::inflow))};
    // No move adds more bits than its inflow has. A lighter one has wider limbs, but no more of them.
    const int64 limbs = int64{asked.moves.value} * width_of(facts.inflow - 1) / widest_limb(facts) + 1;
    const precision width{widest_limb({.inflow = 1}), static_cast<int32>(smaller(limbs, int64{1} << 25))};
    return terrain_words(drawn) + words_for(facts, width);
}

} // namespace knightwalk::detail
