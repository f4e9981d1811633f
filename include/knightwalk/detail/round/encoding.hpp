// A value type, seen as its encodings: the unsigned integers whose bits are its values, in the same order, from 0.
// Working on them keeps floating-point instructions, and so compiler flags and FPU modes, out of every result.
#pragma once

#include "../../fixed_point.hpp"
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
    static constexpr int32 min_exponent = sizeof(T) == 4 ? -149 : -1074; ///< The encoding 1 is 2 to this power.
    static constexpr uint64 one = uint64{2 - min_exponent - significant_bits}
                                  << (significant_bits - 1); ///< This is the encoding of 1.
    static constexpr uint64 largest = ~uint64{0};            ///< No value is too large, since there is infinity.
    /// This is the encoding with an exponent field of all ones, which follows the largest finite one.
    static constexpr uint64 infinity = (uint64{1} << (8 * sizeof(T) - 1)) - (uint64{1} << (significant_bits - 1));
};

template <class Rep, int FractionBits>
struct value_traits<fixed_point<Rep, FractionBits>> {
    using encoding = lib::make_unsigned_t<Rep>;
    using plain = typename fixed_point<Rep, FractionBits>::rep;
    static constexpr bool floating = false;
    static constexpr int32 significant_bits = 8 * int32{sizeof(Rep)} - (lib::is_signed_v<Rep> ? 1 : 0);
    static constexpr bool saturates = FractionBits >= significant_bits;
    static constexpr int32 min_exponent = -FractionBits;
    static constexpr uint64 largest = ~uint64{0} >> (64 - significant_bits);
    /// This is the encoding of 1, or the largest if the type saturates.
    static constexpr uint64 one = saturates ? largest : uint64{1} << FractionBits % 64;
};

/// A plain integer is the likeliest mistake for a value type. It is let in so that it gets an error which says what to
/// write, and it has these traits so that no other errors follow.
template <class T>
    requires lib::is_integral_v<T>
struct value_traits<T> : value_traits<fixed_point<lib::conditional_t<sizeof(T) == 1, uint8_t, T>, 0>> {};

/// double, float or a fixed_point.
template <class T>
concept value_type = requires { value_traits<T>::significant_bits; };

/// True of a value type. Otherwise compilation fails.
template <class T>
constexpr bool accepted_type() noexcept {
    static_assert(!lib::is_integral_v<T>, "knightwalk: an integer is not a value type; write a fixed_point, such as "
                                          "uq8 or fixed_point<uint8_t, 8>, whose raw member is the integer");
    return !lib::is_integral_v<T>;
}

template <class T>
[[nodiscard]] constexpr T decoded(uint64 encoding) noexcept {
    accepted_type<T>();
    return __builtin_bit_cast(T, static_cast<typename value_traits<T>::encoding>(encoding));
}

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
