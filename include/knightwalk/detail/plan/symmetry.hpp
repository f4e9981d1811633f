// Finds which of the eight symmetries of a square a walk really has.
#pragma once

#include "window.hpp"

namespace knightwalk::detail {

/// A symmetry is three choices, made in this order: to transpose, to flip the rows, to flip the columns.
using symmetry = uint32;
inline constexpr symmetry flip_rows = 1;
inline constexpr symmetry flip_columns = 2;
inline constexpr symmetry half_turn = 3;
inline constexpr symmetry transpose = 4;
inline constexpr symmetry quarter_turn = 5;
inline constexpr symmetry anti_transpose = 7;

/// Bit s is set if symmetry s holds.
using symmetry_set = uint32;
inline constexpr symmetry_set only_identity = 0x01;
inline constexpr symmetry_set rectangle_symmetries = 0x0F;
inline constexpr symmetry_set all_symmetries = 0xFF;

[[nodiscard]] constexpr bool has(symmetry_set set, symmetry which) noexcept {
    return (set >> which & 1U) != 0;
}

/// Where a square goes on a board that ends at `last`. With `last` at (0, 0), where a leap goes.
[[nodiscard]] constexpr square image(symmetry which, square at, square last) noexcept {
    const int32 row = (which & transpose) != 0 ? at.column : at.row;
    const int32 column = (which & transpose) != 0 ? at.row : at.column;
    at.row = (which & flip_rows) != 0 ? last.row - row : row;
    at.column = (which & flip_columns) != 0 ? last.column - column : column;
    return at;
}

/// Those of `candidates` that `holds` is true of. A flip and the transpose generate all eight.
template <class Holds>
[[nodiscard]] constexpr symmetry_set symmetries_where(symmetry_set candidates, const Holds& holds) noexcept {
    if (candidates == all_symmetries && holds(flip_rows) && holds(transpose)) return all_symmetries;
    for (symmetry which = 1; which != 8; ++which) {
        if (has(candidates, which) && !holds(which)) candidates &= ~(symmetry_set{1} << which);
    }
    return candidates;
}

/// The symmetries that take each leap that can land to another, of equal weight. Leaps may be repeated, in any order.
template <class Walk>
[[nodiscard]] constexpr symmetry_set leap_symmetries(const Walk& walk) noexcept {
    return symmetries_where(all_symmetries, [&](symmetry which) {
        for (const leap& step : walk.leaps) {
            if (!can_land(walk, step)) continue;
            const square twin = image(which, {step.rows, step.columns}, {});
            if (!can_land(walk, {twin.row, twin.column})) return false;
            int32 surplus = 0;
            for (const leap& other : walk.leaps) {
                surplus += (other.rows == step.rows && other.columns == step.columns ? other.weight : 0) -
                           (other.rows == twin.row && other.columns == twin.column ? other.weight : 0);
            }
            if (surplus != 0) return false;
        }
        return true;
    });
}

/// The words that hold one bit for each square of the window.
[[nodiscard]] constexpr int32 mark_words(const window& view) noexcept {
    return view.rows * view.columns / 64 + 1;
}

/// Those of `candidates` that take blocked squares to blocked squares. Uses mark_words(view) words at `marks`.
template <class Walk>
[[nodiscard]] constexpr symmetry_set blocked_symmetries(const Walk& walk, const window& view, symmetry_set candidates,
                                                        uint64* marks) noexcept {
    for (int32 index = mark_words(view); index-- != 0;) marks[index] = 0;
    for (const square& blocked : walk.blocked) {
        const square at = within(view, blocked);
        if (!contains(view, at)) continue;
        const int32 index = at.row * view.columns + at.column;
        marks[index / 64] |= uint64{1} << index % 64;
    }
    return symmetries_where(candidates, [&](symmetry which) {
        for (const square& blocked : walk.blocked) {
            if (!contains(view, within(view, blocked))) continue;
            const square twin = image(which, within(view, blocked), {view.rows - 1, view.columns - 1});
            const int32 index = twin.row * view.columns + twin.column;
            if ((marks[index / 64] >> index % 64 & 1U) == 0) return false;
        }
        return true;
    });
}

} // namespace knightwalk::detail
