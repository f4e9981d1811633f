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
    const double chance = static_cast<double>(step.weight) / total;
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
constexpr void clear_blocked(const Walk& walk, Layer& layer, double value = 0) noexcept {
    for (const square& at : walk.blocked) layer[at.row * walk.columns + at.column] = value;
}

/// The values of the squares that end a walk, and the value of ground before any move.
struct fixed_values {
    double lost, goal, ground;

    constexpr fixed_values(measure asked, bool forwards) noexcept
        : lost{asked == measure::risk ? 1.0 : 0.0}, goal{asked == measure::stay || asked == measure::reach ? 1.0 : 0.0},
          ground{asked == measure::stay && !forwards ? 1.0 : 0.0} {}
};

/// The textbook DP for a walk, in the pieces that check_table rations. map_textbook.hpp has the same for a map.
template <class Walk, bool Map = is_map<Walk>>
struct textbook {
    static constexpr int32 leaps(const Walk& walk) noexcept { return static_cast<int32>(walk.leaps.size()); }
    /// The statements that a piece takes for each square.
    static constexpr int32 cost = measure_of<Walk> == measure::risk ? 4 : 2;

    template <class Layer>
    static constexpr void add(const Walk& walk, int32 index, bool forwards, const Layer& now, Layer& next) noexcept {
        const leap step = walk.leaps.items[index];
        const auto total = static_cast<double>(total_weight(walk));
        add_leap(walk, step, total, forwards ? -1 : 1, now, next);
        for (int32 row = 0, at = 0; measure_of<Walk> == measure::risk && row != walk.rows; ++row) {
            const bool off = row + step.rows < 0 || row + step.rows >= walk.rows;
            for (int32 column = step.columns, end = column + walk.columns; column != end; ++column)
                next[at++] += off || column < 0 || column >= walk.columns ? step.weight / total : 0;
        }
    }

    /// Gives the squares that end a walk their values.
    template <class Layer>
    static constexpr void finish(const Walk& walk, bool forwards, const Layer& /*now*/, Layer& next) noexcept {
        clear_blocked(walk, next, fixed_values{measure_of<Walk>, forwards}.lost);
    }
};

} // namespace knightwalk::detail
