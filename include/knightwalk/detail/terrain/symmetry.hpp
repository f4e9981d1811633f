// The eight symmetries of a square, and sets of them.
#pragma once

#include "../../walk.hpp"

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

/// The members of `candidates` for which `holds` is true. A flip and the transpose generate all eight symmetries.
template <class Holds>
[[nodiscard]] constexpr symmetry_set symmetries_where(symmetry_set candidates, const Holds& holds) noexcept {
    if (candidates == all_symmetries && holds(flip_rows) && holds(transpose)) return all_symmetries;
    for (symmetry which = 1; which != 8; ++which) {
        if (has(candidates, which) && !holds(which)) candidates &= ~(symmetry_set{1} << which);
    }
    return candidates;
}

} // namespace knightwalk::detail
