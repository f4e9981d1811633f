// Works out a walk's links in one go, with no chain.
#pragma once

#include "links.hpp"

namespace knightwalk::detail {

/// Orbits under all eight symmetries. With so much of them constant, linking takes half the time.
struct octant {
    static constexpr bool flips_rows = true;
    static constexpr bool flips_columns = true;
    static constexpr bool transposes = true;
    static constexpr symmetry_set others = 0;
    static constexpr int32 slant = 1;
    static constexpr int32 taper = 1;

    int32 rows;
    int32 columns;
    int32 cells;
    int32 width;
};

template <class Walk>
constexpr void link_all(const Walk& given, const survey& found, uint64* links) noexcept {
    const orbits folded = found.folded; // a copy, which no store to the links can change
    square first;
    if (host_shortcuts && is_octant(folded)) {
        link_cells(given, found, octant{folded.rows, folded.columns, folded.cells, folded.width}, 0, folded.cells,
                   first, links);
    } else {
        link_cells(given, found, folded, 0, folded.cells, first, links);
    }
    finish_links(given, found, links);
}

} // namespace knightwalk::detail
