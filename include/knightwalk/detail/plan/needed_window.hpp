// The part of a board that a run-time request needs. Constants do not use this, because a table stores the whole board.
#pragma once

#include "plan.hpp"

namespace knightwalk::detail {

/// How many of the `room` squares beside the start a walk can cross, at `reach` squares a move.
[[nodiscard]] constexpr int32 crossed(int32 room, int32 moves, int32 reach) noexcept {
    return static_cast<int32>(smaller<int64>(room, int64{moves} * reach));
}

/// Where a window of `span` squares starts on a side of `length`: centred on `index`, or else against the edge.
[[nodiscard]] constexpr int32 window_start(int32 index, int32 span, int32 length) noexcept {
    return larger<int32>(0, smaller<int32>(index - (span >> 1), length - span));
}

/// The squares that a walk can reach from `start`.
template <terrain Land>
[[nodiscard]] constexpr window window_within_reach(const Land& land, int32 moves, square start) noexcept {
    const leap_summary& leaps = summary_of(land);
    const int32 above = crossed(start.row, moves, leaps.down.back);
    const int32 below = crossed(land.rows - 1 - start.row, moves, leaps.down.forth);
    const int32 left = crossed(start.column, moves, leaps.across.back);
    const int32 right = crossed(land.columns - 1 - start.column, moves, leaps.across.forth);
    return {start.row - above, start.column - left, above + 1 + below, left + 1 + right};
}

/// A window that has room for the walk on every side of `start`, or else lies against the edge.
template <terrain Land>
[[nodiscard]] constexpr window window_around(const Land& land, int32 moves, square start) noexcept {
    const leap_summary& leaps = summary_of(land);
    const int32 rows = smaller(land.rows, 2 * crossed(land.rows >> 1, moves, leaps.down.reach()) + 1);
    const int32 columns = smaller(land.columns, 2 * crossed(land.columns >> 1, moves, leaps.across.reach()) + 1);
    return {window_start(start.row, rows, land.rows), window_start(start.column, columns, land.columns), rows, columns};
}

template <terrain Land, subject About>
[[nodiscard]] constexpr window window_for(const Land& land, [[maybe_unused]] const request<About>& asked) noexcept {
    if constexpr (!Land::uniform) {
        return whole_board(land);
    } else if constexpr (About == subject::distribution) {
        return window_within_reach(land, asked.moves.value, asked.start);
    } else {
        // One window can represent the whole board only if the board is the same everywhere except near its edges.
        if (About == subject::every_square && land.blocked().size() != 0) return whole_board(land);
        return window_around(land, asked.moves.value, asked.start);
    }
}

} // namespace knightwalk::detail
