// When the moves that are left can be skipped.
//
// The rule: an attempt stops once every value that is still to be read is negligible, which is below half of the
// reader's least nonzero value. A reader that must tell 0 from such a value makes it go on until the zeros are final.
#pragma once

#include "../round/reader.hpp"

namespace knightwalk::detail {

/// Whether the last move's values are known from the start to be negligible.
[[nodiscard]] constexpr bool vanishes(const move_facts& facts, const needs& reader) noexcept {
    return facts.halvings > static_cast<uint32>(1 - reader.min_exponent);
}

/// The moves to count as work: fewer than were asked for, if an attempt is sure to stop early.
[[nodiscard]] constexpr int32 moves_as_work(const move_facts& facts, const needs& reader) noexcept {
    if (!vanishes(facts, reader)) return facts.moves;
    if (!reader.must_detect_zero) return 0;
    // Each move makes one more cell 0, until the zeros are final.
    return facts.zeros_stay ? smaller(facts.moves, facts.cells - 1) : facts.moves;
}

/// Whether the counts, just after a rescale, prove that every value is negligible.
template <class Total>
[[nodiscard]] constexpr bool all_values_negligible(const count_state<Total>& counts, const needs& reader) noexcept {
    const int32 longest = (counts.limbs - 1) * counts.limb_bits + counts.top_length;
    if (longest + counts.unit() + 1 >= reader.min_exponent) return false;
    // Counts that were rescaled down may be short of the exact ones, so their error has to be small too.
    return reader.rescales == rescale_direction::up || counts.bound.relative() >= least_accuracy ||
           counts.bound.absolute() < reader.min_exponent - 1;
}

template <class Total, class Words>
[[nodiscard]] constexpr int32 count_zeros(const count_state<Total>& counts, const Words& words) noexcept {
    int32 zeros = 0;
    for (int32 cell = 0; cell != counts.cells; ++cell) {
        int32 lane = counts.limbs;
        while (lane != 0 && words[counts.index(lane - 1, cell)] == 0) --lane;
        zeros += lane == 0 ? 1 : 0;
    }
    return zeros;
}

class early_stop {
public:
    [[nodiscard]] constexpr bool values_matter() const noexcept { return matters_ == what_matters::values; }
    [[nodiscard]] constexpr bool is_due() const noexcept { return matters_ == what_matters::nothing; }

    /// Call this once only the last move's values are still to be read.
    template <class Reader>
    constexpr void before_last_reading(const move_facts& facts, const Reader& reader) noexcept {
        if (values_matter() && vanishes(facts, reader.wants)) note_negligible(reader.wants.must_detect_zero);
    }

    template <class Reader, class Total, class Words>
    constexpr void after_rescale(const move_facts& facts, const Reader& reader, const count_state<Total>& counts,
                                 const Words& words) noexcept {
        if (values_matter() && facts.never_rises && all_values_negligible(counts, reader.wants))
            note_negligible(reader.wants.must_detect_zero);
        if (!reader.wants.must_detect_zero || matters_ != what_matters::zeros) return;
        // If zeros stay, and no more cells became 0 between two rescales, none ever will.
        const int32 zeros = count_zeros(counts, words);
        if (zeros == counts.cells || (facts.zeros_stay && zeros == zeros_)) matters_ = what_matters::nothing;
        zeros_ = zeros;
    }

private:
    enum class what_matters : uint8_t { values, zeros, nothing };

    what_matters matters_ = what_matters::values;
    int32 zeros_ = 0; // These are the cells that were 0 when they were last counted.

    constexpr void note_negligible(bool must_detect_zero) noexcept {
        matters_ = must_detect_zero ? what_matters::zeros : what_matters::nothing;
        zeros_ = -1;
    }
};

} // namespace knightwalk::detail
