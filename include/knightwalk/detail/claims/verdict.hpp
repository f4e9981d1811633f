// A claim's verdict, as a type. Compilers print the template arguments of the part of a concept that failed, so the
// type's name has a square on which the claim is false, and that square's value.
#pragma once

#include "shown_value.hpp"

namespace knightwalk::detail {

namespace where {
/// A whole number of up to six digits has no scale.
template <int32 Significand, class... Scale>
struct value {};
template <int32 Exponent>
struct times_ten_to_the {};
template <class Low, class High>
struct between {};
struct the_threshold {};
struct infinity {};

template <class Row, class Column, class Value>
struct false_at {
    static constexpr bool meets_the_claim = false;
};

struct nowhere_false {
    static constexpr bool meets_the_claim = true;
};

template <class Verdict>
concept claim = Verdict::meets_the_claim;
} // namespace where

template <shown_end::kind Is, int32 Significand, int32 Exponent>
constexpr auto type_for_end() noexcept {
    if constexpr (Is == shown_end::kind::threshold) {
        return where::the_threshold{};
    } else if constexpr (Is == shown_end::kind::infinity) {
        return where::infinity{};
    } else if constexpr (Exponent == 0) {
        return where::value<Significand>{};
    } else if constexpr (Exponent > 0 && Exponent < 6 && Significand < decimal_rank::least_digits) {
        return type_for_end<Is, 10 * Significand, Exponent - 1>();
    } else {
        return where::value<Significand, where::times_ten_to_the<Exponent>>{};
    }
}

/// The type that displays what `Values` knows about a cell at which the claim is false.
template <class Values, const auto& Claim, int32 Cell>
constexpr auto type_for_value() noexcept {
    constexpr shown_value shown = Values::shown(Claim, Cell);
    // GCC 16 refuses some of these members as template arguments, so each is a constant of its own first.
    constexpr int32 low_digits = shown.low.number.significand;
    constexpr int32 low_exponent = shown.low.number.exponent;
    constexpr int32 high_digits = shown.high.number.significand;
    constexpr int32 high_exponent = shown.high.number.exponent;
    using low = decltype(type_for_end<shown.low.is, low_digits, low_exponent>());
    using high = decltype(type_for_end<shown.high.is, high_digits, high_exponent>());
    return lib::conditional_t<shown.is_one_decimal, low, where::between<low, high>>{};
}

} // namespace knightwalk::detail
