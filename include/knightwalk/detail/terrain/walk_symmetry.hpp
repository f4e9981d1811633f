// Finds which symmetries a walk has.
#pragma once

#include "terrain.hpp"

namespace knightwalk::detail {

/// Whether the symmetry takes each leap that can land to another, of equal weight. Leaps may be repeated, in any order.
template <class Walk>
[[nodiscard]] constexpr bool keeps_walk_leaps(const Walk& walk, symmetry which) noexcept {
    for (const leap& one_leap : walk.leaps) {
        if (!can_land(walk, one_leap)) continue;
        const square twin = image(which, {one_leap.rows, one_leap.columns}, {});
        if (!can_land(walk, {twin.row, twin.column})) return false;
        int32 surplus = 0;
        for (const leap& other : walk.leaps) {
            if (other.rows == one_leap.rows && other.columns == one_leap.columns) surplus += other.weight;
            if (other.rows == twin.row && other.columns == twin.column) surplus -= other.weight;
        }
        if (surplus != 0) return false;
    }
    return true;
}

template <class Walk>
constexpr void mark_blocked(const Walk& walk, const window& view, uint64* marks) noexcept {
    for (int32 index = 0, end = mark_words(view); index != end; ++index) marks[index] = 0;
    for (const square& blocked : walk.blocked) {
        const square at = within(view, blocked);
        if (!contains(view, at)) continue;
        const int32 index = at.row * view.columns + at.column;
        marks[index / 64] |= uint64{1} << index % 64;
    }
}

/// Whether the symmetry takes each blocked square in the window to one that is marked.
template <class Walk>
[[nodiscard]] constexpr bool keeps_blocked(const Walk& walk, const window& view, const uint64* marks,
                                           symmetry which) noexcept {
    const square last{view.rows - 1, view.columns - 1};
    for (const square& blocked : walk.blocked) {
        const square at = within(view, blocked);
        if (!contains(view, at)) continue;
        const square twin = image(which, at, last);
        const int32 index = twin.row * view.columns + twin.column;
        if ((marks[index / 64] >> index % 64 & 1U) == 0) return false;
    }
    return true;
}

template <class Walk>
[[nodiscard]] constexpr symmetry_set walk_symmetries(const Walk& walk, symmetry_set candidates, const window& view,
                                                     uint64* marks) noexcept {
    const symmetry_set of_leaps =
        symmetries_where(candidates, [&](symmetry which) { return keeps_walk_leaps(walk, which); });
    if (walk.blocked.size() == 0) return of_leaps;
    if (marks == nullptr) return only_identity;
    mark_blocked(walk, view, marks);
    return symmetries_where(of_leaps, [&](symmetry which) { return keeps_blocked(walk, view, marks, which); });
}

} // namespace knightwalk::detail
