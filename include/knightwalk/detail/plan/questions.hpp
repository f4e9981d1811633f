// What each question means to the engine. Questions differ in their initial values, and in whether a move adds 1.
#pragma once

#include "../board/board_like.hpp"
#include "../board/kinds.hpp"
#include "facts.hpp"

namespace knightwalk::detail {

/// The cells that follow the board's cells, in this order. A walk has only the first, unless its moves are counted.
enum extra_cell : int32 {
    lost_cell, ///< Represents every hazard, and everything off the board.
    zero_cell, ///< Always 0, and never treated as below the maximum.
    one_cell,  ///< Always 1, if the job needs a 1: the value of a goal, or what a move adds to a count of moves.
    zero_below_maximum_cell, ///< Always 0, and below the maximum: a goal's risk, or what an unmade move adds.
    extra_cells
};

struct question_facts {
    by_kind first;             ///< The value of each kind of square before any move.
    bool counts_moves = false; ///< An extra term adds 1 to each ground square in each move.
    bool only_falls = false;   ///< No move raises a value.
};

[[nodiscard]] constexpr question_facts facts_of(measure asked) noexcept {
    constexpr uint32 one = starts_at_one;
    constexpr uint32 zero = starts_below_maximum;
    if (asked == measure::stay) return {.first = {.lost = zero, .goal = one, .ground = one}, .only_falls = true};
    if (asked == measure::risk) return {.first = {.lost = one, .goal = zero, .ground = zero}};
    if (asked == measure::reach) return {.first = {.lost = zero, .goal = one, .ground = zero}};
    // Before any move, the maximum is 0.
    return {.first = {.lost = 0, .goal = 0, .ground = 0}, .counts_moves = true};
}

/// The facts of the question that a board or terrain type carries.
template <class Board>
inline constexpr question_facts question_of = facts_of(measure_of<Board>);

/// The extra cell that has the value of a square that ends the walk, given that square's initial value.
template <class Board>
[[nodiscard]] constexpr extra_cell stand_in_for(uint32 initial_value) noexcept {
    constexpr bool lost_is_one = (question_of<Board>.first.lost & starts_at_one) != 0;
    const bool is_one = (initial_value & starts_at_one) != 0;
    if (is_one == lost_is_one) return lost_cell;
    return is_one ? one_cell : zero_below_maximum_cell;
}

} // namespace knightwalk::detail
