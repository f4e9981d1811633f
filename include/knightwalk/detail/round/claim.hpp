// A claim holds the true values of some cells against an exact threshold.
//
// A stored value confines the true one to an interval, and that nearly always decides. Where the threshold is inside
// the interval, the claim is *open* at that cell. A claim's reader then takes the cell's value from a solver, which
// keeps more bits until it can tell. The compiler and the command both take these two steps.
#pragma once

#include "../number/ratio.hpp"
#include "boundary.hpp"

namespace knightwalk::detail {

enum class bound_is : uint8_t { least, most };

enum class judgement : uint8_t { holds, fails, open };

/// This is the top of a mean number of moves, for K without end.
inline constexpr int32 no_top = -1;

template <class Digits>
struct claim_terms {
    alignas(uint64) ratio<Digits> threshold;
    bound_is bound = bound_is::least;
    bool counts_moves = false;
    int32 top = 1; ///< No value is above this. It is 1 for a chance, and K for a mean number of moves.

    /// A threshold that no such value could come near says nothing, and is likely to be a slip.
    [[nodiscard]] constexpr error failure() const {
        const bool is_out_of_range = threshold < 0 || (!counts_moves && threshold > 1);
        return is_out_of_range ? error::threshold_out_of_range : error::none;
    }

    /// `side` is where a value is against the threshold.
    [[nodiscard]] constexpr judgement judge(order side) const noexcept {
        if (side == order::in_doubt) return judgement::open;
        const order failing = bound == bound_is::least ? order::below : order::above;
        return side == failing ? judgement::fails : judgement::holds;
    }
};

/// What a stored encoding shows of a claim about the value that was rounded to it.
template <class T, rounding Rounding, class Digits>
[[nodiscard]] constexpr judgement judge_stored(const claim_terms<Digits>& claim, uint64 encoding) {
    // The highest encoding also stands for all that is above it, unless such values are refused.
    const bool takes_all_above = value_traits<T>::floating || (!claim.counts_moves && Rounding != rounding::up);
    const bool has_upper_end = !takes_all_above || encoding < highest_encoding<T, Rounding>();
    const boundary_after<T, Rounding> upper{encoding};
    const boundary_after<T, Rounding> lower{encoding == 0 ? 0 : encoding - 1};

    if (claim.bound == bound_is::least) {
        if (encoding == 0 ? claim.threshold == 0 : lower.side_of(claim.threshold) != order::above)
            return judgement::holds;
        return has_upper_end && upper.is_passed(upper.side_of(claim.threshold)) ? judgement::fails : judgement::open;
    }
    if (has_upper_end && upper.side_of(claim.threshold) != order::below) return judgement::holds;
    if (claim.top != no_top && claim.threshold >= claim.top) return judgement::holds;
    return encoding != 0 && !lower.is_passed(lower.side_of(claim.threshold)) ? judgement::fails : judgement::open;
}

/// The cells at which a claim is open, and what a reader has found there. They are counted from the first that is read.
template <class Digits>
struct open_claim {
    const claim_terms<Digits>* terms = nullptr;
    const uint32* is_open = nullptr; ///< This has an element for each cell that is read.
    int32 cells = 0;
    int32 failed = -1; ///< This is the first cell at which the claim was found to be false.
    bool has_doubt = false;

    [[nodiscard]] constexpr bool needs_reading(int32 index) const noexcept { return failed < 0 && is_open[index] != 0; }

    constexpr void note(int32 index, judgement found) noexcept {
        if (found == judgement::fails) failed = index;
        if (found == judgement::open) has_doubt = true;
    }

    /// Call this after each cell. A doubt waits for the last, since a later cell may show the claim to be false.
    [[nodiscard]] constexpr bool ends_in_doubt(int32 index) noexcept {
        if (index != cells - 1) return false;
        const bool is_in_doubt = has_doubt && failed < 0;
        has_doubt = false;
        return is_in_doubt;
    }
};

} // namespace knightwalk::detail
