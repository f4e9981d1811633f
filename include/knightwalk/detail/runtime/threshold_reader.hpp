// The reader behind max_moves. It holds one cell against an exact threshold after each move, until it falls below.
#pragma once

#include "../../rational.hpp"
#include "../round/claim_reader.hpp"

namespace knightwalk::detail {

struct threshold_reader {
    static constexpr needs wants{.significant_bits = threshold_bits};
    static constexpr error too_large = error::none;
    static constexpr no_shortfall_lane shortfall{};

    const rational* threshold = nullptr;
    int32 met = -1; ///< Every move up to this one is known to meet the threshold, so no later attempt asks again.

    template <class Total, class Out>
    constexpr void begin(const count_state<Total>& /*counts*/, limb* /*words*/, Out& /*out*/) const noexcept {}

    template <class Total, class Out>
    constexpr reading read(const count_state<Total>& counts, limb* words, int32 cell, Out& /*out*/, int32 /*index*/) {
        if (counts.moves <= met) return {};
        if (counts.head_of(words, cell).length == 0) return {verdict::answered};
        const order side = count_and_threshold{counts, words, cell, *threshold}.true_side();
        if (side == order::in_doubt) return {verdict::in_doubt};
        if (side == order::below) return {verdict::answered};
        met = counts.moves;
        return {};
    }
};

} // namespace knightwalk::detail
