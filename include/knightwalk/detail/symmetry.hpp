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

/// The symmetries that take each leap that can land to another, of equal weight. Leaps may be repeated, in any order.
template <class Walk>
[[nodiscard]] constexpr symmetry_set leap_symmetries(const Walk& given) noexcept {
    const auto holds = [&](symmetry which) {
        for (const leap& step : given.leaps) {
            if (!can_land(given, step)) continue;
            const square twin = image(which, {step.rows, step.columns}, {});
            if (!can_land(given, {twin.row, twin.column})) return false;
            int32 surplus = 0;
            for (const leap& other : given.leaps) {
                surplus += (other.rows == step.rows && other.columns == step.columns ? other.weight : 0) -
                           (other.rows == twin.row && other.columns == twin.column ? other.weight : 0);
            }
            if (surplus != 0) return false;
        }
        return true;
    };
    if (holds(flip_rows) && holds(transpose)) return all_symmetries; // these two generate the rest
    symmetry_set found = only_identity;
    for (symmetry which = 1; which != 8; ++which) found |= holds(which) ? symmetry_set{1} << which : 0;
    return found;
}

/// The symmetries that leave a square of the window where it is.
[[nodiscard]] constexpr symmetry_set square_symmetries(const window& view, square at) noexcept {
    symmetry_set found = only_identity;
    for (symmetry which = 1; which != 8; ++which) {
        found |= image(which, at, {view.rows - 1, view.columns - 1}) == at ? symmetry_set{1} << which : 0;
    }
    return found;
}

/// Words in a map of the window with one bit for each square.
[[nodiscard]] constexpr int32 map_words(const window& view) noexcept {
    return view.rows * view.columns / 64 + 1;
}

/// Those of `candidates` that take blocked squares to blocked squares. Uses map_words(view) words at `map`.
template <class Walk>
[[nodiscard]] constexpr symmetry_set blocked_symmetries(const Walk& given, const window& view, symmetry_set candidates,
                                                        uint64* map) noexcept {
    for (int32 index = map_words(view); index-- != 0;) map[index] = 0;
    for (const square& blocked : given.blocked) {
        const square at = within(view, blocked);
        if (!contains(view, at)) continue;
        const int32 index = at.row * view.columns + at.column;
        map[index / 64] |= uint64{1} << index % 64;
    }
    const square last{view.rows - 1, view.columns - 1};
    for (const square& blocked : given.blocked) {
        const square at = within(view, blocked);
        if (!contains(view, at)) continue;
        for (symmetry which = 1; candidates >> which != 0; ++which) {
            if (!has(candidates, which)) continue;
            const square twin = image(which, at, last);
            const int32 index = twin.row * view.columns + twin.column;
            if ((map[index / 64] >> index % 64 & 1U) == 0) candidates &= ~(symmetry_set{1} << which);
        }
    }
    return candidates;
}

} // namespace knightwalk::detail
