// Where a walk ends, as a constant.
#pragma once

#include "detail/support/begin.inc"

#include "table.hpp"

namespace knightwalk {

/// distribution<Board, Moves, Start>(row, column) is the chance of standing on that square after the moves, rounded
/// once to T. It has the members of a table.
template <detail::board_argument auto Board, detail::move_count auto Moves, square Start, detail::value_type T = double,
          rounding Rounding = rounding::nearest>
inline constexpr const auto& distribution = detail::reported(
    detail::stored<detail::problem_for<Board, Moves, detail::subject::distribution, Start.row, Start.column>, T,
                   Rounding, false>);

} // namespace knightwalk

#include "detail/support/end.inc"
