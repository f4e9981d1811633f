// Questions other than the probability of staying. A question takes a size, a walk or a map, and is accepted wherever
// those are.
#pragma once

#include "detail/support/begin.inc"

#include "detail/board/validate.hpp"

namespace knightwalk {
namespace detail {

template <measure Measure, class Board>
[[nodiscard]] constexpr auto ask(const Board& board) {
    refuse_question<Board>();
    if constexpr (is_refused<Board> || measure_of<Board> != measure::stay) {
        return refused_board{};
    } else {
        return with_question<Measure, lib::remove_cvref_t<decltype(as_walk(board))>>{as_walk(board)};
    }
}

} // namespace detail

/// The chance of being at a goal by the last move. The map must have one.
template <detail::board_like Board>
[[nodiscard]] constexpr auto reach(const Board& board) {
    return detail::ask<detail::measure::reach>(board);
}

/// The chance of being lost by the last move. It is rounded once from the exact value, so a tiny one keeps its digits.
template <detail::board_like Board>
[[nodiscard]] constexpr auto risk(const Board& board) {
    return detail::ask<detail::measure::risk>(board);
}

/// The mean number of moves that are made, of at most those allowed. The move that ends a walk counts as made.
template <detail::board_like Board>
[[nodiscard]] constexpr auto expected_moves(const Board& board) {
    return detail::ask<detail::measure::moves>(board);
}

} // namespace knightwalk

#include "detail/support/end.inc"
