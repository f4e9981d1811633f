// The reader behind max_moves. It holds one cell against an exact threshold after each move, until it falls below.
#pragma once

#include "../../rational.hpp"
#include "../round/reader.hpp"

namespace knightwalk::detail {

struct threshold_reader {
    /// A threshold has no smallest step. One move's chance seldom agrees with it to 32 bits.
    static constexpr needs wants{.significant_bits = 32};
    static constexpr error too_large = error::none;
    static constexpr no_shortfall_lane shortfall{};

    const rational* threshold = nullptr;
    int32 met = -1; ///< Every move up to this one is known to meet the threshold, so no later attempt asks again.

    template <class Total, class Out>
    constexpr void begin(const count_state<Total>& /*counts*/, limb* /*words*/, Out& /*out*/) const noexcept {}

    /// For a threshold p / q, this is count x 2^exponent x q against denominator x p.
    template <class Total, class Out>
    constexpr reading read(const count_state<Total>& counts, limb* words, int32 cell, Out& /*out*/, int32 /*index*/) {
        if (counts.moves <= met) return {};
        const natural count = counts.copy(words, cell);
        if (bit_length(count) == 0) return {verdict::answered};
        const int32 accuracy = counts.bound.accuracy(bit_length(count), counts.unit());
        const heap_digits left = product_of(threshold->denominator, heap_digits(count));
        const heap_digits right = product_of(threshold->numerator, heap_digits(counts.denominator(words)));
        const order side =
            accuracy < 2 ? order::in_doubt : compare(left.number(), counts.exponent, right.number(), accuracy);
        if (side == order::in_doubt) return {verdict::in_doubt};
        if (side == order::below) return {verdict::answered};
        met = counts.moves;
        return {};
    }
};

} // namespace knightwalk::detail
