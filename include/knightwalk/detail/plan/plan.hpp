// A plan says which squares of a board matter to a request, which cell each of them belongs to, and which facts hold
// for a move.
#pragma once

#include "../board/request.hpp"
#include "folding.hpp"
#include "leap_summary.hpp"
#include "questions.hpp"

namespace knightwalk::detail {

struct plan {
    move_facts facts;
    folding folded;
    window view;
    square start; ///< Relative to the window.

    [[nodiscard]] constexpr int32 start_cell() const noexcept { return cell_of(folded, start.row, start.column); }
};

/// The symmetries that preserve the window, the terrain, and a distribution's start.
template <terrain Land, subject About>
[[nodiscard]] constexpr symmetry_set symmetries_for(const Land& land, const window& view,
                                                    [[maybe_unused]] const request<About>& asked,
                                                    uint64* marks) noexcept {
    const bool is_square = (Land::from_size && About != subject::distribution) || view.rows == view.columns;
    symmetry_set candidates = is_square ? all_symmetries : rectangle_symmetries;
    if constexpr (About == subject::distribution) {
        const square start = within(view, asked.start);
        const square last{view.rows - 1, view.columns - 1};
        candidates = symmetries_where(candidates, [&](symmetry which) { return image(which, start, last) == start; });
    }
    return land.symmetries_among(candidates, view, marks);
}

// The sizes of a plan follow from a few counts of its terrain: most_leaps, leap_count, ground_kinds, holds_walker and
// total_weight. `Counts` is a terrain, or anything else that has those members and `uniform`.

/// An upper bound on the terms in a row. Backwards they are the cell's own leaps. Forwards they are the leaps that
/// arrive, which may be of any kind, and one term for the walkers that stay put.
template <class Counts>
[[nodiscard]] constexpr int32 row_length_of(const Counts& land, direction flow) noexcept {
    if (flow == direction::backwards) return land.most_leaps;
    return land.leap_count + (land.holds_walker ? 1 : 0);
}

/// The largest total weight of a row. Backwards, each row weighs exactly the total. Forwards, a square receives at most
/// the total from each kind of ground, and the total again from itself.
template <class Counts>
[[nodiscard]] constexpr int64 inflow_of(const Counts& land, direction flow) noexcept {
    if (flow == direction::backwards) return land.total_weight;
    return int64{land.total_weight} * (land.ground_kinds + (land.holds_walker ? 1 : 0));
}

/// Fills in the sizes of a job with `board_cells` cells on the board.
template <direction Flow, class Counts>
constexpr void state_sizes(const Counts& land, int32 board_cells, int32 moves, move_facts& facts) noexcept {
    constexpr bool counts_moves = question_of<Counts>.counts_moves;
    facts.cells = board_cells + (Counts::uniform && !counts_moves ? 1 : int32{extra_cells});
    facts.row_length = row_length_of(land, Flow);
    facts.moves = moves;
    facts.total_weight = land.total_weight;
    facts.inflow = static_cast<uint32>(smaller(inflow_of(land, Flow), limits::inflow));
    if constexpr (counts_moves) {
        // An extra term, with the total weight, adds 1 in each move. Each move can also add the error of that term's
        // cell.
        facts.row_length += 1;
        facts.inflow *= 2;
        facts.whole_bits = bit_length(static_cast<uint32>(moves));
        facts.error_gain = facts.whole_bits;
    }
    facts.has_unit_weights = Counts::uniform && facts.inflow == static_cast<uint32>(facts.row_length);
}

/// The error, if any, in using this terrain for this subject.
template <terrain Land>
[[nodiscard]] constexpr error failure_for(const Land& land, subject about) noexcept {
    if (land.failure() != error::none) return land.failure();
    return inflow_of(land, direction_of(about)) > limits::inflow ? error::past_inflow_limit : error::none;
}

/// Fills in the facts that the engine's shortcuts depend on. None of them holds for a number of moves.
template <direction Flow, terrain Land>
constexpr void state_shortcuts(const Land& land, plan& job) noexcept {
    constexpr bool forwards = Flow == direction::forwards;
    move_facts& facts = job.facts;
    facts.is_distribution = forwards;

    // If no cell receives more than the total weight, the largest error cannot grow. Otherwise probability can
    // accumulate in a cell, for example beside a wall. Then only the sum over all squares never grows, and the same is
    // true of the sum of the errors.
    const bool piles_up = facts.inflow != facts.total_weight;
    facts.error_gain = piles_up ? bit_length(static_cast<uint32>(land.rows * land.columns)) : 0;
    facts.never_rises = question_of<Land>.only_falls && !piles_up;
    facts.zeros_stay = question_of<Land>.only_falls && !forwards;

    if constexpr (Land::uniform) {
        const leap_summary& leaps = summary_of(land);
        if (leaps.never_leaves) facts.moves = 0;
        if (question_of<Land>.only_falls) facts.halvings = halvings_in(job.view, leaps, land.total_weight, facts.moves);
    }
}

/// Fills in a plan that has its window and its folding.
template <terrain Land, subject About>
constexpr void finish_plan(const Land& land, const request<About>& asked, plan& job) noexcept {
    if constexpr (About != subject::every_square) job.start = within(job.view, asked.start);
    state_sizes<direction_of(About)>(land, job.folded.cells, asked.moves.value, job.facts);
    if constexpr (!question_of<Land>.counts_moves) state_shortcuts<direction_of(About)>(land, job);
}

/// Fills in a plan that has only its window. The request must be valid, and the window within limits::squares.
/// `marks` is for the terrain's symmetries_among.
template <terrain Land, subject About>
constexpr void make_plan(const Land& land, const request<About>& asked, uint64* marks, plan& job) noexcept {
    fold(job.view, symmetries_for(land, job.view, asked, marks), job.folded);
    finish_plan(land, asked, job);
}

} // namespace knightwalk::detail
