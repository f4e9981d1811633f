// Bounds the difference between the stored counts and the exact ones.
//
// A rescale changes each count by less than one unit, the value of its last bit. Suppose that t rescales have dropped a
// set bit. A move is linear and has no negative weight, so it preserves the sign of an error: counts that were rescaled
// down stay at or below the exact ones, and counts that were rescaled up stay at or above them. There are two bounds on
// the error, and each count uses the tighter one.
//
// The absolute bound. If no unit was worth more than u, the error is below t x u x 2^error_gain (see plan/facts.hpp).
// So an attempt needs only enough bits for its type's smallest nonzero value plus a margin, however small some values
// are.
//
// The relative bound. If every nonzero count kept at least m units, and m >= t, each rescale changed a count by less
// than 1/m of itself. Moves do not increase a relative error, so the error in a count y is below y((1 + 1/m)^t - 1) <=
// y x 2t/m. So values that all shrink together need no more bits than their type's significant bits plus a margin.
#pragma once

#include "../number/natural.hpp"

namespace knightwalk::detail {

/// Exponents are clamped to this, so that none overflows. It is far below the smallest nonzero value of any reader.
inline constexpr int32 least_exponent = -(int32{1} << 30);

/// A count is *lost in its error* if fewer than this many of its leading bits are known to be correct.
inline constexpr int32 least_accuracy = 2;

// "The margins" in ../README.md derives these two.
inline constexpr int32 uncertain_margin = 3;
inline constexpr int32 lost_margin = 5;

struct error_bound {
    int32 shortest = 0; ///< The bit length of m. Once it is 0 or less, the relative bound is no longer used.
    int32 gain = 0;     ///< The plan's error_gain.
    uint32 losses = 0;  ///< t, the number of lossy rescales.
    int32 coarsest = 0; ///< The exponent of u.

    /// Records that each count has just changed by less than a unit, which is worth at most 2^unit.
    constexpr void add_loss(int32 unit) noexcept {
        ++losses;
        coarsest = larger(coarsest, unit);
    }

    /// Every error is below 2^absolute().
    [[nodiscard]] constexpr int32 absolute() const noexcept { return coarsest + bit_length(losses) + gain; }

    /// Every error is at most 2^-relative() of its count. A result below least_accuracy proves nothing, since m may be
    /// below t.
    [[nodiscard]] constexpr int32 relative() const noexcept {
        return losses == 0 ? exactly : shortest - 2 - bit_length(losses);
    }

    /// The number of low bits that the absolute bound leaves uncertain, in a count with this unit().
    [[nodiscard]] constexpr int32 uncertain_bits(int32 unit) const noexcept {
        return absolute() - unit + uncertain_margin;
    }

    /// The exact value of a count that is lost in its error is below 2 to this power.
    [[nodiscard]] constexpr int32 above_lost_counts() const noexcept { return absolute() + lost_margin; }

    /// The number of correct leading bits in a count of `length` bits, by the tighter of the two bounds.
    [[nodiscard]] constexpr int32 accuracy(int32 length, int32 unit) const noexcept {
        return larger(relative(), length - uncertain_bits(unit));
    }
};

} // namespace knightwalk::detail
