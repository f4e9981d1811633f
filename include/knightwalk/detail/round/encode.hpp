// Rounds a binary number to an encoding.
#pragma once

#include "../../rounding.hpp"
#include "encoding.hpp"

namespace knightwalk::detail {

/// The encoding of mantissa x 2^exponent, rounded; all ones if it has more than 64 bits. The mantissa is 0, or has at
/// least as many bits as a floating-point T.
template <class T, rounding Rounding>
[[nodiscard]] constexpr uint64 encode(uint64 mantissa, int32 exponent) noexcept {
    using type = value_traits<T>;
    if (mantissa == 0) return 0;
    // The result's last bit is bit `shift` of the mantissa. In a float, `binade` is the exponent field less one.
    const int32 length = 64 - __builtin_clzll(mantissa);
    const int32 above = exponent + length - type::significant_bits - type::min_exponent;
    const int32 binade = type::floating && above > 0 ? above : 0;
    const int32 shift = type::min_exponent + binade - exponent;
    const uint64 field = static_cast<uint64>(binade) << (type::significant_bits - 1);
    if (shift > 64) return Rounding == rounding::up ? 1 : 0;
    if (shift <= 0) return length - shift > 64 ? ~uint64{0} : field + (mantissa << -shift);

    const uint64 whole = mantissa >> 1 >> (shift - 1);
    const uint64 part = mantissa << (64 - shift);
    // To nearest, the last bit of an odd result takes a tie past the half.
    const bool goes_up =
        Rounding == rounding::nearest ? (part | (whole & 1)) > uint64{1} << 63 : Rounding == rounding::up && part != 0;
    return field + whole + (goes_up ? 1 : 0);
}

} // namespace knightwalk::detail
