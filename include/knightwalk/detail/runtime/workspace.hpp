// The workspace that a run-time job needs, in each of the layouts that layout.hpp lists.
#pragma once

#include "../attempt/retry.hpp"
#include "../count/in_place_move.hpp"
#include "../count/walk_sources.hpp"
#include "../plan/needed_window.hpp"
#include "stored_walk.hpp"

namespace knightwalk::detail {

constexpr void clear(uint64* words, int32 count) noexcept {
    for (int32 at = 0; at != count; ++at) words[at] = 0;
}

/// Gives each square of a plan's window a cell of its own.
constexpr void drop_folding(plan& job) noexcept {
    const int32 extra = job.facts.cells - job.folded.cells;
    const int32 squares = job.view.rows * job.view.columns;
    job.folded = {.rows = job.view.rows, .columns = job.view.columns, .cells = squares, .row_length = job.view.columns};
    job.facts.cells = squares + extra;
}

/// The words for one attempt on a walk's rows.
[[nodiscard]] constexpr int64 walk_words(const move_facts& facts, const precision& kept) noexcept {
    return count_words(facts, kept) +
           int64{facts.cells} * (kept.stride<runner::cpu>() + source_packing{facts}.words_per_row);
}

/// The words for one attempt on a map's rows.
[[nodiscard]] constexpr int64 map_words(const move_facts& facts, const precision& kept, int64 terms) noexcept {
    return count_words(facts, kept) + int64{facts.cells} * kept.stride<runner::cpu>() + terms;
}

/// The words that a row_layout keeps from one attempt to the next, for a job that wants this many values.
[[nodiscard]] constexpr int64 row_table_words(const move_facts& board, int32 values, int32 arrivals) noexcept {
    return int64{values} + board.cells + (board.row_length + 1) + arrivals;
}

/// All the words for a walk's rows. The knight on an open board has no tables.
template <terrain Land>
[[nodiscard]] constexpr int64 words_with_rows(const plan& job, const precision& kept) noexcept {
    return walk_words(job.facts, kept) + (Land::from_size ? 0 : row_table_words(job.facts, job.folded.cells, 0));
}

/// The words for the job in bounding_job.hpp. `Counts` is a terrain, or any other type that leap_table_words takes.
template <class Counts>
[[nodiscard]] constexpr int32 words_for_bound(const Counts& land, int32 squares, int32 ring) noexcept {
    return leap_table_words(land) + ((squares + 1 + ring + 1) >> 1);
}

/// Caps a size at the limit, since a job that needs more is refused, and at the largest array whose bytes fit in a
/// size_t.
[[nodiscard]] constexpr size_t capped_words(int64 words) noexcept {
    const auto within_limit = static_cast<uint64>(smaller(limits::workspace, words));
    return static_cast<size_t>(smaller<uint64>(within_limit, ~size_t{0} / sizeof(uint64)));
}

enum class room_for : uint8_t { first_attempt, all_but_ties };

/// The absolute bound decides every value except near ties, and the shortfall lane decides those at the maximum.
[[nodiscard]] constexpr precision usual_precision(const move_facts& facts, const needs& reader,
                                                  room_for goal) noexcept {
    precision kept{most_limb_bits(1), first_precision(facts, reader).wanted.limbs};
    if (goal == room_for::all_but_ties) {
        const int32 limb_bits = most_limb_bits(facts.inflow);
        kept.limbs = (absolute_bits(facts, reader) + limb_bits - 1) / limb_bits;
        kept.has_shortfall = reader.must_detect_maximum;
    }
    return kept;
}

// The remaining functions are for a walk. map_layout.hpp has the same for a map, whose terrain cannot be made without
// memory.

/// A plan with at least as many cells as any plan for the same walk with fewer moves, or for the knight on a smaller
/// board. A window near blocked squares may lack the board's symmetry, so a board with blocked squares is not folded
/// here. Past the limit, the plan has no cells.
template <terrain Land, subject About>
[[nodiscard]] constexpr plan largest_plan(const Land& land, const request<About>& asked) noexcept {
    plan job;
    job.view = window_for(land, asked);
    if (squares_of(job.view) <= limits::squares) make_plan(land, asked, nullptr, job);
    return job;
}

/// No attempt takes more than the exact precision.
template <class Walk, subject About>
    requires(!is_map<Walk>)
[[nodiscard]] constexpr int64 most_words(const Walk& walk, const request<About>& asked) noexcept {
    const auto land = terrain_of(walk);
    const plan job = largest_plan(land, asked);
    if (job.facts.cells == 0) return limits::workspace;
    return stored_walk_words(walk) + words_with_rows<lib::remove_cv_t<decltype(land)>>(job, exact_precision(job.facts));
}

template <class Walk>
    requires(!is_map<Walk>)
[[nodiscard]] constexpr int64 usual_words(const Walk& walk, argument moves, const needs& reader,
                                          room_for goal) noexcept {
    const auto land = terrain_of(walk);
    plan job = largest_plan(land, request<subject::every_square>{moves, {}});
    if (job.facts.cells == 0) return limits::workspace;
    const int64 stored =
        words_with_rows<lib::remove_cv_t<decltype(land)>>(job, usual_precision(job.facts, reader, goal));
    if (land.from_size) return stored;
    drop_folding(job);
    return stored_walk_words(walk) +
           smaller(stored, count_words(job.facts, usual_precision(job.facts, reader, goal)) +
                               ring_length(land, job.view, direction::backwards) + leap_table_words(land));
}

template <class Walk>
    requires(!is_map<Walk>)
[[nodiscard]] constexpr int64 bound_words(const Walk& walk) noexcept {
    if (squares_of(walk) > limits::squares) return limits::workspace;
    const auto land = terrain_of(walk);
    return stored_walk_words(walk) +
           words_for_bound(land, walk.rows * walk.columns, ring_length(land, whole_board(land), direction::backwards));
}

/// The sum of weights that limits::bound_bits counts. A bound works on a stored_walk, whose weights have been reduced.
template <class Walk>
    requires(!is_map<Walk>)
[[nodiscard]] constexpr uint32 common_sum_of(const Walk& walk) noexcept {
    return static_cast<uint32>(sum_of_weights(walk.leaps));
}

} // namespace knightwalk::detail
