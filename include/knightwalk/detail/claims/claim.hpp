// A claim compares the true values of some cells with an exact threshold.
//
// A stored value confines the true value to an interval, which nearly always decides the claim. If the threshold is
// inside the interval, the claim is *open* at that cell. A claim's reader then takes the cell's value from a solver,
// which increases its precision until the comparison is decided. The compiler and the command both use these two
// stages.
#pragma once

#include "../number/ratio.hpp"
#include "../round/boundary.hpp"
#include "../round/ties.hpp"

namespace knightwalk::detail {

/// How each value must compare with the threshold.
enum class relation : uint8_t { at_least, above, at_most, below };

/// Whether the threshold is a lower limit, so that low values make the claim false.
[[nodiscard]] constexpr bool is_floor(relation claimed) noexcept {
    return claimed == relation::at_least || claimed == relation::above;
}

enum class judgement : uint8_t { holds, fails, open };

/// The `maximum` of a mean number of moves for unbounded K.
inline constexpr int32 no_maximum = -1;

template <class Digits>
struct claim_terms {
    alignas(uint64) ratio<Digits> threshold;
    relation claimed = relation::at_least;
    bool counts_moves = false;
    int32 maximum = 1; ///< The largest possible value: 1 for a probability, and K for a mean number of moves.

    /// A threshold outside the range of possible values makes the claim trivial, and is probably a mistake.
    [[nodiscard]] constexpr error failure() const {
        const bool is_out_of_range = threshold < 0 || (!counts_moves && threshold > 1);
        return is_out_of_range ? error::threshold_out_of_range : error::none;
    }

    /// `side` is the result of comparing a value with the threshold.
    [[nodiscard]] constexpr judgement judge(order side) const noexcept {
        if (side == order::undecided) return judgement::open;
        const bool takes_equal = claimed == relation::at_least || claimed == relation::at_most;
        const order good = is_floor(claimed) ? order::above : order::below;
        return side == good || (side == order::equal && takes_equal) ? judgement::holds : judgement::fails;
    }
};

/// The interval of true values that round to one encoding.
template <class T, rounding Rounding>
struct stored_interval {
    bool starts_at_zero; ///< The interval has no lower boundary.
    bool has_upper_end;  ///< False for the highest encoding, if every larger value rounds to it too.
    boundary_after<T, Rounding> lower;
    boundary_after<T, Rounding> upper;

    /// A fixed-point type refuses values above its range, unless they are probabilities that may saturate.
    constexpr stored_interval(uint64 encoding, bool counts_moves) noexcept
        : starts_at_zero{encoding == 0},
          has_upper_end{encoding < highest_encoding<T, Rounding>() ||
                        (!value_traits<T>::floating && must_not_saturate(counts_moves, Rounding))},
          lower{encoding == 0 ? 0 : encoding - 1}, upper{encoding} {}
};

/// Judges a claim about a value from its stored encoding alone.
template <class T, rounding Rounding, class Digits>
[[nodiscard]] constexpr judgement judge_stored(const claim_terms<Digits>& claim, uint64 encoding) {
    const stored_interval<T, Rounding> interval{encoding, claim.counts_moves};
    // Compare the threshold with the two ends of the interval, and with the maximum.
    const order against_zero = claim.threshold == 0 ? order::equal : order::above;
    const order against_lower = interval.starts_at_zero ? against_zero : interval.lower.side_of(claim.threshold);
    const order against_upper = interval.has_upper_end ? interval.upper.side_of(claim.threshold) : order::below;
    const int against_maximum = claim.maximum == no_maximum ? -1 : claim.threshold.against(claim.maximum);

    const bool is_inside = (interval.starts_at_zero || interval.lower.is_passed(against_lower)) &&
                           !interval.upper.is_passed(against_upper);
    const bool may_be_below = against_lower == order::above;
    const bool may_be_equal = is_inside && against_maximum <= 0;
    const bool may_be_above = against_upper == order::below && against_maximum < 0;

    const auto may_get = [&](judgement verdict) {
        return (may_be_below && claim.judge(order::below) == verdict) ||
               (may_be_equal && claim.judge(order::equal) == verdict) ||
               (may_be_above && claim.judge(order::above) == verdict);
    };
    if (!may_get(judgement::fails)) return judgement::holds;
    return may_get(judgement::holds) ? judgement::open : judgement::fails;
}

template <class Digits, class ValueDigits>
[[nodiscard]] constexpr judgement judge_exact(const claim_terms<Digits>& claim, const ratio<ValueDigits>& value) {
    const int sign = value.against(claim.threshold);
    if (sign == 0) return claim.judge(order::equal);
    return claim.judge(sign < 0 ? order::below : order::above);
}

/// The cells at which a claim is open, and what a reader has found there. Cells are numbered from the first one that is
/// read.
template <class Digits>
struct open_claim {
    const claim_terms<Digits>* terms = nullptr;
    const uint32* is_open = nullptr; ///< One element for each cell that is read.
    int32 cells = 0;
    int32 failed = -1; ///< The first cell at which the claim was found to be false.

    [[nodiscard]] constexpr bool needs_reading(int32 index) const noexcept { return failed < 0 && is_open[index] != 0; }
};

} // namespace knightwalk::detail
