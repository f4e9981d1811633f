// Turns a count in hardware floats into a correctly rounded value. It uses only integers, so no rounding mode or
// compiler flag affects it.
#pragma once

#include "../round/boundary.hpp"

namespace knightwalk::detail {

__extension__ using uint128 = unsigned __int128;

/// mantissa x 2^exponent.
struct wide_float {
    uint128 mantissa;
    int64 exponent;
};

/// high + low, truncated to a mantissa of about 126 bits. `high` is positive and normal, and `low` is far smaller.
[[nodiscard]] inline wide_float sum_of_doubles(double high, double low) noexcept {
    constexpr uint64 leading_bit = uint64{1} << 52;
    const auto mantissa_of = [](uint64 bits) { return uint128{(bits & (leading_bit - 1)) | leading_bit}; };
    const auto exponent_of = [](uint64 bits) { return static_cast<int32>(bits >> 52 & 0x7FF) - 1075; };
    const auto high_bits = __builtin_bit_cast(uint64, high);
    const auto low_bits = __builtin_bit_cast(uint64, low);

    wide_float sum{mantissa_of(high_bits) << 73, exponent_of(high_bits) - 73};
    const int32 shift = exponent_of(low_bits) - static_cast<int32>(sum.exponent);
    if (shift <= -53) return sum; // This includes a low of 0.
    const uint128 part = shift >= 0 ? mantissa_of(low_bits) << shift : mantissa_of(low_bits) >> -shift;
    sum.mantissa = low_bits >> 63 != 0 ? sum.mantissa - part : sum.mantissa + part;
    return sum;
}

/// The product's mantissa is short by less than 3.
[[nodiscard]] inline wide_float product_of(const wide_float& a, const wide_float& b) noexcept {
    const uint128 a_high = a.mantissa >> 64;
    const uint128 b_high = b.mantissa >> 64;
    const uint128 first_cross = a_high * static_cast<uint64>(b.mantissa) >> 64;
    const uint128 second_cross = b_high * static_cast<uint64>(a.mantissa) >> 64;
    return {a_high * b_high + first_cross + second_cross, a.exponent + b.exponent + 128};
}

/// The same number with the top bit of its mantissa set.
[[nodiscard]] inline wide_float normalised(const wide_float& number) noexcept {
    const int32 shift = __builtin_clzll(static_cast<uint64>(number.mantissa >> 64));
    return {number.mantissa << shift, number.exponent - shift};
}

/// 1 / base^power, with a relative error below (power + 1) x 2^-120.
[[nodiscard]] inline wide_float reciprocal_power(uint32 base, int32 power) noexcept {
    const wide_float factor = normalised({uint128{base} << 64, -64});
    wide_float total{uint128{1} << 127, -127};
    for (int32 place = bit_length(static_cast<uint32>(power)) - 1; place >= 0; --place) {
        total = normalised(product_of(total, total));
        if ((power >> place & 1) != 0) total = normalised(product_of(total, factor));
    }
    // Long division of 2^253 by a divisor of 127 bits, so that doubling the remainder cannot overflow.
    const uint128 divisor = total.mantissa >> 1;
    uint128 remainder = uint128{1} << 126;
    uint128 result = 0;
    for (int32 step = 0; step != 128; ++step) {
        result <<= 1;
        if (remainder >= divisor) {
            remainder -= divisor;
            result |= 1;
        }
        remainder <<= 1;
    }
    return normalised({result, -253 - (total.exponent + 1)});
}

/// A range that holds a value: (middle +- radius) x 2^exponent. The middle has from 124 to 127 bits.
struct enclosure {
    uint128 middle;
    uint128 radius;
    int64 exponent;
    int64 grain; ///< The value is a multiple of 2^grain in these units, if that is above 0.
};

/// The encodings of both ends of the range, rounded to nearest.
template <class T>
[[nodiscard]] encoding_range rounded_ends(const enclosure& value) noexcept {
    if (value.exponent + 128 < value_traits<T>::min_exponent - 1) return {0, 0};
    uint128 low = value.middle - value.radius;
    uint128 high = value.middle + value.radius;
    if (value.grain > 0 && value.grain < 127) {
        // If only one multiple is in the range, this finds the value exactly, which decides a tie.
        const uint128 below_grain = (uint128{1} << value.grain) - 1;
        low = (low + below_grain) & ~below_grain;
        high &= ~below_grain;
    }
    const auto rounded = [&value](uint128 end) {
        const uint64 sticky_bit = static_cast<uint64>(end) != 0 ? 1 : 0;
        return encode<T, rounding::nearest>(static_cast<uint64>(end >> 64) | sticky_bit,
                                            static_cast<int32>(value.exponent + 64));
    };
    return {rounded(low), rounded(high)};
}

} // namespace knightwalk::detail
