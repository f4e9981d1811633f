// One move as a loop over the links: the form for the CPU, and for the compiler when cells are many or moves few.
#pragma once

#include "links.hpp"

namespace knightwalk::detail {

/// A kernel makes some moves on one plane, in place. It may overwrite the spare plane.
struct loop_kernel {
    const uint64* links;
    const leap* leaps;
    int32 leap_count;
    int32 cells;
    bool eight_equal; ///< eight leaps of weight 1: the sum unrolls, and needs no multiplication

    template <class Walk>
    constexpr loop_kernel(const Walk& given, const survey& found, const uint64* linked) noexcept
        : links{linked}, leaps{given.leaps.data()}, leap_count{found.leaps}, cells{found.folded.cells},
          eight_equal{found.leaps == 8 && found.total_weight == 8} {}

    template <bool EightEqual>
    constexpr void move(const limb* __restrict from, limb* __restrict to) const noexcept {
        const int32 count = EightEqual ? 8 : leap_count;
        const uint64* pair = links;
        for (const limb* const end = to + 2 * cells; to != end; to += 2) {
            limb low = 0;
            limb high = 0;
            for (int32 index = 0; index < count; index += 2, ++pair) {
                const limb* const a = from + (*pair & 0xFFFF'FFFF);
                const limb* const b = from + (*pair >> 32);
                if constexpr (EightEqual) {
                    low += a[0] + b[0];
                    high += a[1] + b[1];
                } else {
                    const auto a_weight = static_cast<limb>(leaps[index].weight);
                    const auto b_weight = static_cast<limb>(index + 1 < count ? leaps[index + 1].weight : 0);
                    low += a[0] * a_weight + b[0] * b_weight;
                    high += a[1] * a_weight + b[1] * b_weight;
                }
            }
            to[0] = low;
            to[1] = high;
        }
    }

    constexpr void operator()(limb* words, int32 plane, int32 spare, int32 moves) const noexcept {
        limb* from = words + plane;
        limb* to = words + spare;
        to[2 * cells] = to[2 * cells + 1] = 0;
        if (moves % 2 != 0) { // start from the spare plane, so as to end in this one
            for (int32 index = 0, size = 2 * cells; index != size; ++index) to[index] = from[index];
            from = std::exchange(to, from);
        }
        for (; moves != 0; --moves, from = std::exchange(to, from)) {
            if (eight_equal) {
                move<true>(from, to);
            } else {
                move<false>(from, to);
            }
        }
    }
};

} // namespace knightwalk::detail
