// A terrain is a board in the single form that all later stages read. A size, a walk and a map each have a model of the
// concept, which terrain_of(board, memory) returns. The board's question goes with it, as measure_of<Land>.
#pragma once

#include "../board/leap_order.hpp"
#include "symmetry.hpp"
#include "window.hpp"

namespace knightwalk::detail {

template <class Land>
concept terrain = requires(const Land& land, int32 index, symmetry_set candidates, const window& view, uint64* marks) {
    // Whether the terrain is a walk: every square is ground with the same leaps, apart from a list of blocked squares,
    // and the edge is a hazard. The window and the halvings depend on this, and such a terrain needs no memory.
    Land::uniform;
    // Whether it is the knight on a square board, whose leaps are known at compile time.
    Land::from_size;

    // The board's error. If there is one, no other member may be used.
    land.failure();

    land.rows;
    land.columns;
    land.edges;
    // The kind of the square with this row-major index, unless it is in the list below.
    land.kind_at(index);
    // Squares that are hazards whatever their kind. Each stage deals with them in a pass afterwards.
    land.blocked();
    land.ground_kinds;
    // Whether a wall, a goal or the edge can keep a walker where it is.
    land.holds_walker;
    land.has_goal;

    land.total_weight;
    land.leap_count;
    // The most leaps that one kind of ground has.
    land.most_leaps;
    // The leaps are in order of kind, and each kind's weights sum to the total.
    land.leap_at(index);

    // The candidates that preserve the window's squares and the leaps. Blocked squares are marked in mark_words(view)
    // words at `marks`. If `marks` is null, a board with blocked squares has no symmetry.
    land.symmetries_among(candidates, view, marks);
};

/// The words that hold one bit for each square of the window.
[[nodiscard]] constexpr int32 mark_words(const window& view) noexcept {
    return view.rows * view.columns / 64 + 1;
}

} // namespace knightwalk::detail
