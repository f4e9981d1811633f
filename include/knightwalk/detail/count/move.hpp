// The recurrence. Each cell has a value x, and one move is
//
//     x'[cell] = sum over the slots of weight[slot] x x[source[cell][slot]] / total weight
//
// For the knight, x starts as 1 on every square and 0 off the board, each of the 8 leaps is a slot of weight 1, and its
// source is the square where it lands. After K moves, x is the chance of still being on the board.
//
// This file has the sum, in the form for a CPU; counts.hpp has the division. constant/move.hpp has the compiler's form.
#pragma once

#include "unrolled_move.hpp"
#include "weighted_sum.hpp"

namespace knightwalk::detail {

/// One move of one lane, whose cells are `stride` words apart.
template <class Weights>
constexpr void move_lane(const limb* from, limb* to, const uint64* packed, const move_facts& facts, int32 stride,
                         Weights weight) noexcept {
    const source_packing packing{facts};
    for (int32 cell = 0, cells = facts.cells, slot_count = facts.slot_count; cell != cells; ++cell) {
        weighted_sum sum{facts.inflow};
        for (int32 slot = 0; slot != slot_count; ++slot) {
            const uint32 source =
                packing.bits == 16 ? loaded_source<16>(packed, slot) : loaded_source<32>(packed, slot);
            sum.add(from[source], weight(slot));
        }
        to[cell * stride] = sum.total();
        packed += packing.words_per_cell;
    }
}

/// Makes moves on every lane of the counts, from stored sources. `weight(slot)` gives the weights.
template <class Weights>
struct stored_mover {
    const move_facts& facts;
    limb* counts;
    int32 lanes;
    int32 stride;
    Weights weight;
    const uint64* packed;
    limb* spare; ///< This has room for `stride` lanes.

    constexpr void operator()(int32 moves) const noexcept {
        if constexpr (wide_cpu) {
            if (can_unroll(facts)) {
                block<limb, 8> weights{};
                for (int32 slot = 0; slot != facts.slot_count; ++slot) weights.at[slot] = weight(slot);
                const unrolled_move move = unrolled_for(facts, stride, weights);
                return repeat(moves, [&](const limb* from, limb* to) { move(from, to, packed, facts.cells, weights); });
            }
        }
        repeat(moves, [this](const limb* from, limb* to) {
            for (int32 lane = 0; lane != stride; ++lane)
                move_lane(from + lane, to + lane, packed, facts, stride, weight);
        });
    }

private:
    /// Moves `stride` lanes at a time, back and forth between their own words and the spare ones.
    template <class Move>
    constexpr void repeat(int32 moves, const Move& move) const noexcept {
        const int32 length = stride * facts.cells;
        for (limb* words = counts; words != counts + lanes * facts.cells; words += length) {
            limb* from = words;
            limb* to = spare;
            if (moves % 2 != 0) {
                // An odd number of moves starts from a copy, so as to end where the lanes belong.
                for (int32 at = 0; at != length; ++at) spare[at] = words[at];
                from = spare;
                to = words;
            }
            for (int32 made = 0; made != moves; ++made) {
                move(from, to);
                limb* const spent = from;
                from = to;
                to = spent;
            }
        }
    }
};

} // namespace knightwalk::detail
