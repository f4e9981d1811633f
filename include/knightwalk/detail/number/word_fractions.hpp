// Products and quotients of words that represent fractions: a word w of W bits means w x 2^-W.
#pragma once

#include "natural.hpp"

namespace knightwalk::detail {

/// The high word of a product, too small by less than 3.
[[nodiscard]] constexpr uint64 high_product(uint64 a, uint64 b) noexcept {
    return (a >> 32) * (b >> 32) + ((a >> 32) * (b & digit_mask) >> 32) + ((a & digit_mask) * (b >> 32) >> 32);
}

/// The fraction rest / divisor, truncated, for rest < divisor. It is found one bit at a time.
template <class Word>
[[nodiscard]] constexpr Word fraction_of(Word rest, Word divisor) noexcept {
    Word bits = 0;
    for (int32 count = 0; count != 8 * int32{sizeof(Word)}; ++count) {
        const bool fits = rest >= divisor - rest;
        rest = fits ? rest - (divisor - rest) : 2 * rest;
        bits = bits << 1 | (fits ? 1U : 0U);
    }
    return bits;
}

} // namespace knightwalk::detail
