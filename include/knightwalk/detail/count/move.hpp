// The recurrence. Each row has a value x, and one move is
//
//     x'[row] = sum over the row's terms of weight * x[source] / total weight
//
// For the knight, x starts as 1 on every square and 0 off the board. Each of the 8 leaps is a term of weight 1, whose
// source is the square where the leap lands. After K moves, x is the probability of still being on the board.
//
// On a CPU, walk_rows.hpp and weighted_rows.hpp compute the sum, and this file repeats it. constant/move.hpp has the
// sum in the compiler's form, and counts.hpp has the division.
#pragma once

#include "precision.hpp"

namespace knightwalk::detail {

/// Keeps a compiler from vectorising the loop that computes this sum. It would gather the sources and emulate 64-bit
/// products, which takes twice as long as the scalar loop, and on some CPUs ten times as long.
[[gnu::always_inline]] constexpr void keep_scalar(limb& sum) noexcept {
    if (wide_cpu && !__builtin_is_constant_evaluated()) hide_from_optimiser(sum);
}

/// The counts of an attempt, and the spare lanes that a move writes to.
struct moving_lanes {
    limb* counts;
    limb* spare; ///< Has room for `stride` lanes.
    int32 rows;
    int32 lanes;
    int32 stride;

    /// The stored rows follow the spare lanes.
    [[nodiscard]] constexpr uint64* end_of_spare() const noexcept { return spare + stride * rows; }

    /// Makes moves on `stride` lanes at a time, back and forth between their own words and the spare ones.
    /// move(from, to) makes one move.
    template <class Move>
    constexpr void repeat(int32 moves, const Move& move) const noexcept {
        const int32 length = stride * rows;
        for (limb* words = counts; words != counts + lanes * rows; words += length) {
            limb* from = words;
            limb* to = spare;
            if (moves % 2 != 0) {
                // An odd number of moves starts from a copy, so that it ends where the lanes belong.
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
