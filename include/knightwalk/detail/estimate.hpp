// Rounds from the leading 63 bits of a count alone. That settles nearly every value in a few word operations, and
// narrows the rest to a short range of codes.
#pragma once

#include "../rounding.hpp"
#include "engine.hpp"
#include "format.hpp"

namespace knightwalk::detail {

/// What turns the counts after some move into probabilities.
template <bool Dyadic>
struct scale {
    int32 exponent = 0;
    int32 accuracy = exactly;
    uint64 reciprocal = 0; ///< the leading 64 bits of 1 / denominator, rounded down; 0 if the denominator is 1
    int32 reciprocal_exponent = 0;

    [[nodiscard]] constexpr bool dyadic() const noexcept { return Dyadic || reciprocal == 0; }
};

template <bool Dyadic>
[[nodiscard]] constexpr scale<Dyadic> scale_of(const engine<Dyadic>& counts, limb* words) noexcept {
    scale<Dyadic> made{counts.exponent, counts.accuracy()};
    if (counts.dyadic()) return made;
    // The exact denominator is below (its leading bits + 2) x 2^(width - 63). Divide 2^126 by that, a bit at a time.
    const int32 width = width_of(counts.denominator(words));
    const uint64 divisor = leading_bits(counts.denominator(words), width) + 2;
    uint64 rest = uint64{1} << 62;
    for (int32 count = 0; count != 64; ++count) {
        const bool fits = rest >= divisor - rest;
        rest = fits ? rest - (divisor - rest) : 2 * rest;
        made.reciprocal = made.reciprocal << 1 | (fits ? 1U : 0U);
    }
    made.reciprocal_exponent = 1 - width;
    return made;
}

/// The high word of a product, short by at most 2.
[[nodiscard]] constexpr uint64 high_product(uint64 a, uint64 b) noexcept {
    return (a >> 32) * (b >> 32) + ((a >> 32) * (b & digit_mask) >> 32) + ((a & digit_mask) * (b >> 32) >> 32);
}

/// The right code is from `low` to `high`.
struct code_range {
    uint64 low;
    uint64 high;
};

/// A probability rounds to at most the top code.
///
/// With a denominator of 1, a probability is 1 only if all that it came from were, and a trim drops nothing from a
/// power of two. So a count that says less than 1 means less than 1, however close.
template <class T, rounding Rounding, bool Dyadic>
[[nodiscard]] constexpr code_range capped(code_range range, const scale<Dyadic>& by) noexcept {
    constexpr uint64 top = format<T>::top;
    const bool short_of_one = Rounding == rounding::down && !format<T>::saturates && by.dyadic();
    return {smaller(range.low, top), smaller(range.high, short_of_one && range.low < top ? top - 1 : top)};
}

/// The codes for a value from `low` to `high` units, where a unit is 2^-shift of a code and 2^62 <= low < 2^63, if
/// the shift is outside 1 to 63: the value is below half of code 1, or wider than 62 bits.
template <class T, rounding Rounding>
[[nodiscard]] constexpr code_range extreme_codes(uint64 low, uint64 high, int32 shift) noexcept {
    constexpr uint64 tiny = Rounding == rounding::up ? 1 : 0;
    constexpr uint64 most = ~uint64{0};
    if (shift > 63) return {tiny, Rounding == rounding::nearest && shift == 64 ? 1 : tiny};
    if (format<T>::digits <= 62 || shift < -1) return {most, most};
    return {low << -shift, high > most >> -shift ? most : high << -shift};
}

/// The codes for a count from head to head + tail, times 2^position, where 2^62 <= head < 2^63.
template <class T, rounding Rounding, bool Dyadic>
[[nodiscard]] constexpr code_range estimate(uint64 head, uint64 tail, int32 position,
                                            const scale<Dyadic>& by) noexcept {
    using type = format<T>;
    if (by.accuracy != exactly) tail += by.accuracy < 63 ? ((head + tail) >> by.accuracy) + 1 : 1;
    if (!Dyadic && by.reciprocal != 0) {
        // The reciprocal is short by under 2^-61 + 2^-63 of itself, which is 5 units here, and the product by 3 more.
        // It is below 2^64, so it makes the tail no longer. The product has lost at most two leading bits.
        head = high_product(head, by.reciprocal);
        const int32 lift = __builtin_clzll(head) - 1;
        head <<= lift;
        tail = (tail + 16) << lift;
        position += by.reciprocal_exponent - lift;
        if (tail >> 62 != 0) return {0, type::top};
    }
    // The last bit of the result is bit `shift` of the head. In a float, `binade` is the exponent field less one.
    const int32 least_shift = type::least - by.exponent - position;
    const int32 binade = type::floating && least_shift < 63 - type::digits ? 63 - type::digits - least_shift : 0;
    const int32 shift = least_shift + binade;
    if (shift < 1 || shift > 63) return capped<T, Rounding>(extreme_codes<T, Rounding>(head, head + tail, shift), by);

    // For nearest, a tie goes down at the low end and up at the high end, so it is left to the exact comparison.
    constexpr bool nearest = Rounding == rounding::nearest;
    const uint64 bias = Rounding == rounding::down ? 0 : (uint64{1} << (nearest ? shift - 1 : shift)) - 1;
    const uint64 low = ((head + bias) >> shift) + (static_cast<uint64>(binade) << (type::digits - 1));
    const uint64 high = low + ((((head + bias) & ((uint64{1} << shift) - 1)) + tail + (nearest ? 1 : 0)) >> shift);
    return high < type::top ? code_range{low, high} : capped<T, Rounding>({low, high}, by);
}

} // namespace knightwalk::detail
