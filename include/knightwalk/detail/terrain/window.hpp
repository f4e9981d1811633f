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

[[nodiscard]] constexpr bool have_one_size(const window& a, const window& b) noexcept {
    return a.rows == b.rows && a.columns == b.columns;
}

/// A square of the board, counted from the window's corner.
[[nodiscard]] constexpr square within(const window& view, square at) noexcept {
    at.row -= view.top;
    at.column -= view.left;
    return at;
}

} // namespace knightwalk::detail
