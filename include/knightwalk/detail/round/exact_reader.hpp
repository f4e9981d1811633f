// The reader that does not round. It gives each value as a weighted number of walks, divided by a power of the total
// weight.
#pragma once

#include "reader.hpp"

namespace knightwalk::detail {

/// Enough bits for the total weight to the power of the moves, and for any count.
[[nodiscard]] constexpr int64 exact_bits(const move_facts& facts) noexcept {
    return int64{bit_length(facts.total_weight - 1)} * facts.moves + facts.whole_bits + 1;
}

/// Each element of `out` has number(), with room for exact_bits. The denominator is stored first, and then the counts.
struct exact_reader {
    static constexpr needs wants{.exact = true};
    static constexpr error too_large = error::none;
    static constexpr no_shortfall_lane shortfall{};

    /// The elements of `out` with the lowest and the highest count.
    int32 lowest = 1;
    int32 highest = 1;

    template <class Total, class Words, class Out>
    constexpr void begin(const count_state<Total>& counts, Words& words, Out& out) const noexcept {
        copy_bits(out[0].number(), counts.denominator(words), -counts.twos * counts.moves);
    }

    template <class Total, class Words, class Out>
    constexpr reading read(const count_state<Total>& counts, Words& words, int32 cell, Out& out, int32 index) noexcept {
        const natural count = out[index + 1].number();
        copy_bits(count, counts.copy(words, cell), -counts.exponent - counts.twos * counts.moves);
        take_note(out, index + 1);
        return {verdict::decided, 3};
    }

    /// Updates the lowest and the highest with a new element.
    template <class Out>
    constexpr void take_note(Out& out, int32 element) noexcept {
        const natural count = out[element].number();
        if (compare(count, 0, out[lowest].number(), exactly) == order::below) lowest = element;
        if (compare(count, 0, out[highest].number(), exactly) == order::above) highest = element;
    }
};

} // namespace knightwalk::detail
