// One spelling for each walk, so that equal walks share a table.
//
// Leaps are sorted and merged, those that cannot land become one leap of a whole board's height, and the weights
// have no common divisor. Blocked squares are sorted and distinct.
#pragma once

#include "validate.hpp"

namespace knightwalk::detail {

/// A list of which only the first `count` items are in use.
template <class T, size_t Capacity>
struct draft {
    list<T, Capacity> all;
    size_t count = 0;
};

template <class Walk>
[[nodiscard]] constexpr leap canonical_leap(const Walk& walk, const leap& step) noexcept {
    return can_land(walk, step) ? step : leap{walk.rows, 0}.weighted(step.weight);
}

template <class Walk>
[[nodiscard]] constexpr auto canonical_leaps(const Walk& walk) noexcept {
    draft<leap, decltype(walk.leaps)::size()> sorted;
    auto& items = unpacked(&sorted.all.items);
    for (const leap& spelled : walk.leaps) {
        const leap step = canonical_leap(walk, spelled);
        size_t place = sorted.count;
        while (place != 0 && (items[place - 1].rows != step.rows ? items[place - 1].rows > step.rows
                                                                 : items[place - 1].columns > step.columns)) {
            --place;
        }
        if (place != 0 && items[place - 1].rows == step.rows && items[place - 1].columns == step.columns) {
            items[place - 1].weight += step.weight;
        } else {
            for (size_t index = sorted.count++; index != place; --index) items[index] = items[index - 1];
            items[place] = step;
        }
    }
    int32 unit = 0;
    for (size_t index = 0; index != sorted.count; ++index) unit = common_divisor(items[index].weight, unit);
    for (size_t index = 0; index != sorted.count; ++index) items[index].weight /= unit;
    return sorted;
}

/// Sorts through a map of the board, which takes a step or two a square however many are blocked.
template <int64 Squares, class Walk>
[[nodiscard]] constexpr auto canonical_blocked(const Walk& walk) noexcept {
    draft<square, decltype(walk.blocked)::size()> sorted;
    if constexpr (decltype(walk.blocked)::size() != 0) {
        bool marked[static_cast<size_t>(Squares)]{};
        for (const square& at : walk.blocked) marked[at.row * walk.columns + at.column] = true;
        for (int32 index = 0; index != Squares; ++index) {
            if (marked[index]) sorted.all.items[sorted.count++] = {index / walk.columns, index % walk.columns};
        }
    }
    return sorted;
}

/// The canonical form of a valid size or walk, or of a question about one.
template <auto Board>
[[nodiscard]] constexpr auto canonical() noexcept {
    constexpr auto walk = as_walk(Board);
    constexpr auto leaps = canonical_leaps(walk);
    constexpr auto blocked = canonical_blocked<squares_of(walk)>(walk);
    return asking<measure_of<lib::remove_cv_t<decltype(Board)>>>(
        knightwalk::walk{walk.rows, walk.columns, list<leap, leaps.count>{leaps.all.items},
                         list<square, blocked.count>{blocked.all.items}});
}

} // namespace knightwalk::detail
