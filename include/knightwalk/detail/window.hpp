// The part of a board that matters. In K moves a walk gets at most K x reach squares from its start, so on each axis
// a window of 2 x K x reach + 1 squares gives the same answer as the whole board, however large that is.
#pragma once

#include "validate.hpp"

namespace knightwalk::detail {

struct window {
    int32 top = 0;
    int32 left = 0;
    int32 rows = 0;
    int32 columns = 0;
};

/// Where a window of `span` squares starts on a side of `length`: centred on `index`, or else against the edge.
[[nodiscard]] constexpr int32 window_start(int32 index, int32 span, int32 length) noexcept {
    return larger<int32>(0, smaller<int32>(index - span / 2, length - span));
}

template <class Walk>
[[nodiscard]] constexpr window whole_board(const Walk& given) noexcept {
    return {0, 0, given.rows, given.columns};
}

template <class Walk>
[[nodiscard]] constexpr window window_around(const Walk& given, int32 moves, square centre) noexcept {
    int32 row_reach = 0;
    int32 column_reach = 0;
    for (const leap& step : given.leaps) {
        if (!can_land(given, step)) continue;
        row_reach = larger(row_reach, magnitude(step.rows));
        column_reach = larger(column_reach, magnitude(step.columns));
    }
    const auto rows = static_cast<int32>(smaller<int64>(given.rows, 2 * int64{moves} * row_reach + 1));
    const auto columns = static_cast<int32>(smaller<int64>(given.columns, 2 * int64{moves} * column_reach + 1));
    return {window_start(centre.row, rows, given.rows), window_start(centre.column, columns, given.columns), rows,
            columns};
}

/// A square of the board, counted from the window's corner.
[[nodiscard]] constexpr square within(const window& view, square at) noexcept {
    return {at.row - view.top, at.column - view.left};
}

} // namespace knightwalk::detail
