// A plan says which squares of a board matter to a request, which cell each of them has, and what is true of a move.
#pragma once

#include "facts.hpp"
#include "folding.hpp"
#include "leap_summary.hpp"

namespace knightwalk::detail {

enum class subject : uint8_t {
    one_square,   ///< The chance of staying on the board, from the start.
    every_square, ///< The same from each square.
    distribution, ///< The chance of standing on each square, from the start.
};

/// The subject is part of the type, so that firmware links the code for only those that it asks about.
template <subject About>
struct request {
    argument moves = 0;
    square start;
};

struct plan {
    folding folded;
    move_facts facts;
    bool forwards = false; ///< Chances flow along the leaps, as in a distribution, and not back against them.
    int32 start_cell = 0;
    window view;
};

template <class Walk, subject About>
[[nodiscard]] constexpr window window_for(const Walk& walk, const leap_summary& leaps,
                                          const request<About>& asked) noexcept {
    const int32 moves = asked.moves.value;
    const auto [row, column] = asked.start;
    if constexpr (About == subject::distribution) {
        const int32 above = crossed(row, moves, leaps.down.back);
        const int32 left = crossed(column, moves, leaps.across.back);
        return {row - above, column - left, above + 1 + crossed(walk.rows - 1 - row, moves, leaps.down.forth),
                left + 1 + crossed(walk.columns - 1 - column, moves, leaps.across.forth)};
    }
    // One window stands for the whole board only if the board looks the same everywhere but at its edges.
    if (About == subject::every_square && walk.blocked.size() != 0) return whole_board(walk);
    const int32 rows = smaller(walk.rows, 2 * crossed(walk.rows >> 1, moves, leaps.down.reach()) + 1);
    const int32 columns = smaller(walk.columns, 2 * crossed(walk.columns >> 1, moves, leaps.across.reach()) + 1);
    return {window_start(row, rows, walk.rows), window_start(column, columns, walk.columns), rows, columns};
}

/// After the board's cells come these. A walk has only the first, unless its moves are counted.
enum extra_cell : int32 {
    outside, ///< It stands for every hazard and all that is off the board.
    nothing, ///< It is always 0, for a slot that a cell does not use.
    tick,    ///< It is always 1, and is what a move that is made adds to the count of moves.
    idle,    ///< It is always 0, and is what a move that is not made adds. So it falls short of the top.
    extra_cells
};

/// Takes the facts of a move whose largest value and error cannot grow, and makes them true of what is asked.
template <measure Measure>
constexpr void ask_for(const plan& job, int32 moves, move_facts& facts) noexcept {
    if constexpr (Measure != measure::stay) {
        facts.halvings = 0;
        facts.never_rises = facts.zeros_stay = false;
    }
    if constexpr (Measure == measure::moves) {
        // One more slot, of the total weight, adds the tick. Each move can add the tick's error as well.
        facts.cells = job.folded.cells + extra_cells;
        facts.slot_count += 1;
        facts.moves = moves;
        facts.inflow = 2 * facts.total_weight;
        facts.error_gain = facts.whole_bits = width_of(static_cast<uint32>(moves));
    }
}

/// Fills in the rest of a plan that has its window. The walk must be valid, and the window within limits::squares.
/// `marks` has mark_words(view) words in which to find the symmetries of blocked squares; if it is null, a walk with
/// blocked squares is not folded.
template <class Walk, subject About>
constexpr void make_plan(const Walk& walk, const leap_summary& leaps, const request<About>& asked, uint64* marks,
                         plan& job) noexcept {
    const window& view = job.view;
    constexpr bool forwards = About == subject::distribution;
    const square start = within(view, asked.start);
    const square last{view.rows - 1, view.columns - 1};
    const bool is_square = (is_size<Walk> && !forwards) || view.rows == view.columns;
    symmetry_set set = leaps.symmetries & (is_square ? all_symmetries : rectangle_symmetries);
    if (forwards) set = symmetries_where(set, [&](symmetry which) { return image(which, start, last) == start; });
    if (walk.blocked.size() != 0) set = marks != nullptr ? blocked_symmetries(walk, view, set, marks) : only_identity;
    fold(view, set, job.folded);
    job.forwards = forwards;
    if (About != subject::every_square) job.start_cell = cell_of(job.folded, start.row, start.column);

    move_facts& facts = job.facts;
    facts.cells = job.folded.cells + 1;
    facts.slot_count = leaps.count;
    facts.moves = leaps.never_leaves ? 0 : asked.moves.value;
    // Every square has the same leaps, so none receives more than the total weight, in either direction. That is why
    // neither the largest value nor the largest error can grow.
    facts.total_weight = facts.inflow = leaps.total_weight;
    facts.never_rises = true;
    facts.zeros_stay = !forwards;
    facts.is_distribution = forwards;
    // Either axis gives a bound. The shorter one along which the walk moves usually gives the better.
    const bool down = leaps.across.reach() == 0 || (leaps.down.reach() != 0 && view.rows <= view.columns);
    facts.halvings = halvings_along(down ? view.rows : view.columns, down ? leaps.down : leaps.across,
                                    leaps.total_weight, facts.moves);
    ask_for<measure_of<Walk>>(job, asked.moves.value, facts);
}

} // namespace knightwalk::detail
