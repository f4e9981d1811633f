// A terrain is a board in the one form that all later stages read. A size, a walk and a map each have a model of it,
// which terrain_of(board, memory) gives. The question that was put to the board goes with it, as measure_of<Land>.
#pragma once

#include "../board/leap_order.hpp"
#include "symmetry.hpp"
#include "window.hpp"

namespace knightwalk::detail {

template <class Land>
concept terrain = requires(const Land& land, int32 index, symmetry_set candidates, const window& view, uint64* marks) {
    // Whether every square is ground with the same leaps, but for a list of blocked ones, and the edge falls. The
    // window and the halvings rest on this, and such a terrain takes no memory.
    Land::uniform;
    // Whether it is the knight on a square board, whose leaps are known when the program is built.
    Land::from_size;

    // What is wrong with the board. If anything is, nothing else may be read.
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

    // Those of the candidates that leave the window's squares and the leaps as they are. Blocked squares are marked
    // in mark_words(view) words at `marks`. If that is null, they allow no symmetry.
    land.symmetries_among(candidates, view, marks);
};

/// The words that hold one bit for each square of the window.
[[nodiscard]] constexpr int32 mark_words(const window& view) noexcept {
    return view.rows * view.columns / 64 + 1;
}

} // namespace knightwalk::detail
