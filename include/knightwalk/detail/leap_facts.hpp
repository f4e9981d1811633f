// What the later stages need to know about a walk's leaps.
#pragma once

#include "symmetry.hpp"

namespace knightwalk::detail {

/// The leaps that can land, seen along the rows or along the columns.
struct axis_facts {
    int32 reach = 0;   ///< the longest step
    uint64 spread = 0; ///< the sum of weight x step^2, with a step counted as at most 8: below 2^36
};

struct leap_facts {
    int32 count = 0;
    uint32 total_weight = 0;
    symmetry_set symmetries = 0; ///< on a square board
    bool never_leaves = true;    ///< every leap stays put
    axis_facts down;
    axis_facts across;
};

constexpr void add_step(axis_facts& axis, int32 step, int32 weight) noexcept {
    const int32 counted = smaller<int32>(magnitude(step), 8);
    axis.reach = larger(axis.reach, magnitude(step));
    axis.spread += static_cast<uint64>(int64{weight} * counted * counted);
}

template <class Walk>
[[nodiscard]] constexpr leap_facts facts_of(const Walk& given) noexcept {
    if constexpr (is_size<Walk>) {
        // Worked out by the compiler, which keeps the code below out of firmware. They hold on smaller boards too.
        constexpr leap_facts known = facts_of(walk{Walk::size_where_all_land, Walk::size_where_all_land, knight});
        return known;
    } else {
        leap_facts facts;
        facts.count = static_cast<int32>(given.leaps.size());
        facts.total_weight = static_cast<uint32>(total_weight(given));
        facts.symmetries = leap_symmetries(given);
        for (const leap& step : given.leaps) {
            facts.never_leaves &= step.rows == 0 && step.columns == 0;
            if (!can_land(given, step)) continue;
            add_step(facts.down, step.rows, step.weight);
            add_step(facts.across, step.columns, step.weight);
        }
        return facts;
    }
}

} // namespace knightwalk::detail
