// Rounds an exact value once, to the bits that a table would have.
#pragma once

#include "detail/support/begin.inc"

#include "detail/round/boundary.hpp"
#include "fraction.hpp"

namespace knightwalk {
namespace detail {

/// Finds the encoding of a value's size by bisection. Returns false if it rounds past `highest`.
template <class T, rounding Rounding, class Digits>
[[nodiscard]] constexpr bool encode_exactly(const ratio<Digits>& value, uint64 highest, uint64& encoding) {
    const auto passes = [&](uint64 candidate) {
        const boundary_after<T, Rounding> point{candidate};
        const auto scaled =
            product_of(fixed_digits<3>{{point.digits[0], point.digits[1], point.digits[2]}}, value.denominator);
        return point.is_passed(compare(value.numerator.number(), -point.exponent, scaled.number(), exactly));
    };
    encoding = 0;
    for (uint64 high = highest; encoding != high;) {
        const uint64 middle = encoding + (high - encoding) / 2;
        passes(middle) ? encoding = middle + 1 : high = middle;
    }
    return !passes(encoding);
}

} // namespace detail

/// As in a table, a value of at most 1 saturates, unless it is rounded up. Any other value that T cannot hold is a
/// compile error in a constant, and a trap otherwise.
template <detail::value_type T = double, rounding Rounding = rounding::nearest, class Digits>
[[nodiscard]] constexpr T round_to(const detail::ratio<Digits>& value) {
    using type = detail::value_traits<T>;
    constexpr uint64_t sign = uint64_t{1} << (8 * sizeof(T) - 1);
    // For a floating-point type, the largest finite value is just below an exponent field of all ones.
    constexpr uint64_t highest = type::floating ? sign - (uint64_t{1} << (type::digits - 1)) - 1 : type::largest;
    uint64_t encoding = 0;
    if (!value.negative) {
        if (!detail::encode_exactly<T, Rounding>(value, highest, encoding)) {
            detail::enforce(value > 1                  ? error::value_does_not_fit
                            : Rounding == rounding::up ? error::rounding_up_saturates
                                                       : error::none);
        }
        return detail::decoded<T>(encoding);
    }
    constexpr rounding mirrored = Rounding == rounding::up     ? rounding::down
                                  : Rounding == rounding::down ? rounding::up
                                                               : Rounding;
    constexpr uint64_t lowest = type::floating ? highest : type::largest < sign ? sign : 0;
    detail::enforce(detail::encode_exactly<T, mirrored>(value, lowest, encoding) ? error::none
                                                                                 : error::value_does_not_fit);
    return detail::decoded<T>(type::floating ? sign | encoding : 0 - encoding);
}

} // namespace knightwalk

#include "detail/support/end.inc"
