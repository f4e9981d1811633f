// Rounds an exact value once, to the bits that a table would have.
#pragma once

#include "detail/support/begin.inc"

#include "detail/round/boundary.hpp"
#include "fraction.hpp"

namespace knightwalk {
namespace detail {

/// Whether a value's size rounds to more than this encoding.
template <class T, rounding Rounding, class Digits>
[[nodiscard]] constexpr bool rounds_past(const ratio<Digits>& value, uint64 encoding) {
    const boundary_after<T, Rounding> point{encoding};
    const auto scaled =
        product_of(fixed_digits<3>{{point.digits[0], point.digits[1], point.digits[2]}}, value.denominator);
    return point.is_passed(compare(value.numerator.number(), -point.exponent, scaled.number(), exactly));
}

/// The encoding of a value's size, or `highest` if that is less.
template <class T, rounding Rounding, class Digits>
[[nodiscard]] constexpr uint64 encode_exactly(const ratio<Digits>& value, uint64 highest) {
    encoding_range range{0, highest};
    while (range.low != range.high) range.keep_half(rounds_past<T, Rounding>(value, range.middle()));
    return range.low;
}

template <class T>
inline constexpr uint64 sign_bit = uint64{1} << (8 * sizeof(T) - 1);

/// The encoding of the largest finite value. In a floating-point type, it is just below an exponent field of all ones.
template <class T>
[[nodiscard]] constexpr uint64 largest_finite() noexcept {
    using type = value_traits<T>;
    return type::floating ? sign_bit<T> - (uint64{1} << (type::significant_bits - 1)) - 1 : type::largest;
}

template <class T, rounding Rounding, class Digits>
[[nodiscard]] constexpr uint64 encode_not_negative(const ratio<Digits>& value) {
    if (rounds_past<T, Rounding>(value, largest_finite<T>())) {
        if (value > 1) enforce(error::value_does_not_fit);
        if (Rounding == rounding::up) enforce(error::rounding_up_saturates);
    }
    return encode_exactly<T, Rounding>(value, largest_finite<T>());
}

/// To round a negative value is to round its size the other way.
[[nodiscard]] constexpr rounding mirrored(rounding way) noexcept {
    if (way == rounding::nearest) return way;
    return way == rounding::up ? rounding::down : rounding::up;
}

template <class T, rounding Rounding, class Digits>
[[nodiscard]] constexpr uint64 encode_negative(const ratio<Digits>& value) {
    using type = value_traits<T>;
    constexpr uint64 most_below_zero = type::largest < sign_bit<T> ? sign_bit<T> : 0;
    constexpr uint64 highest = type::floating ? largest_finite<T>() : most_below_zero;
    if (rounds_past<T, mirrored(Rounding)>(value, highest)) enforce(error::value_does_not_fit);
    const uint64 size = encode_exactly<T, mirrored(Rounding)>(value, highest);
    return type::floating ? sign_bit<T> | size : 0 - size;
}

} // namespace detail

/// As in a table, a value of at most 1 saturates, unless it is rounded up. Any other value that T cannot hold is a
/// compile error in a constant, and a trap otherwise.
template <detail::value_type T = double, rounding Rounding = rounding::nearest, class Digits>
[[nodiscard]] constexpr T round_to(const detail::ratio<Digits>& value) {
    if (value.negative) return detail::decoded<T>(detail::encode_negative<T, Rounding>(value));
    return detail::decoded<T>(detail::encode_not_negative<T, Rounding>(value));
}

} // namespace knightwalk

#include "detail/support/end.inc"
