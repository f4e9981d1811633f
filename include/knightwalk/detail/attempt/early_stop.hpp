// When the remaining moves can be skipped.
//
// An attempt stops once every value still to be read is negligible, meaning below half of the reader's smallest nonzero
// value. If the reader must distinguish 0 from such a value, the attempt continues until the set of zero cells is
// final.
#pragma once

#include "../round/reader.hpp"

namespace knightwalk::detail {

/// Whether the last move's values are known from the start to be negligible.
[[nodiscard]] constexpr bool vanishes(const move_facts& facts, const needs& reader) noexcept {
    return facts.halvings > static_cast<uint32>(1 - reader.min_exponent);
}

/// The number of moves that count toward the work limit. It is less than K if an attempt is certain to stop early.
[[nodiscard]] constexpr int32 moves_as_work(const move_facts& facts, const needs& reader) noexcept {
    if (!vanishes(facts, reader)) return facts.moves;
    if (!reader.must_detect_zero) return 0;
    // Until the set of zero cells is final, each move adds at least one cell to it.
    return facts.zeros_stay ? smaller(facts.moves, facts.cells - 1) : facts.moves;
}

/// Whether the counts, just after a rescale, prove that every value is negligible.
template <class Total>
[[nodiscard]] constexpr bool all_values_negligible(const count_state<Total>& counts, const needs& reader) noexcept {
    const int32 longest = (counts.limbs - 1) * counts.limb_bits + counts.top_length;
    if (longest + counts.unit() + 1 >= reader.min_exponent) return false;
    // Counts that were rescaled downward may be less than the exact ones, so their error must be small too.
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
        // If zero cells stay zero, and no cell became 0 between two rescales, no other cell ever will.
        const int32 zeros = count_zeros(counts, words);
        if (zeros == counts.cells || (facts.zeros_stay && zeros == zeros_)) matters_ = what_matters::nothing;
        zeros_ = zeros;
    }

private:
    enum class what_matters : uint8_t { values, zeros, nothing };

    what_matters matters_ = what_matters::values;
    int32 zeros_ = 0; // The number of cells that were 0 at the last check.

    constexpr void note_negligible(bool must_detect_zero) noexcept {
        matters_ = must_detect_zero ? what_matters::zeros : what_matters::nothing;
        zeros_ = -1;
    }
};

} // namespace knightwalk::detail
