// A table for every number of moves from 0 to a last one, as a constant.
#pragma once

#include "detail/support/begin.inc"

#include "table.hpp"

namespace knightwalk {

/// series<Board, Moves>(move, row, column) equals table<Board, move>(row, column).
/// A series also has try_at(move, row, column), dense(), lowest() and highest().
template <detail::board_argument auto Board, detail::move_count auto Moves, detail::value_type T = double,
          rounding Rounding = rounding::nearest>
inline constexpr const auto& series =
    detail::reported(detail::stored<detail::problem_for<Board, Moves>, T, Rounding, true>);

} // namespace knightwalk

#include "detail/support/end.inc"
