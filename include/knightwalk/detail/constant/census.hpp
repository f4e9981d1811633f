// What a move costs GCC depends on the counts. It stores each distinct integer once, adds a 0 for nothing, and answers
// a repeated call from memory. So this looks at a few counts now and then, to see which kind they are. One look says
// little, but a constant that is dear enough to be refused has hundreds.
#pragma once

#include "../count/precision.hpp"

namespace knightwalk::detail {

/// What one look has found.
struct census {
    static constexpr int32 samples = 4;

    int32 nonzero = 0;       ///< So many samples were in a pair of words that is not 0.
    int32 fresh = 0;         ///< So many had changed, to a value that no word near them has.
    bool is_settled = false; ///< No count had changed.
};

class census_taker {
public:
    census latest;

    /// Call this just after a trim, when settled counts are the same as after any other. There must be an even number
    /// of words, of which the lanes are the first `word_count`.
    template <class Words>
    constexpr void look(const Words& words, int32 word_count) noexcept {
        latest = {};
        for (limb& before : unpacked(&before_)) {
            const int32 at = place(taken_, word_count);
            if ((words[at] | words[at ^ 1]) != 0) ++latest.nonzero;
            if (words[at] != before && is_first_of_its_value(words, at)) ++latest.fresh;
            before = words[place(taken_ + census::samples, word_count)];
            ++taken_;
        }
        if (latest.fresh != 0) return;
        limb sum = 0;
        for (int32 at = 0; at != word_count; ++at) sum += words[at];
        latest.is_settled = sum == last_sum_;
        last_sum_ = sum;
    }

private:
    uint32 taken_ = 0;
    /// These are the words that the next look will take, as they were at the last one.
    alignas(limb) limb before_[census::samples]{};
    limb last_sum_ = 0;

    /// Multiples of the golden ratio spread evenly over the words, however many there are.
    [[nodiscard]] static constexpr int32 place(uint32 sample, int32 word_count) noexcept {
        const uint32 fraction = sample * uint32{0x9E37'79B9};
        return static_cast<int32>(uint64{fraction} * static_cast<uint32>(word_count) >> 32);
    }

    /// Equal counts come from the evenness of a board, so they are near each other: in the same row, or in the last.
    template <class Words>
    [[nodiscard]] static constexpr bool is_first_of_its_value(const Words& words, int32 at) noexcept {
        const limb value = words[at];
        const int32 first = larger<int32>(0, at - 400);
        int32 other = at - 1;
        while (other >= first && words[other] != value) --other;
        return other < first;
    }
};

} // namespace knightwalk::detail
