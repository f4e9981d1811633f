// Rounds a binary number to the bits of a value type, with no floating-point instruction. round/encoding.hpp adds the
// traits of the fixed-point types.
#pragma once

#include "../../rounding.hpp"
#include "../support/integer.hpp"

namespace knightwalk::detail {

template <class T>
struct value_traits;

/// For the library's own use, since AVR's double has only 32 bits.
struct binary64 {
    uint64 bits;
};

/// IEEE 754 binary32 or binary64.
template <class T>
    requires(lib::is_same_v<T, float> || lib::is_same_v<T, double> || lib::is_same_v<T, binary64>)
struct value_traits<T> {
    using encoding = lib::conditional_t<sizeof(T) == 4, uint32, uint64>;
    using plain = T;
    static constexpr bool floating = true;
    static constexpr bool saturates = false;
    static constexpr int32 significant_bits = sizeof(T) == 4 ? 24 : 53;
    /// The exponent of the smallest positive value.
    static constexpr int32 min_exponent = sizeof(T) == 4 ? -149 : -1074;
    static constexpr uint64 one = uint64{2 - min_exponent - significant_bits}
                                  << (significant_bits - 1); ///< The encoding of 1.
    static constexpr uint64 largest = ~uint64{0};            ///< No value is too large, since there is infinity.
    /// The encoding with an exponent field of all ones, which follows the largest finite value.
    static constexpr uint64 infinity = (uint64{1} << (8 * sizeof(T) - 1)) - (uint64{1} << (significant_bits - 1));
};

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
    // When rounding to nearest, adding the last bit of an odd result takes a tie past the half.
    const bool goes_up =
        Rounding == rounding::nearest ? (part | (whole & 1)) > uint64{1} << 63 : Rounding == rounding::up && part != 0;
    return field + whole + (goes_up ? 1 : 0);
}

} // namespace knightwalk::detail
