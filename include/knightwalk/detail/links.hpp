// The links say, for each cell and leap, which cell's count to add. They are offsets into a plane, two to a word.
// A leap that leaves the board, and every leap of a blocked cell, links to the cell that is always 0.
//
// After the links come the stretches: ranges of cells in which each links just one cell further on than the one
// before, as in the middle of a row. Each is a word, first | last << 32, and an empty one at the end closes the list.
#pragma once

#include "layout.hpp"

namespace knightwalk::detail {

[[nodiscard]] constexpr int32 link_pairs(const survey& found) noexcept {
    return (found.leaps + 1) >> 1;
}

/// Eight leaps of weight 1. Only such a walk has stretches.
[[nodiscard]] constexpr bool has_eight_equal_leaps(const survey& found) noexcept {
    return found.leaps == 8 && found.total_weight == 8;
}

inline constexpr int32 shortest_stretch = 16;

[[nodiscard]] constexpr int64 link_words(const survey& found) noexcept {
    return int64{found.folded.cells} * link_pairs(found) + (found.folded.cells / shortest_stretch + 1);
}

template <class Walk, class Visit>
constexpr void for_each_blocked_cell(const Walk& given, const survey& found, Visit visit) noexcept {
    for (const square& blocked : given.blocked) {
        const square at = within(found.view, blocked);
        if (contains(found.view, at)) visit(cell_of(found.folded, at.row, at.column));
    }
}

/// The cell of a square, or the one that is always 0. In unsigned arithmetic no leap overflows, and one comparison
/// finds both edges. The orbits are a copy, so that GCC remembers each result when they are constants.
template <class Orbits>
[[nodiscard]] constexpr int32 cell_or_nowhere(Orbits folded, uint32 row, uint32 column) noexcept {
    return row < static_cast<uint32>(folded.rows) && column < static_cast<uint32>(folded.columns)
               ? cell_of(folded, static_cast<int32>(row), static_cast<int32>(column))
               : folded.cells;
}

/// The chance of staying comes from where a leap lands; the chance of arriving, from where it set out.
[[nodiscard]] constexpr uint32 moved(const survey& found, int32 index, int32 step) noexcept {
    const uint32 direction = found.about == subject::distribution ? ~uint32{0} : 1;
    return static_cast<uint32>(index) + direction * static_cast<uint32>(step);
}

/// Links the cells from `first` up to `last`. `at` is the first square of cell `first`, and ends as that of `last`.
template <class Walk, class Orbits, class Links>
constexpr void link_cells(const Walk& given, const survey& found, const Orbits& folded, int32 first, int32 last,
                          square& at, Links& links) noexcept {
    const int32 count = is_size<Walk> ? 8 : found.leaps;
    const int32 pairs = (count + 1) >> 1;
    const auto nowhere = 2 * static_cast<uint64>(folded.cells);
    const auto link = [&](const leap& step) {
        return 2 * static_cast<uint64>(
                       cell_or_nowhere(folded, moved(found, at.row, step.rows), moved(found, at.column, step.columns)));
    };
    const leap* const leaps = given.leaps.data();
    for (int32 cell = first; cell != last; ++cell, next_cell(found.folded, at)) {
        for (int32 index = 0; index < count; index += 2) {
            links[cell * pairs + index / 2] =
                link(leaps[index]) | (index + 1 < count ? link(leaps[index + 1]) : nowhere) << 32;
        }
    }
}

/// Returns the end of the list.
constexpr uint64* find_stretches(int32 cells, int32 pairs, const uint64* links, uint64* stretch) noexcept {
    constexpr uint64 one_cell_on = uint64{2} << 32 | 2;
    for (int32 first = 0, cell = 1; cell <= cells; ++cell) {
        int32 at = cell * pairs;
        while (cell != cells && at != (cell + 1) * pairs && links[at] == links[at - pairs] + one_cell_on) ++at;
        if (at == (cell + 1) * pairs) continue;
        if (cell - first >= shortest_stretch) *stretch++ = static_cast<uint64>(int64{cell} << 32 | first);
        first = cell;
    }
    return stretch;
}

/// The last step, once every cell is linked.
template <class Walk>
constexpr void finish_links(const Walk& given, const survey& found, uint64* links) noexcept {
    const auto nowhere = 2 * static_cast<uint64>(found.folded.cells);
    const int32 pairs = link_pairs(found);
    for_each_blocked_cell(given, found, [&](int32 cell) {
        for (int32 at = cell * pairs; at != (cell + 1) * pairs; ++at) links[at] = nowhere << 32 | nowhere;
    });
    const int32 cells = found.folded.cells;
    uint64* end = links + cells * pairs;
    if (has_eight_equal_leaps(found) && found.folded.width >= shortest_stretch && takes_shortcuts())
        end = find_stretches(cells, pairs, links, end);
    *end = static_cast<uint64>(int64{cells} << 32 | cells);
}

} // namespace knightwalk::detail
