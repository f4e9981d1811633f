// Where a leap takes a walker, and where a walker came from: the rules of edges, walls and hazards.
//
// Rows and columns are unsigned here, so that no leap overflows, and one comparison finds both edges.
#pragma once

#include "../terrain/terrain.hpp"
#include "folding.hpp"
#include "questions.hpp"

namespace knightwalk::detail {

/// A destination that means the walker's own cell.
inline constexpr uint32 stays_put = ~uint32{0};

/// A folding that is made of constants is passed by value, so that GCC remembers the result of each call.
template <class Folding>
using folding_argument = lib::conditional_t<lib::is_empty_v<Folding>, Folding, const Folding&>;

/// The cell where a leap that aims at this square ends: the square's own, the lost cell, or stays_put.
/// With a wrapping edge, the square may be up to a board's length past the last row or column.
template <class Folding, terrain Land>
[[nodiscard]] constexpr uint32 landing_cell(const Land& land, folding_argument<Folding> folded, uint32 row,
                                            uint32 column) noexcept {
    if (row >= static_cast<uint32>(folded.rows) || column >= static_cast<uint32>(folded.columns)) {
        if (Land::uniform || land.edges == edge::fall) return static_cast<uint32>(folded.cells + lost_cell);
        if (land.edges == edge::bounce) return stays_put;
        if (row >= static_cast<uint32>(folded.rows)) row -= static_cast<uint32>(folded.rows);
        if (column >= static_cast<uint32>(folded.columns)) column -= static_cast<uint32>(folded.columns);
    }
    if constexpr (!Land::uniform) {
        const uint32 kind = land.kind_at(static_cast<int32>(row) * folded.columns + static_cast<int32>(column));
        if (kind < goal_kind) return kind == wall_kind ? stays_put : static_cast<uint32>(folded.cells + lost_cell);
    }
    return static_cast<uint32>(cell_of(folded, static_cast<int32>(row), static_cast<int32>(column)));
}

/// A square from which a leap may have started.
struct origin {
    uint32 kind; ///< A square off the board is a hazard.
    uint32 cell;
};

/// The origin at this square. A wrapping edge is handled as in landing_cell.
template <class Folding, terrain Land>
[[nodiscard]] constexpr origin origin_at(const Land& land, folding_argument<Folding> folded, uint32 row,
                                         uint32 column) noexcept {
    const auto rows = static_cast<uint32>(folded.rows);
    const auto columns = static_cast<uint32>(folded.columns);
    if (land.edges == edge::wrap && row >= rows) row -= rows;
    if (land.edges == edge::wrap && column >= columns) column -= columns;
    if (row >= rows || column >= columns) return {hazard_kind, static_cast<uint32>(folded.cells + lost_cell)};
    return {land.kind_at(static_cast<int32>(row * columns + column)),
            static_cast<uint32>(cell_of(folded, static_cast<int32>(row), static_cast<int32>(column)))};
}

/// The leap that undoes this one. Across a wrapping edge it goes down and right, as every leap does there.
template <terrain Land>
[[nodiscard]] constexpr kind_leap reversed(const Land& land, kind_leap one_leap) noexcept {
    one_leap.rows = (land.edges == edge::wrap ? land.rows : 0) - one_leap.rows;
    one_leap.columns = (land.edges == edge::wrap ? land.columns : 0) - one_leap.columns;
    return one_leap;
}

} // namespace knightwalk::detail
