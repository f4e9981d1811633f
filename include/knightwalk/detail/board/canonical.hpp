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

[[nodiscard]] constexpr bool comes_before(const leap& a, const leap& b) noexcept {
    return a.rows < b.rows || (a.rows == b.rows && a.columns < b.columns);
}

/// Puts a leap in its place, or adds its weight to the one that is there.
template <size_t Capacity>
constexpr void merge_leap(draft<leap, Capacity>& sorted, const leap& step) noexcept {
    auto& items = unpacked(&sorted.all.items);
    size_t place = sorted.count;
    while (place != 0 && comes_before(step, items[place - 1])) --place;
    if (place != 0 && !comes_before(items[place - 1], step)) {
        items[place - 1].weight += step.weight;
        return;
    }
    for (size_t index = sorted.count; index != place; --index) items[index] = items[index - 1];
    items[place] = step;
    ++sorted.count;
}

template <class Walk>
[[nodiscard]] constexpr auto canonical_leaps(const Walk& walk) noexcept {
    draft<leap, decltype(walk.leaps)::size()> sorted;
    for (const leap& spelled : walk.leaps) merge_leap(sorted, canonical_leap(walk, spelled));
    auto& items = unpacked(&sorted.all.items);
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
            if (!marked[index]) continue;
            sorted.all.items[sorted.count] = {index / walk.columns, index % walk.columns};
            ++sorted.count;
        }
    }
    return sorted;
}

/// The canonical form of a size or a walk, or of a question about one. constant/map_form.hpp has the same for a map.
template <auto Board, bool IsMap = is_map<decltype(Board)>>
struct canonical_form {
    /// What limits::table_leaps and limits::table_blocked count.
    static constexpr size_t listed_leaps = as_walk(Board).leaps.size();
    static constexpr size_t listed_squares = as_walk(Board).blocked.size();

    /// The board must be valid, and within those limits.
    [[nodiscard]] static constexpr auto make() noexcept {
        constexpr auto given = as_walk(Board);
        constexpr auto leaps = canonical_leaps(given);
        constexpr auto blocked = canonical_blocked<squares_of(given)>(given);
        const auto made = knightwalk::walk{given.rows, given.columns, list<leap, leaps.count>{leaps.all.items},
                                           list<square, blocked.count>{blocked.all.items}};
        return with_question<measure_of<decltype(Board)>, lib::remove_cv_t<decltype(made)>>{made};
    }
};

template <auto Board>
inline constexpr auto canonical = canonical_form<Board>::make();

} // namespace knightwalk::detail
