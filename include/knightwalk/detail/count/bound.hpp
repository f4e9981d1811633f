// How far the counts that are kept can be from the exact ones.
//
// A rescale changes each count by less than one unit, the value of its last bit. Say that t rescales have lost a set
// bit. A move is linear and has no negative weight, so it carries each change along without turning its sign: counts
// that were rescaled down stay at or below the exact ones, and counts that were rescaled up stay at or above them.
// There are two bounds on the gap, and each count uses the tighter.
//
// The absolute bound. If no unit was worth more than u, the error is below t x u x 2^error_gain, by the plan's fact.
// So an attempt need keep no more bits than its type's least nonzero value and a margin, however small some values are.
//
// The relative bound. If every nonzero count kept at least m units, and m >= t, each rescale changed a count by less
// than 1/m of itself. Moves keep such a proportion, so the error in a count y is below y((1 + 1/m)^t - 1) <= y x 2t/m.
// So values that all shrink together need no more bits than their type's significant bits and a margin.
#pragma once

#include "../number/natural.hpp"

namespace knightwalk::detail {

/// No exponent goes lower than this, so none overflows. It is far below the least nonzero value of any reader.
inline constexpr int32 least_exponent = -(int32{1} << 30);

/// A count is *lost in its error* if fewer than so many of its leading bits are known to be right.
inline constexpr int32 least_accuracy = 2;

// "The margins" in ../README.md derives these two.
inline constexpr int32 uncertain_margin = 3;
inline constexpr int32 lost_margin = 5;

struct error_bound {
    int32 shortest = 0; ///< This is the bit length of m. Once it is 0 or less, the relative bound is given up.
    int32 gain = 0;     ///< This is the plan's error_gain.
    uint32 losses = 0;  ///< This is t.
    int32 coarsest = 0; ///< This is the exponent of u.

    /// Each count has just changed by less than a unit, which is worth at most 2^unit.
    constexpr void add_loss(int32 unit) noexcept {
        ++losses;
        coarsest = larger(coarsest, unit);
    }

    /// Every error is below 2^absolute().
    [[nodiscard]] constexpr int32 absolute() const noexcept { return coarsest + bit_length(losses) + gain; }

    /// Every error is at most 2^-relative() of its count. Below least_accuracy that proves nothing, since m may be
    /// below t.
    [[nodiscard]] constexpr int32 relative() const noexcept {
        return losses == 0 ? exactly : shortest - 2 - bit_length(losses);
    }

    /// By the absolute bound, a count with this unit() has its leading bits right, all but this many.
    [[nodiscard]] constexpr int32 uncertain_bits(int32 unit) const noexcept {
        return absolute() - unit + uncertain_margin;
    }

    /// The exact value of a count that is lost in its error is below 2 to this power.
    [[nodiscard]] constexpr int32 above_lost_counts() const noexcept { return absolute() + lost_margin; }

    /// The same as relative(), but by the tighter bound, for a count of `length` bits.
    [[nodiscard]] constexpr int32 accuracy(int32 length, int32 unit) const noexcept {
        return larger(relative(), length - uncertain_bits(unit));
    }
};

} // namespace knightwalk::detail
