// The words that an attempt takes at run time. It lays them out as
//
//     counts | spare lanes | stored sources
#pragma once

#include "../count/sources.hpp"
#include "../plan/plan.hpp"

namespace knightwalk::detail {

constexpr void clear(uint64* words, int32 count) noexcept {
    for (int32 at = 0; at != count; ++at) words[at] = 0;
}

[[nodiscard]] constexpr int64 words_for(const move_facts& facts, const precision& kept) noexcept {
    return count_words(facts, kept) + int64{facts.cells} * (kept.stride() + source_packing{facts}.words_per_cell);
}

/// The most words that a job can take. map_layout.hpp has the same for a map, whose terrain cannot be made without
/// memory.
///
/// No attempt takes more than the exact precision. That, the window and the cells only grow with the moves, and for the
/// knight with the size. A window beside blocked squares may lack the board's symmetry, so they are not folded here.
template <class Walk, subject About>
    requires(!is_map<Walk>)
[[nodiscard]] constexpr int64 most_words(const Walk& walk, const request<About>& asked) noexcept {
    const auto land = terrain_of(walk);
    plan job;
    job.view = window_for(land, asked);
    if (squares_of(job.view) > limits::squares) return limits::workspace;
    make_plan(land, asked, nullptr, job);
    return words_for(job.facts, exact_precision(job.facts));
}

} // namespace knightwalk::detail
