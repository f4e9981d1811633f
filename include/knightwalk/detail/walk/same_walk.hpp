// Whether a walk, however it is spelled, is a given canonical walk. Needs no memory.
#pragma once

#include "canonical.hpp"

namespace knightwalk::detail {

template <class Walk, class Other>
[[nodiscard]] constexpr bool blocks_all_of(const Walk& whole, const Other& part) noexcept {
    for (const square& wanted : part.blocked) {
        bool found = false;
        for (const square& at : whole.blocked) found = found || at == wanted;
        if (!found) return false;
    }
    return true;
}

/// The canonical leaps' chances sum to 1, so if the valid walk `walk` agrees on each of them it has no others.
template <class Canonical, class Walk>
    requires(!is_map<Walk>)
[[nodiscard]] constexpr bool same_walk(const Canonical& known, const Walk& walk) noexcept {
    if (known.rows != walk.rows || known.columns != walk.columns) return false;
    const int64 known_total = total_weight(known);
    const int64 given_total = total_weight(walk);
    for (const leap& wanted : known.leaps) {
        int64 weight = 0;
        for (const leap& spelled : walk.leaps) {
            const leap step = canonical_leap(walk, spelled);
            if (step.rows == wanted.rows && step.columns == wanted.columns) weight += step.weight;
        }
        if (weight * known_total != wanted.weight * given_total) return false;
    }
    return blocks_all_of(known, walk) && blocks_all_of(walk, known);
}

} // namespace knightwalk::detail
