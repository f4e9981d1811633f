// Chooses the precision of each attempt: first a guess that is nearly always enough, then more after each undecided
// attempt.
#pragma once

#include "../round/reader.hpp"

namespace knightwalk::detail {

/// Guard bits, so that a first attempt is undecided in about one job in 2^6.
inline constexpr int32 spare_bits = 6;

/// The precision at which the absolute error bound decides every value except a near tie. It covers the type's smallest
/// nonzero value, plus a margin for the rescales and for the number of cells that might be near a boundary.
[[nodiscard]] constexpr int32 absolute_bits(const move_facts& facts, const needs& reader) noexcept {
    return facts.whole_bits + facts.error_gain - reader.min_exponent + bit_length(static_cast<uint32>(facts.moves)) +
           bit_length(static_cast<uint32>(facts.cells)) + spare_bits;
}

/// The same for the relative bound, assuming that the largest value is about `cells` times the smallest, as on an open
/// board.
[[nodiscard]] constexpr int32 relative_bits(const move_facts& facts, const needs& reader) noexcept {
    return reader.significant_bits + bit_length(static_cast<uint32>(facts.moves)) +
           2 * bit_length(static_cast<uint32>(facts.cells)) + spare_bits;
}

/// The preferred precision of an attempt, and the fewest limbs that are worth trying.
struct precision_range {
    precision wanted;
    int32 fewest_limbs = 0;
};

/// Short limbs leave room for longer batches. With two limbs, however, a few more bits cost little and often avoid a
/// second attempt.
inline constexpr int32 least_bits_alone = 32;
inline constexpr int32 least_bits_in_a_pair = 40;

/// A first attempt has one limb or two.
[[nodiscard]] constexpr precision_range first_precision(const move_facts& facts, const needs& reader) noexcept {
    const int32 most = most_limb_bits(facts.inflow);
    const int32 bits = smaller(absolute_bits(facts, reader), relative_bits(facts, reader));
    if (bits <= most) return {{smaller(larger(bits, least_bits_alone), most), 1}, 1};
    return {{smaller(larger<int32>((bits + 1) >> 1, least_bits_in_a_pair), most), 2}, 2};
}

/// Doubles the bits, or triples them once there are many. Only a near tie needs more than absolute_bits.
[[nodiscard]] constexpr int32 bits_after(const precision& tried, const move_facts& facts,
                                         const needs& reader) noexcept {
    const int32 had = tried.limb_bits * tried.limbs;
    const int32 more = had < 256 ? 2 * had : 3 * smaller<int32>(had, int32{1} << 28);
    const int32 enough = absolute_bits(facts, reader);
    return had < enough ? smaller(more, enough) : more;
}

/// Every attempt after the first has the longest limbs, and the shortfall lane if its reader can use one.
[[nodiscard]] constexpr precision_range next_precision(const precision& tried, const move_facts& facts,
                                                       const needs& reader) noexcept {
    const int32 limb_bits = most_limb_bits(facts.inflow);
    const bool gains_anyway = limb_bits > tried.limb_bits || reader.must_detect_maximum != tried.has_shortfall;
    const int32 fewest = gains_anyway ? tried.limbs : tried.limbs + 1;
    const int32 limbs = larger(fewest, quotient(bits_after(tried, facts, reader) + limb_bits - 1, limb_bits));
    return {{limb_bits, limbs, reader.must_detect_maximum}, fewest};
}

/// The precision range of the attempt after `tried`, which has no limbs before the first attempt. No job needs more
/// than exact counts, and those need no shortfall lane.
[[nodiscard]] constexpr precision_range range_after(const precision& tried, const move_facts& facts,
                                                    const needs& reader) noexcept {
    const precision exact = exact_precision(facts);
    if (reader.exact) return {exact, exact.limbs};
    const bool is_first = tried.limbs == 0;
    precision_range range = is_first ? first_precision(facts, reader) : next_precision(tried, facts, reader);
    // A first attempt that already has as many limbs as exact counts need keeps its shorter limbs.
    if (range.wanted.limbs >= exact.limbs + (is_first ? 1 : 0)) range.wanted = exact;
    range.fewest_limbs = smaller(range.fewest_limbs, exact.limbs);
    return range;
}

/// A pair of lanes moves as fast as one lane does, unless a CPU has to multiply them by weights.
template <runner On>
[[nodiscard]] constexpr precision pad_to_pairs(precision kept, const move_facts& facts) noexcept {
    const bool all_weigh_one = wide_cpu && facts.has_unit_weights;
    if (kept.lanes() == 1 || kept.stride<On>() != 1) return kept;
    if (all_weigh_one || On == runner::compiler) ++kept.limbs;
    return kept;
}

/// A CPU that multiplies by weights takes twice as long for two limbs. One longer limb is then quicker, even if it has
/// to be rescaled after every move.
[[nodiscard]] constexpr bool prefers_long_limb(const move_facts& facts, const needs& reader) noexcept {
    const int32 bits = absolute_bits(facts, reader);
    return !reader.exact && !facts.has_unit_weights && bits > most_limb_bits(facts.inflow) &&
           bits <= 64 - bit_length(facts.inflow);
}

struct next_attempt {
    precision kept;
    error failure = error::none; ///< Why no further attempt is possible.
};

/// Removes limbs until `refusal` returns no error, so that the last attempt has the highest precision that fits.
template <class Refusal>
[[nodiscard]] constexpr next_attempt shrink_to_fit(precision kept, const precision_range& range, const needs& reader,
                                                   const Refusal& refusal) noexcept {
    for (;; --kept.limbs) {
        // With fewer limbs the counts are no longer exact, so they need the shortfall lane after all.
        if (reader.must_detect_maximum && kept.limbs < range.wanted.limbs) kept.has_shortfall = true;
        const error failure = refusal(kept);
        if (failure == error::none || kept.limbs <= range.fewest_limbs) return {kept, failure};
    }
}

/// The attempt to make after `tried`. `refusal(precision)` returns an error if the limits or the memory do not allow
/// that precision.
template <runner On, class Refusal>
[[nodiscard]] constexpr next_attempt attempt_after(const precision& tried, const move_facts& facts, const needs& reader,
                                                   const Refusal& refusal) noexcept {
    precision_range range = range_after(tried, facts, reader);
    if (wide_cpu && On == runner::cpu && tried.limbs == 0 && range.wanted.limbs == 2 &&
        prefers_long_limb(facts, reader))
        range = {{absolute_bits(facts, reader), 1}, 1};
    return shrink_to_fit(pad_to_pairs<On>(range.wanted, facts), range, reader, refusal);
}

} // namespace knightwalk::detail
