// Rounds both ends of a count's error bound, from its leading 63 bits alone. They nearly always round alike, which
// settles the value in a few word operations. If not, they leave a short range of encodings to choose from.
#pragma once

#include "../count/counts.hpp"
#include "../number/word_fractions.hpp"
#include "boundary.hpp"

namespace knightwalk::detail {

/// The leading 64 bits of 1 / denominator, which are short by under 2^-61 + 2^-63 of it.
[[nodiscard]] constexpr uint64 reciprocal_of(natural_view denominator, int32 length) noexcept {
    // The exact denominator is below (its leading bits + 2) x 2^(length - 63).
    return fraction_of(uint64{1} << 62, leading_bits(denominator, length) + 2);
}

/// A count's leading bits are below 2^63. So the reciprocal's error, of 2^-61 + 2^-63, takes less than 7 from their
/// product, even when an error bound has been added to them. The product's own error is less than 3.
inline constexpr uint64 reciprocal_error = 7;
inline constexpr uint64 product_error = 3;

/// The count was trimmed down if it is to be rounded down, and otherwise up. A denominator's losses go up.
/// `reciprocal` is 0 if there is no denominator.
template <class T, rounding Rounding, class Total>
[[nodiscard]] constexpr encoding_range estimate(const count_state<Total>& counts, const count_head& count,
                                                int32 accuracy, uint64 reciprocal) noexcept {
    constexpr bool down = Rounding == rounding::down;
    // The exact value is from low to high, times 2^exponent.
    const int32 exponent = counts.unit() + count.length - 63;
    uint64 low = count.bits;
    uint64 high = count.bits + (count.has_more ? 1 : 0);
    if (accuracy < 2) {
        // The count is lost in its error. A word of all ones is just below 2^64, so this is just below the bound.
        if (down) return {0, encode<T, Rounding>(~uint64{0}, counts.bound.above_lost_counts() - 64)};
        low = 0;
    } else if (accuracy != exactly) {
        const uint64 doubt = (accuracy < 64 ? high >> accuracy : 0) + 1;
        if (down) high += doubt;
        if (!down || counts.has_denominator()) low -= doubt;
    }
    if (!Total::is_power_of_two && reciprocal != 0) {
        high = high_product(high, reciprocal) + reciprocal_error + product_error;
        low = high_product(low, reciprocal);
    }
    return {encode<T, Rounding>(low, exponent), encode<T, Rounding>(high, exponent)};
}

} // namespace knightwalk::detail
