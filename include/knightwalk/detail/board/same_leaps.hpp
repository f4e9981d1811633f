// Compares leaps as a user wrote them with those of a table, for a lookup in kw::precomputed.
#pragma once

#include "leap_order.hpp"

namespace knightwalk::detail {

/// Whether valid leaps, in any form, are those of one kind of ground. `known` must have a total_weight. A kind's
/// probabilities sum to 1, so leaps that agree on each of its offsets have no others.
template <class Leaps>
[[nodiscard]] constexpr bool are_of_kind(const Leaps& known, view<leap> spelled, uint32 kind) noexcept {
    const int64 total = sum_of_weights(spelled);
    for (int32 index = 0; index != known.leap_count; ++index) {
        const kind_leap wanted = known.leap_at(index);
        if (wanted.kind != kind) continue;
        int64 weight = 0;
        for (const leap& one_leap : spelled) {
            if (same_offset(canonical_leap_on(known, {one_leap.rows, one_leap.columns}), wanted))
                weight += one_leap.weight;
        }
        if (weight * known.total_weight != wanted.weight * total) return false;
    }
    return true;
}

} // namespace knightwalk::detail
