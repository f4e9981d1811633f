// The links of one leap, as cell numbers: what the unrolled kernel takes as template arguments. They are worked out
// beforehand because an argument that takes any arithmetic costs GCC several times as much as one that is only read.
#pragma once

#include "site.hpp"

namespace knightwalk::detail {

template <int32 Cells>
struct sources {
    int32 of[static_cast<std::size_t>(Cells)];
};

/// Past the walk's last leap, every cell reads the one that is always 0.
template <class Site>
[[nodiscard]] constexpr auto find_sources(int32 index) noexcept {
    do_not_fold();
    constexpr survey found = Site::found;
    constexpr orbits folded = found.folded;
    const leap step = index < found.leaps ? Site::given.leaps.items[index] : leap{folded.rows, 0};
    sources<folded.cells> made{};
    for (int32 row = 0, cell = 0; cell != folded.cells; ++row) {
        const uint32 to_row = moved(found, row, step.rows);
        const uint32 to_column = moved(found, first_column(folded, row) - cell, step.columns);
        for (const int32 end = row_end(folded, row, cell); cell != end; cell += 1)
            made.of[cell] = cell_or_nowhere(fixed_orbits<Site>{}, to_row, to_column + static_cast<uint32>(cell));
    }
    if constexpr (Site::given.blocked.size() != 0)
        for_each_blocked_cell(Site::given, found, [&](int32 cell) { made.of[cell] = folded.cells; });
    return made;
}

template <class Site, int32 Leap>
inline constexpr auto sources_of = find_sources<Site>(Leap);

} // namespace knightwalk::detail
