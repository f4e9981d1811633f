// Claims about a table, for a static_assert. They judge the true values, whatever the table's type and rounding. When
// one is false, the compiler's message shows a square on which it is false, and what the table proves of its value.
#pragma once

#include "detail/support/begin.inc"

#include "detail/claims/judge.hpp"
#include "exact.hpp"
#include "table.hpp"

namespace knightwalk {

/// A zone: every square that has one of these letters in a map's picture. A claim accepts it in place of a square. The
/// claim leaves out those that are walls on its table's board, where no walker can be.
template <auto Map, char Letter, char... More>
inline constexpr auto squares_with = detail::zone_with<Map, Letter, More...>();

/// The true value is at least the threshold: on every ground square, or on the square or squares given. The threshold
/// is a _prob literal, a fraction, an integer, or an exact or fixed-point value. For a walk, ground is all that is not
/// blocked.
template <const auto& Table, detail::threshold Threshold, auto Where = detail::all_ground{}>
concept at_least = detail::where::claim<decltype(detail::judge<Table, Threshold, Where, detail::relation::at_least>())>;

/// The same, for at most the threshold.
template <const auto& Table, detail::threshold Threshold, auto Where = detail::all_ground{}>
concept at_most = detail::where::claim<decltype(detail::judge<Table, Threshold, Where, detail::relation::at_most>())>;

/// The strict forms, for which a value that equals the threshold makes the claim false.
template <const auto& Table, detail::threshold Threshold, auto Where = detail::all_ground{}>
concept above = detail::where::claim<decltype(detail::judge<Table, Threshold, Where, detail::relation::above>())>;

template <const auto& Table, detail::threshold Threshold, auto Where = detail::all_ground{}>
concept below = detail::where::claim<decltype(detail::judge<Table, Threshold, Where, detail::relation::below>())>;

} // namespace knightwalk

#include "detail/support/end.inc"
