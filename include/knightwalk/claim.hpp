// Claims about a table, for a static_assert. When one is false, the compiler's message shows the worst square and its
// value.
#pragma once

#include "detail/support/begin.inc"

#include "detail/constant/judge.hpp"
#include "exact.hpp"
#include "table.hpp"

namespace knightwalk {

/// Every ground square of a table, or the one given, has at least this value: a _prob literal, a fraction, an integer,
/// or an exact or fixed-point value. For a walk, ground is all that is not blocked. Of a rounded table, this judges the
/// stored values.
template <const auto& Table, detail::threshold Threshold, square At = detail::every_ground_square>
concept at_least =
    detail::where::claim<decltype(detail::judge<Table, Threshold, At.row, At.column, detail::bound_is::least>())>;

/// The same, for at most this value.
template <const auto& Table, detail::threshold Threshold, square At = detail::every_ground_square>
concept at_most =
    detail::where::claim<decltype(detail::judge<Table, Threshold, At.row, At.column, detail::bound_is::most>())>;

} // namespace knightwalk

#include "detail/support/end.inc"
