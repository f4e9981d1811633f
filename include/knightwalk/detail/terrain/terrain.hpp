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

    land.total_weight;
    land.leap_count;
    land.slot_count;
    // Each kind's weights sum to the total. The leaps are in order of kind, and the first kind's are in the first
    // slots.
    land.leap_at(index);
    // Each kind's leap in this slot.
    land.leaps_in(index).of(ground_kind);
    // A function from a number to a weight. So many slots come first, and then come the leaps.
    land.weights(index);

    // Those of the candidates that leave the window's squares and the leaps as they are. Blocked squares are marked
    // in mark_words(view) words at `marks`. If that is null, they allow no symmetry.
    land.symmetries_among(candidates, view, marks);
};

/// The words that hold one bit for each square of the window.
[[nodiscard]] constexpr int32 mark_words(const window& view) noexcept {
    return view.rows * view.columns / 64 + 1;
}

} // namespace knightwalk::detail
