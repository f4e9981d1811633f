// What a plan needs to know about a walk's leaps: how far they go, and how quickly they must carry the walker off the
// board.
#pragma once

#include "../terrain/walk_terrain.hpp"

namespace knightwalk::detail {

/// The leaps that can land, seen along the rows or along the columns.
struct axis_summary {
    int32 back = 0;    ///< The longest offset toward row or column 0.
    int32 forth = 0;   ///< The longest offset away from it.
    uint64 spread = 0; ///< The sum of weight x offset^2, with an offset counted as at most 8. It is below 2^37.

    [[nodiscard]] constexpr int32 reach() const noexcept { return larger(back, forth); }
};

struct leap_summary {
    bool never_leaves = true; ///< Every leap stays put.
    axis_summary down;
    axis_summary across;
};

constexpr void add_offset(axis_summary& axis, int32 offset, int32 weight) noexcept {
    const int32 counted = smaller<int32>(magnitude(offset), 8);
    axis.back = larger(axis.back, -offset);
    axis.forth = larger(axis.forth, offset);
    axis.spread += static_cast<uint64>(int64{weight} * counted * counted);
}

template <terrain Land>
[[nodiscard]] constexpr leap_summary summarise(const Land& land) noexcept {
    leap_summary leaps;
    for (const leap& one_leap : land.leaps()) {
        if (one_leap.rows != 0 || one_leap.columns != 0) leaps.never_leaves = false;
        if (!can_land(land, one_leap)) continue;
        add_offset(leaps.down, one_leap.rows, one_leap.weight);
        add_offset(leaps.across, one_leap.columns, one_leap.weight);
    }
    return leaps;
}

/// The compiler evaluates this for the knight, which keeps the code above out of firmware. It is valid for any board
/// size.
template <terrain Land>
inline constexpr leap_summary knight_summary = [] {
    Land where_all_land{};
    where_all_land.rows = 3;
    where_all_land.columns = 3;
    return summarise(where_all_land);
}();

template <terrain Land>
[[nodiscard]] constexpr decltype(auto) summary_of(const Land& land) noexcept {
    if constexpr (Land::from_size) {
        return static_cast<const leap_summary&>(knight_summary<Land>);
    } else {
        return summarise(land);
    }
}

/// A lower bound on how many times the probability of staying within `length` squares along one axis has halved after
/// `moves`. It assumes that every square has the same leaps, and that leaving that range ends the walk.
///
/// Let x be the distance from the edge that the walk drifts away from, and s the mean square of an offset along this
/// axis. Each move adds at least s to the mean of x^2, which ends at most (length + reach)^2; so the mean time to leave
/// is at most T = (length + reach)^2 / s. By Markov's inequality, every 2T moves halve the chance of staying.
/// Counting leaps that cannot land as staying put, or long offsets as shorter, only makes the bound weaker.
[[nodiscard]] constexpr uint32 halvings_along(int32 length, const axis_summary& axis, uint32 total_weight,
                                              int32 moves) noexcept {
    const uint32 extent = static_cast<uint32>(length) + static_cast<uint32>(axis.reach());
    if (extent > 0xFFFF) return 0;
    const uint64 period = uint64{extent * extent} * total_weight; // T x spread, which is below 2^62.
    // The answer is the largest power of two, from 32 on, that is at most moves / 2T. Doubling takes no division.
    uint32 halvings = 0;
    for (uint32 next = 32; next != 1U << 12; next *= 2) {
        if (static_cast<uint32>(moves) / 64 * axis.spread < period) break;
        halvings = next;
        moves /= 2;
    }
    return halvings;
}

/// Either axis gives a bound. The shorter axis along which the walk moves usually gives the better one.
[[nodiscard]] constexpr uint32 halvings_in(const window& view, const leap_summary& leaps, uint32 total_weight,
                                           int32 moves) noexcept {
    const bool down = leaps.across.reach() == 0 || (leaps.down.reach() != 0 && view.rows <= view.columns);
    return halvings_along(down ? view.rows : view.columns, down ? leaps.down : leaps.across, total_weight, moves);
}

} // namespace knightwalk::detail
