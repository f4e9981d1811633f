// The reader that compares counts with a claim's threshold.
#pragma once

#include "../../limits.hpp"
#include "../number/heap_digits.hpp"
#include "../round/reader.hpp"
#include "claim.hpp"

namespace knightwalk::detail {

/// A value seldom agrees with a threshold to this many bits, unless the two are equal.
inline constexpr int32 threshold_bits = 32;

/// Compares a count with a threshold p / q, by comparing count x 2^exponent x q with denominator x p.
class count_and_threshold {
public:
    template <class Total, class Digits>
    constexpr count_and_threshold(const count_state<Total>& counts, limb* words, int32 cell,
                                  const ratio<Digits>& threshold)
        : exponent_{counts.exponent} {
        const heap_digits count(counts.copy(words, cell));
        accuracy = counts.bound.accuracy(bit_length(count.number()), counts.unit());
        left_ = product_of(count, threshold.denominator);
        right_ = product_of(heap_digits(counts.denominator(words)), threshold.numerator);
    }

    int32 accuracy = 0;

    /// The comparison for the count as stored, ignoring its error.
    [[nodiscard]] constexpr order kept_side() const noexcept {
        return compare(left_.number(), exponent_, right_.number(), exactly);
    }

    /// The comparison for the true value.
    [[nodiscard]] constexpr order true_side() const noexcept {
        return accuracy < least_accuracy ? order::undecided
                                         : compare(left_.number(), exponent_, right_.number(), accuracy);
    }

private:
    int32 exponent_;
    heap_digits left_;
    heap_digits right_;
};

template <class Digits>
[[nodiscard]] constexpr needs needs_of(const claim_terms<Digits>& claim) {
    const int32 above = bit_length(claim.threshold.numerator.number());
    const int32 below = bit_length(claim.threshold.denominator.number());
    const bool is_zero = above == 0;
    // Rescales go toward the side on which the claim fails, so a count that meets the claim proves that the true value
    // does. However, only upward rescales can distinguish 0 from a tiny value.
    return {.significant_bits = threshold_bits,
            .min_exponent = smaller<int32>(above - below, 0) - threshold_bits,
            .rescales = is_floor(claim.claimed) && !is_zero ? rescale_direction::down : rescale_direction::up,
            .must_detect_zero = is_zero,
            .must_detect_maximum = claim.threshold == claim.maximum,
            .boundary_bits = below,
            .most_bits = int32{limits::exact_bits} + 256};
}

template <class Digits>
struct claim_reader {
    static constexpr error too_large = error::none;

    open_claim<Digits> claim;
    needs wants;
    shortfall_lane shortfall;

    constexpr claim_reader() noexcept = default;
    constexpr explicit claim_reader(const open_claim<Digits>& given) : claim{given}, wants{needs_of(*given.terms)} {}

    template <class Total, class Words, class Out>
    constexpr void begin(const count_state<Total>& /*counts*/, Words& /*words*/, Out& /*out*/) const noexcept {}

    template <class Total, class Words, class Out>
    constexpr reading read(const count_state<Total>& counts, Words& words, int32 cell, Out& /*out*/, int32 index) {
        if (!claim.needs_reading(index)) return {};
        // The copies and comparisons take a few passes, and the two products take one for each digit.
        const int32 long_passes = 6 + claim.terms->threshold.numerator.number().size;
        return {take(judge(counts, words, cell), index), long_passes};
    }

    template <class Out>
    constexpr reading read_known(bool is_one, Out& /*out*/, int32 index) {
        if (!claim.needs_reading(index)) return {};
        const claim_terms<Digits>& terms = *claim.terms;
        const int against_value = terms.threshold.against(is_one ? 1 : 0);
        order side = order::equal;
        if (against_value != 0) side = against_value > 0 ? order::below : order::above;
        return {take(terms.judge(side), index), 1};
    }

private:
    /// One cell at which the claim is false answers it, even if other cells are undecided.
    [[nodiscard]] constexpr verdict take(judgement found, int32 index) noexcept {
        if (found == judgement::holds) return verdict::decided;
        if (found == judgement::open) return verdict::undecided;
        claim.failed = index;
        return verdict::answered;
    }

    template <class Total>
    [[nodiscard]] constexpr judgement judge(const count_state<Total>& counts, limb* words, int32 cell) const {
        const claim_terms<Digits>& terms = *claim.terms;
        if (counts.stopped_early) {
            // Every value is negligible, and so is below any threshold except 0.
            if (terms.threshold != 0) return terms.judge(order::below);
            return terms.judge(counts.head_of(words, cell).length == 0 ? order::equal : order::above);
        }
        const count_and_threshold value{counts, words, cell, terms.threshold};
        const judgement as_kept = terms.judge(value.kept_side());

        // After upward rescales, a count is 0 exactly when its value is 0.
        if (wants.must_detect_zero) return as_kept;

        // A denominator's truncations raise a value, so with them the error of downward rescales is no longer
        // one-sided.
        const bool is_one_sided = wants.rescales == rescale_direction::up || !counts.has_denominator();
        if (is_one_sided && as_kept == judgement::holds) return judgement::holds;
        const tie_facts known{wants.must_detect_maximum ? shortfall.compare(counts, words, cell) : order::undecided,
                              terms.counts_moves && terms.threshold == 1, value.accuracy};
        const order side = side_of_point(known, [&] { return value.true_side(); });
        if (side != order::undecided) return terms.judge(side);

        if (value.accuracy < least_accuracy && wants.rescales == rescale_direction::down) {
            // The count is no larger than its own error. The threshold is above 2^(min_exponent + threshold_bits - 1).
            const bool is_far_below = counts.bound.above_lost_counts() < wants.min_exponent + threshold_bits;
            return is_far_below ? judgement::fails : judgement::open;
        }
        return judgement::open;
    }
};

} // namespace knightwalk::detail
