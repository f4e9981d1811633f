// The bottom-up recurrence, in doubles, on every square: no folding, no limbs, nothing from the engine.
//
// Its error. Each move takes a square's value through one division, one product and fewer than L sums, all of numbers
// that are not negative, so K moves of L leaps leave it within a factor (1 +- 2^-53)^(K(L + 1)) of the exact one.
// Underflow adds at most L x 2^-1075 a move, and no move enlarges what is already there.
#pragma once

#include "../walk/validate.hpp"

namespace knightwalk::detail {

/// Adds to each square of `next` what one leap brings it: the leap's chance x the value in `now` where it lands.
/// With a `direction` of -1, where it set out from.
template <class Walk, class Layer>
constexpr void add_leap(const Walk& walk, const leap& step, double total, int32 direction, const Layer& now,
                        Layer& next) noexcept {
    if (!can_land(walk, step)) return;
    const double chance = step.weight / total;
    const int32 down = direction * step.rows;
    const int32 right = direction * step.columns;
    const int32 offset = down * walk.columns + right;
    const int32 run = walk.columns - magnitude(right);
    const int32 end = (walk.rows - larger<int32>(down, 0)) * walk.columns;
    for (int32 first = larger<int32>(-down, 0) * walk.columns + larger<int32>(-right, 0); first < end;
         first += walk.columns) {
        for (int32 at = first; at != first + run; ++at) next[at] += chance * now[at + offset];
    }
}

template <class Walk, class Layer>
constexpr void clear_blocked(const Walk& walk, Layer& layer) noexcept {
    for (const square& at : walk.blocked) layer[at.row * walk.columns + at.column] = 0;
}

} // namespace knightwalk::detail
