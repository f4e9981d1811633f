// The chance of still being on the board after a number of moves, from every square, as a constant.
#pragma once

#include "detail/support/begin.inc"

#include "detail/constant/stored.hpp"

namespace knightwalk {

/// table<Board, Moves>(row, column) is the exact probability, rounded once to T. `Board` is a size, a walk, a map or a
/// question. A table also has try_at(row, column), dense(), lowest() and highest(). It is trivially copyable.
template <detail::board_argument auto Board, detail::move_count auto Moves, detail::value_type T = double,
          rounding Rounding = rounding::nearest>
inline constexpr const auto& table =
    detail::reported(detail::stored<detail::table_problem_for<Board, Moves>, T, Rounding, false>);

/// The type of a table, to declare a copy with. Naming it computes nothing.
template <detail::board_argument auto Board, detail::move_count auto Moves, detail::value_type T = double,
          rounding Rounding = rounding::nearest>
using table_type = typename detail::reported_type<
    detail::rounded_table<detail::table_problem_for<Board, Moves>, T, Rounding, false>>::type;

namespace detail {

/// `highest` is a value rounded up, as the encoding of a double.
template <class Rep>
[[nodiscard]] constexpr int fraction_bits_for(uint64 highest) noexcept {
    constexpr int32 places = value_traits<fixed_point<Rep, 0>>::significant_bits;
    if (highest == 0) return places;
    // With its leading bit in Rep's top place it fits, unless Rep's places are all ones and more follow.
    const int32 bits = places - 1 + (1023 - static_cast<int32>(highest >> 52));
    const uint64 significand = highest << 11 | uint64{1} << 63;
    const bool overflows = significand > ~uint64{0} << (64 - places);
    return static_cast<int>(smaller<int32>(overflows ? bits - 1 : bits, 1022));
}

template <int Bits>
inline constexpr int unless_negative = accepted<(Bits < 0) ? error::moves_do_not_fit : error::none>() ? Bits : 0;

} // namespace detail

/// The most fraction bits with which a fixed_point<Rep, ...> holds every value of the table, however it is rounded.
template <detail::board_argument auto Board, detail::move_count auto Moves, class Rep>
inline constexpr int best_fraction_bits = detail::unless_negative<detail::fraction_bits_for<Rep>(
    detail::reported(detail::stored<detail::table_problem_for<Board, Moves>, detail::binary64, rounding::up, false>)
        .highest()
        .bits)>;

} // namespace knightwalk

#include "detail/support/end.inc"
