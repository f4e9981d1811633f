// Rounds an exact value once, to the bits that a table would have.
#pragma once

#include "detail/support/begin.inc"

#include "detail/round/boundary.hpp"
#include "fraction.hpp"

namespace knightwalk {
namespace detail {

struct encoded_size {
    uint64 encoding;
    bool fits;
};

/// The encoding of a value's size, or `highest` if it rounds past that.
template <class T, rounding Rounding, class Digits>
[[nodiscard]] constexpr encoded_size encode_up_to(const ratio<Digits>& value, uint64 highest) {
    encoding_range range{0, highest};
    const verdict found = search<T, Rounding>(range, true, [&](const auto& point) { return point.side_of(value); });
    return {range.low, found == verdict::decided};
}

template <class T>
inline constexpr uint64 sign_bit = uint64{1} << (8 * sizeof(T) - 1);

template <class T, rounding Rounding, class Digits>
[[nodiscard]] constexpr uint64 encode_size(const ratio<Digits>& value) {
    const encoded_size size = encode_up_to<T, Rounding>(value, highest_encoding<T, Rounding>());
    if (!value_traits<T>::floating && !size.fits) {
        if (value > 1) enforce(error::value_does_not_fit);
        if (Rounding == rounding::up) enforce(error::rounding_up_saturates);
    }
    return size.encoding;
}

/// To round a negative value is to round its size the other way.
[[nodiscard]] constexpr rounding mirrored(rounding way) noexcept {
    if (way == rounding::nearest) return way;
    return way == rounding::up ? rounding::down : rounding::up;
}

template <class T, rounding Rounding, class Digits>
[[nodiscard]] constexpr uint64 encode_negative(const ratio<Digits>& value) {
    using type = value_traits<T>;
    if constexpr (type::floating) {
        return sign_bit<T> | encode_size<T, mirrored(Rounding)>(value);
    } else {
        constexpr uint64 most_below_zero = type::largest < sign_bit<T> ? sign_bit<T> : 0;
        const encoded_size size = encode_up_to<T, mirrored(Rounding)>(value, most_below_zero);
        if (!size.fits) enforce(error::value_does_not_fit);
        return 0 - size.encoding;
    }
}

} // namespace detail

/// As in a table, float and double overflow as IEEE 754 says, and a fixed-point value of at most 1 saturates, unless it
/// is rounded up. Any other value that T cannot hold is a compile error in a constant, and a trap otherwise.
template <detail::value_type T = double, rounding Rounding = rounding::nearest, class Digits>
[[nodiscard]] constexpr T round_to(const detail::ratio<Digits>& value) {
    if (value.negative) return detail::decoded<T>(detail::encode_negative<T, Rounding>(value));
    return detail::decoded<T>(detail::encode_size<T, Rounding>(value));
}

} // namespace knightwalk

#include "detail/support/end.inc"
