// One move down the short columns of a small board, where there are no stretches and the CPU waits on its loads.
//
// A leap upward lands where its mirror image landed from a cell further up the column. So a sum that was read for the
// downward leaps waits in a register until the upward ones need it, which saves two loads in five. Registers cannot
// be indexed, so the waits are fixed: 2 rows and 4. The links, and so the sums, are those of the plain loop.
#pragma once

#include "links.hpp"

namespace knightwalk::detail {

/// On a wider triangle, the stretches along its rows do better.
inline constexpr int32 widest_sweep = 48;

/// The columns to sweep; 0 unless the cells are a triangle, and the pairs of links go -2, -1, 1 and 2 rows, mirrored.
template <class Walk>
[[nodiscard]] constexpr int32 columns_to_sweep(const Walk& given, const survey& found) noexcept {
    bool fits = has_eight_equal_leaps(found) && given.blocked.size() == 0 && is_octant(found.folded) &&
                found.folded.width <= widest_sweep;
    for (int32 index = 0; fits && index != 4; ++index) {
        const leap& up = given.leaps.data()[index];
        const leap& down = given.leaps.data()[index ^ 6];
        fits = moved(found, 2 - index / 2, up.rows) == 0 && down.rows == -up.rows && down.columns == up.columns;
    }
    return fits ? found.folded.width : 0;
}

/// A cell's two limbs, as one operand. GCC does not keep them together around a loop by itself.
using limb_vector [[gnu::vector_size(16), gnu::aligned(alignof(limb)), gnu::may_alias]] = limb;

/// A template, so that a unit with only constants does not compile it.
template <class Limb>
void sweep(const Limb* from, Limb* to, const uint64* links, int64 columns) noexcept {
    for (int64 column = 0; column != columns; ++column) {
        int64 cell = column;
        int64 to_next = columns; // each row of the triangle is one shorter than the last
        const auto read = [&](int32 pair) -> limb_vector {
            const uint64 both = links[4 * cell + pair];
            return *reinterpret_cast<const limb_vector*>(from + (both & 0xFFFF'FFFF)) +
                   *reinterpret_cast<const limb_vector*>(from + (both >> 32));
        };
        // Takes the sums for a cell's upward leaps, and leaves those for its downward leaps. False at the diagonal.
        const auto step = [&](limb_vector& one_row, limb_vector& two_rows) {
            const limb_vector upward = one_row + two_rows;
            one_row = read(2);
            two_rows = read(3);
            *reinterpret_cast<limb_vector*>(to + 2 * cell) = upward + one_row + two_rows;
            cell += --to_next;
            return to_next != columns - 1 - column;
        };
        // The first four rows find no sums waiting. They read their own, but for those off the board.
        limb_vector one[2]{};
        limb_vector two[4]{};
        if (step(one[0], two[0]) && step(one[1] = read(1), two[1]) && step(one[0], two[2] = read(0)) &&
            step(one[1], two[3] = read(0))) {
            while (step(one[0], two[0]) && step(one[1], two[1]) && step(one[0], two[2]) && step(one[1], two[3])) {}
        }
    }
}

} // namespace knightwalk::detail
