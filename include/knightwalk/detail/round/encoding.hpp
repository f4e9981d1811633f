// A value type, seen as its encodings: the unsigned integers that have the same bits as its values, and the same order.
// Working on encodings keeps floating-point instructions, and therefore compiler flags and FPU modes, from affecting
// any result.
#pragma once

#include "../../fixed_point.hpp"
#include "../number/encode.hpp"

namespace knightwalk::detail {

template <class Rep, int FractionBits>
struct value_traits<fixed_point<Rep, FractionBits>> {
    using encoding = lib::make_unsigned_t<Rep>;
    using plain = typename fixed_point<Rep, FractionBits>::rep;
    static constexpr bool floating = false;
    static constexpr int32 significant_bits = 8 * int32{sizeof(Rep)} - (lib::is_signed_v<Rep> ? 1 : 0);
    static constexpr bool saturates = FractionBits >= significant_bits;
    static constexpr int32 min_exponent = -FractionBits;
    static constexpr uint64 largest = ~uint64{0} >> (64 - significant_bits);
    /// The encoding of 1, or the largest encoding if the type saturates.
    static constexpr uint64 one = saturates ? largest : uint64{1} << FractionBits % 64;
};

/// A plain integer is the most likely mistake for a value type. It is accepted here so that it gets an error that says
/// what to write, and it has these traits so that no other errors follow.
template <class T>
    requires lib::is_integral_v<T>
struct value_traits<T> : value_traits<fixed_point<lib::conditional_t<sizeof(T) == 1, uint8_t, T>, 0>> {};

/// double, float or a fixed_point.
template <class T>
concept value_type = requires { value_traits<T>::significant_bits; };

/// Returns true for a value type. For any other type, compilation fails.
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

} // namespace knightwalk::detail
