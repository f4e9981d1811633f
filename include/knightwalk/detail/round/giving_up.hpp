// When an attempt has lost so many bits that it should make way for the next. To give up then saves up to 29% of a job
// in double. These are guesses, and no value rests on them. Call them just after a rescale.
#pragma once

#include "reader.hpp"

namespace knightwalk::detail {

/// The bits to spare that make every wanted cell likely to settle. Each might be near a boundary, so more cells take
/// more.
[[nodiscard]] constexpr int32 safe_margin(const selection& wanted) noexcept {
    return bit_length(static_cast<uint32>(wanted.end_cell - wanted.first_cell)) / 2 + 1;
}

/// Whether some wanted cell will probably be left undecided.
template <class Total, class Words>
[[nodiscard]] constexpr bool unlikely_to_settle(const count_state<Total>& counts, const Words& words,
                                                const selection& wanted, const needs& reader) noexcept {
    const int32 margin = safe_margin(wanted);
    if (counts.bound.relative() >= reader.significant_bits + margin) return false;
    if (counts.bound.absolute() <= reader.min_exponent - margin) return false;
    int32 length = 0;
    if (wanted.end_cell - wanted.first_cell == 1) {
        length = counts.head_of(words, wanted.first_cell).length;
        if (length == 0 && reader.rescales == rescale_direction::up) return false;
    }
    return counts.bound.accuracy(length, counts.unit()) < reader.significant_bits + margin;
}

/// If no more than one cell in so many is undecided, they may all be in a small pocket. It is then worth going on.
inline constexpr int32 few_in = 16;

/// Whether more than a few will probably be left undecided, to judge by up to 32 of them. A count of 0 tells nothing.
template <class Total, class Words>
[[nodiscard]] constexpr bool many_are_unlikely(const count_state<Total>& counts, const Words& words,
                                               const selection& wanted, const needs& reader) noexcept {
    const int32 enough = reader.significant_bits + safe_margin(wanted);
    const int32 gap = (wanted.end_cell - wanted.first_cell) / 32 + 1;
    int32 sampled = 0;
    int32 unlikely = 0;
    for (int32 cell = wanted.first_cell; cell < wanted.end_cell; cell += gap) {
        const int32 length = counts.head_of(words, cell).length;
        ++sampled;
        if (length != 0 && counts.bound.accuracy(length, counts.unit()) < enough) ++unlikely;
    }
    return unlikely > sampled / few_in;
}

} // namespace knightwalk::detail
