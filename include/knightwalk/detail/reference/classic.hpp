// What the three classic methods share.
#pragma once

#include "../support/buffer.hpp"
#include "textbook.hpp"

namespace knightwalk::detail {

/// The classic methods answer only the classic question.
template <class Board>
[[nodiscard]] constexpr decltype(auto) classic_walk(const Board& board) noexcept {
    constexpr bool is_classic = !is_map<Board> && measure_of<Board> == measure::stay;
    static_assert(is_classic, "knightwalk: the reference methods take a size or a walk");
    if constexpr (is_classic)
        return as_walk(board);
    else
        return as_walk(1);
}

/// `layers` boards of doubles must fit in memory.
template <class Walk>
[[nodiscard]] constexpr error validate_reference(const Walk& walk, argument moves, square start,
                                                 int64 layers) noexcept {
    do_not_fold();
    if (const error failure = validate(walk, moves, start); failure != error::none) return failure;
    if (squares_of(walk) > limits::squares) return error::past_squares_limit;
    if (squares_of(walk) * layers > limits::workspace) return error::past_workspace_limit;
    const int64 each_move = squares_of(walk) * static_cast<int64>(walk.leaps.size());
    return moves.value > limits::work / each_move ? error::past_work_limit : error::none;
}

/// 1 on every square that is not blocked.
template <class Walk>
[[nodiscard]] constexpr buffer<double> open_squares(const Walk& walk) {
    buffer<double> open(squares_of(walk));
    double* values = open.data();
    textbook<decltype(terrain_of(walk))>::begin(terrain_of(walk), {}, values);
    return open;
}

/// The index of the square where a leap from square `from` lands, or -1 if that is off the board.
template <class Walk>
[[nodiscard]] constexpr int32 landing(const Walk& walk, int32 from, const leap& one_leap) noexcept {
    const square to{int64{from / walk.columns} + one_leap.rows, int64{from % walk.columns} + one_leap.columns};
    return contains(walk, to) ? to.row * walk.columns + to.column : -1;
}

/// `memo` holds -1 for what is not known yet. Its first board, for no moves, is known.
template <class Walk>
constexpr double recall(const Walk& walk, double total, double* memo, int32 moves, int32 from) noexcept {
    if (from < 0 || memo[from] <= 0) return 0;
    double& known = memo[moves * squares_of(walk) + from];
    if (known < 0) {
        double sum = 0;
        for (const leap& one_leap : walk.leaps) {
            sum += one_leap.weight / total * recall(walk, total, memo, moves - 1, landing(walk, from, one_leap));
        }
        known = sum;
    }
    return known;
}

} // namespace knightwalk::detail
