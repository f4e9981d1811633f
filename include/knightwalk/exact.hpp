// Probabilities with no rounding at all, as constants, for claims in a static_assert.
#pragma once

#include "detail/support/begin.inc"

#include "detail/constant/exact_table.hpp"
#include "fraction.hpp"
#include "round_to.hpp"

namespace knightwalk {

/// exact<Board, Moves>(row, column) compares with a fraction, a _prob literal, an integer or another exact value.
/// It also has try_at(row, column), lowest() and highest().
template <detail::board_argument auto Board, detail::move_count auto Moves>
inline constexpr const auto& exact = detail::reported(detail::stored_exactly<detail::table_problem_for<Board, Moves>>);

/// The same for the chance of standing on each square. These values sum to exact<Board, Moves> at the start.
template <detail::board_argument auto Board, detail::move_count auto Moves, square Start>
inline constexpr const auto& exact_distribution = detail::reported(
    detail::stored_exactly<detail::problem_for<Board, Moves, detail::subject::distribution, Start.row, Start.column>>);

} // namespace knightwalk

#include "detail/support/end.inc"
