// A claim holds the true values of some cells against an exact threshold.
//
// A stored value confines the true one to an interval, and that nearly always decides. Where the threshold is inside
// the interval, the claim is *open* at that cell. A claim's reader then takes the cell's value from a solver, which
// keeps more bits until it can tell. The compiler and the command both go through these two stages.
#pragma once

#include "../number/ratio.hpp"
#include "../round/boundary.hpp"
#include "../round/ties.hpp"

namespace knightwalk::detail {

/// What a claim says of each value, against its threshold.
enum class relation : uint8_t { at_least, above, at_most, below };

/// Whether it is the low values that make such a claim false.
[[nodiscard]] constexpr bool is_floor(relation claimed) noexcept {
    return claimed == relation::at_least || claimed == relation::above;
}

enum class judgement : uint8_t { holds, fails, open };

/// This is the top of a mean number of moves, for K without end.
inline constexpr int32 no_maximum = -1;

template <class Digits>
struct claim_terms {
    alignas(uint64) ratio<Digits> threshold;
    relation claimed = relation::at_least;
    bool counts_moves = false;
    int32 maximum = 1; ///< No value is above this. It is 1 for a chance, and K for a mean number of moves.

    /// A threshold that no such value could come near says nothing, and is likely to be a slip.
    [[nodiscard]] constexpr error failure() const {
        const bool is_out_of_range = threshold < 0 || (!counts_moves && threshold > 1);
        return is_out_of_range ? error::threshold_out_of_range : error::none;
    }

    /// `side` is where a value is against the threshold.
    [[nodiscard]] constexpr judgement judge(order side) const noexcept {
        if (side == order::undecided) return judgement::open;
        const bool takes_equal = claimed == relation::at_least || claimed == relation::at_most;
        const order good = is_floor(claimed) ? order::above : order::below;
        return side == good || (side == order::equal && takes_equal) ? judgement::holds : judgement::fails;
    }
};

/// The values that are stored as one encoding.
template <class T, rounding Rounding>
struct stored_interval {
    bool starts_at_zero; ///< It has no lower boundary.
    bool has_upper_end;  ///< The highest encoding has none if it also stands for all that is above it.
    boundary_after<T, Rounding> lower;
    boundary_after<T, Rounding> upper;

    /// A fixed-point type refuses the values that are past it, unless they are chances that may saturate.
    constexpr stored_interval(uint64 encoding, bool counts_moves) noexcept
        : starts_at_zero{encoding == 0},
          has_upper_end{encoding < highest_encoding<T, Rounding>() ||
                        (!value_traits<T>::floating && must_not_saturate(counts_moves, Rounding))},
          lower{encoding == 0 ? 0 : encoding - 1}, upper{encoding} {}
};

/// What a stored encoding shows of a claim about the value that was rounded to it.
template <class T, rounding Rounding, class Digits>
[[nodiscard]] constexpr judgement judge_stored(const claim_terms<Digits>& claim, uint64 encoding) {
    const stored_interval<T, Rounding> interval{encoding, claim.counts_moves};
    // These are where the threshold is, against the two ends of the interval and against the top.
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

/// The cells at which a claim is open, and what a reader has found there. They are counted from the first that is read.
template <class Digits>
struct open_claim {
    const claim_terms<Digits>* terms = nullptr;
    const uint32* is_open = nullptr; ///< This has an element for each cell that is read.
    int32 cells = 0;
    int32 failed = -1; ///< This is the first cell at which the claim was found to be false.

    [[nodiscard]] constexpr bool needs_reading(int32 index) const noexcept { return failed < 0 && is_open[index] != 0; }
};

} // namespace knightwalk::detail
