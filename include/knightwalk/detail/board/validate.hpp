// Finds what is wrong with a board, a number of moves or a square.
#pragma once

#include "../../error.hpp"
#include "../../limits.hpp"
#include "board_like.hpp"

namespace knightwalk::detail {

/// In these four functions, `Board` is any type with rows and columns.
template <class Board>
[[nodiscard]] constexpr bool contains(const Board& board, square at) noexcept {
    return at.row >= 0 && at.row < board.rows && at.column >= 0 && at.column < board.columns;
}

template <class Board>
[[nodiscard]] constexpr int64 squares_of(const Board& board) noexcept {
    return int64{board.rows} * board.columns;
}

/// The square that has this row-major index.
template <class Board>
[[nodiscard]] constexpr square square_at(const Board& board, int32 index) noexcept {
    const int32 row = quotient(index, board.columns);
    return {row, index - row * board.columns};
}

/// False for a leap so long that it leaves the board from every square.
template <class Board>
[[nodiscard]] constexpr bool can_land(const Board& board, const leap& one_leap) noexcept {
    return one_leap.rows < board.rows && -one_leap.rows < board.rows && one_leap.columns < board.columns &&
           -one_leap.columns < board.columns;
}

template <class Leaps>
[[nodiscard]] constexpr int64 sum_of_weights(const Leaps& leaps) noexcept {
    int64 total = 0;
    for (const leap& one_leap : leaps) total += one_leap.weight;
    return total;
}

/// The greatest common divisor of valid leaps' weights.
template <class Leaps>
[[nodiscard]] constexpr uint32 common_divisor_of(const Leaps& leaps) noexcept {
    uint32 divisor = 0;
    for (const leap& one_leap : leaps) divisor = common_divisor(static_cast<uint32>(one_leap.weight), divisor);
    return divisor;
}

template <class Leaps>
[[nodiscard]] constexpr error validate_leaps(const Leaps& leaps) noexcept {
    if (leaps.size() == 0) return error::no_leaps;
    if (leaps.size() > size_t{limits::leaps}) return error::past_leaps_limit;
    for (const leap& one_leap : leaps) {
        if (one_leap.rows == leap::too_wide || one_leap.columns == leap::too_wide) return error::integer_too_wide;
        if (one_leap.weight < 1) return error::weight_below_one;
    }
    return sum_of_weights(leaps) > limits::weight_sum ? error::past_weight_sum_limit : error::none;
}

template <class Walk>
[[nodiscard]] constexpr error validate_walk(const Walk& walk) noexcept {
    if (walk.rows < 1 || walk.columns < 1) return error::board_too_small;
    if (!walk.size_fits) return error::integer_too_wide;
    if constexpr (!is_size<Walk>) {
        if (const error failure = validate_leaps(walk.leaps); failure != error::none) return failure;
        for (const square& at : walk.blocked) {
            if (!contains(walk, at)) return error::blocked_square_off_board;
        }
    }
    return measure_of<Walk> == measure::reach ? error::no_goal : error::none;
}

/// Checks the moves and the start, on a board that is known to be valid.
template <class Board>
[[nodiscard]] constexpr error validate_request(const Board& board, argument moves, square start) noexcept {
    if (moves.value < 0) return error::negative_moves;
    if (!moves.fits) return error::integer_too_wide;
    return contains(board, start) ? error::none : error::square_off_board;
}

/// `Board` is a walk or a map.
template <class Board>
[[nodiscard]] constexpr error validate(const Board& board, argument moves, square start = {}) noexcept {
    error failure = error::none;
    if constexpr (is_map<Board>) {
        // A missing goal is detected while the terrain is drawn, with no separate pass.
        failure = board.problem_for(measure::stay).error;
    } else {
        failure = validate_walk(board);
    }
    return failure != error::none ? failure : validate_request(board, moves, start);
}

} // namespace knightwalk::detail
