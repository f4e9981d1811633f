// The part of a board that matters. In K moves a walk gets at most K x reach squares from its start, so on each axis
// a window of 2 x K x reach + 1 squares gives the same answer as the whole board, however large that is.
#pragma once

#include "../board/validate.hpp"

namespace knightwalk::detail {

struct window {
    int32 top = 0;
    int32 left = 0;
    int32 rows = 0;
    int32 columns = 0;
};

template <class Board>
[[nodiscard]] constexpr window whole_board(const Board& board) noexcept {
    return {0, 0, board.rows, board.columns};
}

/// How many of the `room` squares beside the start a walk can cross, at `reach` squares a move.
[[nodiscard]] constexpr int32 crossed(int32 room, int32 moves, int32 reach) noexcept {
    return static_cast<int32>(smaller<int64>(room, int64{moves} * reach));
}

/// Where a window of `span` squares starts on a side of `length`: centred on `index`, or else against the edge.
[[nodiscard]] constexpr int32 window_start(int32 index, int32 span, int32 length) noexcept {
    return larger<int32>(0, smaller<int32>(index - (span >> 1), length - span));
}

/// A square of the board, counted from the window's corner.
[[nodiscard]] constexpr square within(const window& view, square at) noexcept {
    at.row -= view.top;
    at.column -= view.left;
    return at;
}

} // namespace knightwalk::detail
