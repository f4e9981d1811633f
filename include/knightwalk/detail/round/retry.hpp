// The precision of each attempt: a guess that is nearly always enough, and more each time that one ends in doubt.
#pragma once

#include "../../error.hpp"
#include "../count/bound.hpp"
#include "../count/precision.hpp"

namespace knightwalk::detail {

/// What a reader needs of the counts. As it is first made, it asks for exact ones.
struct needs {
    int32 digits = -negligible; ///< It tells values apart by this many leading bits,
    int32 least = negligible;   ///< but by no bit below 2^least.
    bool trims_up = true;
    bool zeros = false; ///< It tells 0 from a value that is too small to show.
    bool top = false;   ///< It tells the top value from one just below.
};

/// Bits in hand, so that a first attempt is in doubt about once in 2^6 jobs.
inline constexpr int32 spare_bits = 6;

/// The bits with which the absolute bound settles every value but a near tie: the type's smallest step, and a margin
/// for the trims and for the number of cells that might be near a boundary.
[[nodiscard]] constexpr int32 absolute_bits(const move_facts& facts, const needs& reader) noexcept {
    return facts.whole_bits + facts.error_gain - reader.least + width_of(static_cast<uint32>(facts.moves)) +
           width_of(static_cast<uint32>(facts.cells)) + spare_bits;
}

/// The same for the relative bound, if the largest value is about `cells` times the smallest, as on an open board.
[[nodiscard]] constexpr int32 relative_bits(const move_facts& facts, const needs& reader) noexcept {
    return reader.digits + width_of(static_cast<uint32>(facts.moves)) + 2 * width_of(static_cast<uint32>(facts.cells)) +
           spare_bits;
}

struct next_attempt {
    precision width;
    error failure = error::none; ///< Why there can be none.
};

/// What to try after `tried`, which has no limbs before the first attempt. `refusal(width)` is the error for a width
/// that the limits or the memory do not allow. The last attempt takes the most that they do.
template <class Refusal>
[[nodiscard]] constexpr next_attempt attempt_after(precision tried, const move_facts& facts, const needs& reader,
                                                   const Refusal& refusal) noexcept {
    const precision exact = exact_precision(facts);
    const int32 widest = exact.limb_bits;
    const bool shortfall = tried.limbs != 0 && reader.top;
    const int32 enough = absolute_bits(facts, reader);
    precision width{widest, 0, shortfall};
    int32 fewest = tried.limbs + (tried.limb_bits == widest && tried.shortfall == shortfall ? 1 : 0);
    if (reader.digits == needs{}.digits) {
        fewest = width.limbs = exact.limbs;
    } else if (tried.limbs == 0) {
        // Narrow limbs leave room for longer batches. But once there are two, a few more bits cost little, and often
        // spare a second attempt.
        const int32 bits = smaller(enough, relative_bits(facts, reader));
        fewest = width.limbs = bits <= widest ? 1 : 2;
        width.limb_bits =
            smaller(bits <= widest ? larger<int32>(bits, 32) : larger<int32>((bits + 1) >> 1, 40), widest);
    } else {
        // Twice the bits, or three times once there are many. Only a near tie goes past what the absolute bound needs.
        const int32 had = tried.limb_bits * tried.limbs;
        const int32 bits = had < 256 ? 2 * had : 3 * smaller<int32>(had, int32{1} << 28);
        width.limbs = larger(fewest, quotient((had < enough ? smaller(bits, enough) : bits) + widest - 1, widest));
    }
    if (width.limbs > exact.limbs || (tried.limbs != 0 && width.limbs == exact.limbs)) width = exact;
    fewest = smaller(fewest, exact.limbs);
    // A pair of lanes moves as fast as one lane does, unless a CPU has to multiply them by weights.
    const bool all_weigh_one = wide_cpu && facts.inflow == static_cast<uint32>(facts.slot_count);
    if ((all_weigh_one || __builtin_is_constant_evaluated()) && width.lanes() != 1 && width.stride() == 1)
        ++width.limbs;
    for (;; --width.limbs) {
        if (width.limbs < exact.limbs) width.shortfall = shortfall;
        const error failure = refusal(width);
        if (failure == error::none || width.limbs <= fewest) return {width, failure};
    }
}

} // namespace knightwalk::detail
