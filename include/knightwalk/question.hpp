// Other things to ask than the chance of staying. A question stands wherever a size, a walk or a map does, and is given
// one of those.
#pragma once

#include "detail/support/begin.inc"

#include "detail/walk/validate.hpp"

namespace knightwalk {
namespace detail {

template <measure Measure, class Board>
[[nodiscard]] constexpr auto ask(const Board& board) {
    refuse_question<Board>();
    // After that error, leaving the board as it is keeps others from following.
    constexpr measure asked = measure_of<Board> == measure::stay ? Measure : measure::stay;
    return asking<asked>(as_walk(board));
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

// The same for a volatile size; see detail::board_like.
template <class Walk = detail::sized_walk>
[[nodiscard]] constexpr auto reach(detail::argument size) {
    return knightwalk::reach<Walk>(detail::as_walk(size));
}
template <class Walk = detail::sized_walk>
[[nodiscard]] constexpr auto risk(detail::argument size) {
    return knightwalk::risk<Walk>(detail::as_walk(size));
}
template <class Walk = detail::sized_walk>
[[nodiscard]] constexpr auto expected_moves(detail::argument size) {
    return knightwalk::expected_moves<Walk>(detail::as_walk(size));
}

} // namespace knightwalk

#include "detail/support/end.inc"
