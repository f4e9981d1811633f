// Claims about a table, for a static_assert. They judge the true values, whatever the table's type and rounding. When
// one is false, the compiler's message shows a square on which it is false, and that square's value.
#pragma once

#include "detail/support/begin.inc"

#include "detail/constant/judge.hpp"
#include "exact.hpp"
#include "table.hpp"

namespace knightwalk {

/// Every square that has this letter in a map's picture. It stands in a claim where one square does.
template <auto Map, char Letter>
inline constexpr auto squares_with = detail::zone_with<Map>(Letter);

/// The true value is at least the threshold: on every ground square, or on the square or squares given. The threshold
/// is a _prob literal, a fraction, an integer, or an exact or fixed-point value. For a walk, ground is all that is not
/// blocked.
template <const auto& Table, detail::threshold Threshold, auto Where = detail::all_ground{}>
concept at_least = detail::where::claim<decltype(detail::judge<Table, Threshold, Where, detail::bound_is::least>())>;

/// The same, for at most the threshold.
template <const auto& Table, detail::threshold Threshold, auto Where = detail::all_ground{}>
concept at_most = detail::where::claim<decltype(detail::judge<Table, Threshold, Where, detail::bound_is::most>())>;

} // namespace knightwalk

#include "detail/support/end.inc"
