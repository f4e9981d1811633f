// Rounds both ends of a count's error bound, from its leading 63 bits alone. They nearly always round alike, which
// settles the value in a few word operations. If not, they leave a short range of encodings to choose from.
#pragma once

#include "../../rounding.hpp"
#include "../count/counts.hpp"
#include "encoding.hpp"

namespace knightwalk::detail {

/// The encoding of mantissa x 2^exponent, rounded; all ones if it has more than 64 bits. The mantissa is 0, or has at
/// least as many bits as a floating-point T.
template <class T, rounding Rounding>
[[nodiscard]] constexpr uint64 encode(uint64 mantissa, int32 exponent) noexcept {
    using type = value_traits<T>;
    if (mantissa == 0) return 0;
    // The result's last bit is bit `shift` of the mantissa. In a float, `binade` is the exponent field less one.
    const int32 width = 64 - __builtin_clzll(mantissa);
    const int32 above = exponent + width - type::digits - type::least;
    const int32 binade = type::floating && above > 0 ? above : 0;
    const int32 shift = type::least + binade - exponent;
    if (shift > 64) return Rounding == rounding::up ? 1 : 0;
    if (shift <= 0 && !type::floating) return width - shift > 64 ? ~uint64{0} : mantissa << -shift;
    const uint64 whole = shift <= 0 ? mantissa << -shift : mantissa >> 1 >> (shift - 1);
    const uint64 part = shift <= 0 ? 0 : mantissa << (64 - shift);
    const bool next =
        Rounding == rounding::nearest ? (part | (whole & 1)) > uint64{1} << 63 : Rounding == rounding::up && part != 0;
    return (static_cast<uint64>(binade) << (type::digits - 1)) + whole + (next ? 1 : 0);
}

/// The leading 64 bits of 1 / denominator, which are short by under 2^-61 + 2^-63 of it.
[[nodiscard]] constexpr uint64 reciprocal_of(natural_view denominator, int32 width) noexcept {
    // The exact denominator is below (its leading bits + 2) x 2^(width - 63). Divide 2^126 by that, a bit at a time.
    const uint64 divisor = leading_bits(denominator, width) + 2;
    uint64 reciprocal = 0;
    uint64 rest = uint64{1} << 62;
    for (int32 count = 0; count != 64; ++count) {
        const bool fits = rest >= divisor - rest;
        rest = fits ? rest - (divisor - rest) : 2 * rest;
        reciprocal = reciprocal << 1 | (fits ? 1U : 0U);
    }
    return reciprocal;
}

/// The high word of a product, short by less than 3.
[[nodiscard]] constexpr uint64 high_product(uint64 a, uint64 b) noexcept {
    return (a >> 32) * (b >> 32) + ((a >> 32) * (b & digit_mask) >> 32) + ((a & digit_mask) * (b >> 32) >> 32);
}

struct encoding_range {
    uint64 low, high; ///< The right encoding is one of these, or between them.
};

/// The count was trimmed down if it is to be rounded down, and otherwise up. A denominator's losses go up.
template <class T, rounding Rounding, bool Dyadic>
[[nodiscard]] constexpr encoding_range estimate(const counts<Dyadic>& vector, const count_head& count, int32 accuracy,
                                                uint64 reciprocal) noexcept {
    constexpr bool down = Rounding == rounding::down;
    // The exact value is from low to high, times 2^exponent.
    const int32 exponent = vector.unit() + count.width - 63;
    uint64 low = count.head;
    uint64 high = count.head + (count.more ? 1 : 0);
    if (accuracy < 2) {
        // The count is lost in its error, so the two together are below 2^(absolute + 5).
        if (down) return {0, encode<T, Rounding>(~uint64{0}, vector.bound.absolute() + 5 - 64)};
        low = 0;
    } else if (accuracy != exactly) {
        const uint64 doubt = (accuracy < 64 ? high >> accuracy : 0) + 1;
        if (down) high += doubt;
        if (!down || !vector.dyadic()) low -= doubt;
    }
    if (!Dyadic && reciprocal != 0) {
        // The reciprocal's error comes to under 7 here, and the product's to under 3.
        high = high_product(high, reciprocal) + 10;
        low = high_product(low, reciprocal);
    }
    return {encode<T, Rounding>(low, exponent), encode<T, Rounding>(high, exponent)};
}

} // namespace knightwalk::detail
