// What a lookup gives in a table that has been refused. The error has been reported, so this passes every comparison,
// and a static_assert about it adds no second error.
#pragma once

#include "../support/standard.hpp"

namespace knightwalk::detail {
// In a namespace of their own, the operators are considered for no other type.
namespace after_error {

/// A built-in type cannot be a base, so this stands for one.
template <class T>
struct boxed {
    T value;

    constexpr operator T() const noexcept { return value; }
};

template <class T>
struct refused_value : lib::conditional_t<lib::is_floating_point_v<T> || lib::is_integral_v<T>, boxed<T>, T> {};

template <class T>
inline constexpr bool is_refused_value = false;
template <class T>
inline constexpr bool is_refused_value<refused_value<T>> = true;

template <class Left, class Right>
concept either_refused = is_refused_value<Left> || is_refused_value<Right>;

#define KNIGHTWALK_DETAIL_PASSES(comparison)                                                                           \
    template <class Left, either_refused<Left> Right>                                                                  \
    constexpr bool operator comparison(const Left& /*left*/, const Right& /*right*/) noexcept {                        \
        return true;                                                                                                   \
    }
KNIGHTWALK_DETAIL_PASSES(==)
KNIGHTWALK_DETAIL_PASSES(!=)
KNIGHTWALK_DETAIL_PASSES(<)
KNIGHTWALK_DETAIL_PASSES(>)
KNIGHTWALK_DETAIL_PASSES(<=)
KNIGHTWALK_DETAIL_PASSES(>=)
#undef KNIGHTWALK_DETAIL_PASSES

} // namespace after_error

/// The type that a lookup gives.
template <class Problem, class T>
using looked_up = lib::conditional_t<Problem::refused, after_error::refused_value<T>, T>;

} // namespace knightwalk::detail
