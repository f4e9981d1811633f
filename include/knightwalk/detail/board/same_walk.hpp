// Whether a walk, however it is spelled, is a given canonical walk. Needs no memory.
#pragma once

#include "canonical.hpp"

namespace knightwalk::detail {

template <class Walk>
[[nodiscard]] constexpr bool is_blocked(const Walk& walk, square wanted) noexcept {
    for (const square& at : walk.blocked) {
        if (at == wanted) return true;
    }
    return false;
}

template <class Walk, class Other>
[[nodiscard]] constexpr bool blocks_all_of(const Walk& whole, const Other& part) noexcept {
    for (const square& wanted : part.blocked) {
        if (!is_blocked(whole, wanted)) return false;
    }
    return true;
}

/// The canonical leaps' chances sum to 1, so if the valid walk `walk` agrees on each of them it has no others.
template <class Canonical, class Walk>
    requires(!is_map<Walk>)
[[nodiscard]] constexpr bool same_board(const Canonical& known, const Walk& walk) noexcept {
    if (known.rows != walk.rows || known.columns != walk.columns) return false;
    const int64 known_total = sum_of_weights(known.leaps);
    const int64 given_total = sum_of_weights(walk.leaps);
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
