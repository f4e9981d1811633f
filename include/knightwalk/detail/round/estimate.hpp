// Rounds both ends of a count's error interval, using only its leading 63 bits. The two ends nearly always round to the
// same encoding, which decides the value in a few word operations. Otherwise they leave a short range of candidates.
#pragma once

#include "../count/counts.hpp"
#include "../number/word_fractions.hpp"
#include "boundary.hpp"

namespace knightwalk::detail {

/// The leading 64 bits of 1 / denominator. The result is too small by a relative error of under 2^-61 + 2^-63.
[[nodiscard]] constexpr uint64 reciprocal_of(natural_view denominator, int32 length) noexcept {
    // The exact denominator is below (its leading bits + 2) x 2^(length - 63).
    return fraction_of(uint64{1} << 62, leading_bits(denominator, length) + 2);
}

/// The most by which a product with the reciprocal can be too small, in units of its last bit. "The margins" in
/// ../README.md derives these constants.
inline constexpr uint64 reciprocal_error = 7;
inline constexpr uint64 product_error = 3;

/// The range for an attempt that stopped early, since every value was too small to show.
template <rounding Rounding>
[[nodiscard]] constexpr encoding_range negligible_range(const count_head& count) noexcept {
    const uint64 encoding = Rounding == rounding::up && count.length != 0 ? 1 : 0;
    return {encoding, encoding};
}

/// The range of encodings that the error bound allows. Rescales went down if the rounding is down, and otherwise up. A
/// denominator's truncations always raise the value. `reciprocal` is 0 if there is no denominator.
template <class T, rounding Rounding, class Total>
[[nodiscard]] constexpr encoding_range estimate(const count_state<Total>& counts, const count_head& count,
                                                int32 accuracy, uint64 reciprocal) noexcept {
    constexpr bool down = Rounding == rounding::down;
    if (counts.stopped_early) return negligible_range<Rounding>(count);
    // Downward rescales may have reduced a nonzero count to 0, so this case comes first. A word of all ones is just
    // below 2^64, so the range ends just below the bound.
    if (down && accuracy < least_accuracy)
        return {0, encode<T, Rounding>(~uint64{0}, counts.bound.above_lost_counts() - 64)};
    if (count.length == 0) return {0, 0};

    // The exact value is from low to high, times 2^exponent.
    const int32 exponent = counts.unit() + count.length - 63;
    uint64 low = count.bits;
    uint64 high = count.bits + (count.has_more ? 1 : 0);
    if (accuracy < least_accuracy) {
        low = 0;
    } else if (accuracy != exactly) {
        const uint64 margin = (accuracy < 64 ? high >> accuracy : 0) + 1;
        if (down) high += margin;
        if (!down || counts.has_denominator()) low -= margin;
    }
    if (!Total::is_power_of_two && reciprocal != 0) {
        high = high_product(high, reciprocal) + reciprocal_error + product_error;
        low = high_product(low, reciprocal);
    }
    const uint64 lowest = encode<T, Rounding>(low, exponent);
    // A count that was rescaled upward is 0 only if its value is 0. This count is not, so it cannot round up to 0.
    return {Rounding == rounding::up && lowest == 0 ? 1 : lowest, encode<T, Rounding>(high, exponent)};
}

} // namespace knightwalk::detail
