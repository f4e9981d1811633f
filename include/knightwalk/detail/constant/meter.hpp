// Measures the work in one checkpoint of an attempt: in steps, which end the checkpoint, and at a price, which can end
// the constant.
#pragma once

#include "census.hpp"
#include "chain.hpp"
#include "move.hpp"
#include "prices.hpp"

namespace knightwalk::detail {

/// The most steps that each kind of work takes; chain.hpp says what a step is. For Clang they are the statements in
/// the loops, where a call adds two. tests/compile/step_costs.sh holds them against both compilers' own counts.
template <int32 Cells, int32 Slots, int32 Lanes, int32 Digits>
struct step_costs {
    /// This is the bookkeeping in attempt::step, around any piece of work.
    static constexpr int32 piece = 100;
    /// A cell's sum is one statement. GCC takes under 12 operations for each slot, and under 32 for the casts.
    static constexpr int32 move = Cells * (Lanes % 2 == 0 ? Lanes / 2 : Lanes) * (2 + Slots * 3 / 8);
    /// A cell takes 12 statements to be measured, and its limbs 3 more each. Each limb but one takes 6 to be shifted.
    static constexpr int32 trim = Cells * (6 + 9 * Lanes);
    /// The estimate takes about 90, and the search for the leading limb 3 for each limb.
    static constexpr int32 value = 100 + 3 * Lanes;
    /// For each digit, a product with a boundary takes 13, and a comparison 15.
    static constexpr int32 long_pass = 100 + 28 * Digits;
};

struct work_tally {
    int64 moves = 0;
    int64 batches = 0;
    int64 trims = 0;
    int64 boards = 0;
    int64 values = 0;
    int64 long_passes = 0;
};

/// The different weights above 1. A count's product with each of those is a number of its own.
template <class Problem>
[[nodiscard]] constexpr int32 different_weights() noexcept {
    const auto weight_of = weights_of<direction_of(Problem::about)>(Problem::land);
    int32 count = 0;
    for (int32 index = 0; index != Problem::job.facts.slot_count; ++index) {
        int32 first = 0;
        while (weight_of(first) != weight_of(index)) ++first;
        if (first == index && weight_of(index) > 1) ++count;
    }
    return count;
}

/// What one move costs, for each cell.
template <class Problem>
[[nodiscard]] constexpr int64 price_of_move(const precision& kept, const census& counts) noexcept {
    if (counts.is_settled) return 0;
    constexpr int32 slot_count = Problem::job.facts.slot_count;
    constexpr int32 terms = padded_slots<Problem>();
    constexpr int32 weights = prices.depends_on_counts ? different_weights<Problem>() : 0;
    constexpr bool only_adds = expands<Problem> && slot_count == 8 && weights == 0;
    const bool has_pairs = kept.stride() == 2;
    int64 sampled = counts.fresh * (slot_count - 1 + weights) * (has_pairs ? prices.fresh_pair : prices.fresh_limb);
    if (has_pairs && !only_adds) sampled += counts.nonzero * terms * prices.pair_product;
    const int64 fixed = prices.cell + terms * (expands<Problem> ? prices.expanded_term : prices.looped_term);
    return (kept.lanes() / kept.stride()) * (fixed + sampled / census::samples);
}

/// What that work costs, in an attempt at this precision, on counts of this kind.
template <class Problem>
[[nodiscard]] constexpr int64 price_of(const work_tally& work, const precision& kept, const census& counts) noexcept {
    constexpr move_facts facts = Problem::job.facts;
    const int64 words = int64{facts.cells} * kept.lanes();
    const int64 carries = work.trims + (kept.limbs == 1 ? 0 : work.boards);
    int64 price = work.batches * prices.batch;
    price += work.moves * facts.cells * price_of_move<Problem>(kept, counts);
    price += carries * words * prices.trimmed_word;
    price += work.trims * words * prices.fresh_trimmed_word * counts.fresh / census::samples;
    price += work.values * prices.value;
    price += work.long_passes * kept.digits() * prices.digit;
    if (!is_power_of_two(facts.total_weight))
        price += work.batches * kept.digits() * prices.digit + work.boards * prices.reciprocal;
    return price;
}

/// A Meter, as attempt.hpp describes.
template <class Problem, int32 Lanes, int32 Digits>
struct constant_meter {
    using cost = step_costs<Problem::job.facts.cells, Problem::job.facts.slot_count, Lanes, Digits>;

    static constexpr int32 most_steps = ration_before(cost::trim);
    static constexpr int32 most_moves = ration / cost::move + 1;
    static constexpr int32 most_values = 3 * ration / cost::value;

    int32 steps = 0;
    work_tally done;

    /// Each batch works through the denominator.
    constexpr void add_moves(int32 moves) noexcept {
        steps += cost::piece + moves * cost::move + cost::long_pass;
        done.moves += moves;
        ++done.batches;
    }

    constexpr void add_trim() noexcept {
        steps += cost::piece + cost::trim;
        ++done.trims;
    }

    /// A board is carried, and its denominator inverted.
    constexpr void add_board() noexcept {
        steps += cost::piece + cost::trim + 3 * cost::long_pass;
        ++done.boards;
    }

    constexpr void add_values(int32 values, int32 long_passes) noexcept {
        steps += cost::piece + values * cost::value + long_passes * cost::long_pass;
        done.values += values;
        done.long_passes += long_passes;
    }
};

} // namespace knightwalk::detail
