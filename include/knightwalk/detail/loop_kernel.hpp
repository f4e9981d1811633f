// One move as a loop over the links: the form for the CPU, and for the compiler when cells are many or moves few.
#pragma once

#include "sweep.hpp"

namespace knightwalk::detail {

/// A kernel makes some moves on every plane of the engine's words, in place. It may overwrite the spare plane.
template <class Walk>
class loop_kernel {
public:
    constexpr loop_kernel(const Walk& given, const survey& found, const uint64* links, limb* words,
                          int32 planes) noexcept
        : words_{words}, spare_{words + planes * plane_words(found.folded.cells)}, links_{links},
          leaps_{given.leaps.data()}, leap_count_{found.leaps}, cells_{found.folded.cells},
          eight_equal_{has_eight_equal_leaps(found)},
          sweep_columns_{host_shortcuts && !__builtin_is_constant_evaluated() ? columns_to_sweep(given, found) : 0} {}

    constexpr void operator()(int32 moves) const noexcept {
        spare_[2 * cells_] = spare_[2 * cells_ + 1] = 0;
        for (limb* plane = words_; plane != spare_; plane += plane_words(cells_)) {
            limb* from = plane;
            limb* to = spare_;
            if (moves % 2 != 0) { // start from the spare plane, so as to end in this one
                copy(from, to, 2 * cells_);
                from = std::exchange(to, from);
            }
            for (int32 left = moves; left != 0; --left) {
                move(from, to);
                from = std::exchange(to, from);
            }
        }
    }

private:
    limb* words_;
    limb* spare_;
    const uint64* links_;
    const leap* leaps_;
    int32 leap_count_;
    int32 cells_;
    bool eight_equal_; // then the sum unrolls, and needs no multiplication
    int32 sweep_columns_;

    static constexpr void copy(const limb* __restrict from, limb* __restrict to, int32 limbs) noexcept {
        for (int32 at = 0; at != limbs; ++at) to[at] = from[at];
    }

    constexpr void move(const limb* from, limb* to) const noexcept {
        if (!is_size<Walk> && !eight_equal_) return gather<false>(from, to, 0, cells_);
        if (!takes_shortcuts()) return gather<true>(from, to, 0, cells_);
        if constexpr (host_shortcuts) {
            if (sweep_columns_ != 0) return sweep(from, to, links_, sweep_columns_);
        }
        const uint64* stretch = links_ + 4 * cells_;
        for (int32 done = 0; done != cells_; ++stretch) {
            const auto begin = static_cast<int32>(*stretch & 0xFFFF'FFFF);
            gather<true>(from, to, done, begin);
            done = static_cast<int32>(*stretch >> 32);
            if (done != begin) slide(from, to + 2 * begin, links_ + 4 * begin, 2 * (done - begin));
        }
    }

    template <bool EightEqual>
    constexpr void gather(const limb* __restrict from, limb* __restrict to, int32 first, int32 last) const noexcept {
        const int32 count = EightEqual ? 8 : leap_count_;
        const uint64* pair = links_ + first * ((count + 1) / 2);
        const limb* const end = to + 2 * last;
        for (to += 2 * first; to != end; to += 2) {
            limb low = 0;
            limb high = 0;
            for (int32 index = 0; index < count; index += 2, ++pair) {
                const limb* const a = from + (*pair & 0xFFFF'FFFF);
                const limb* const b = from + (*pair >> 32);
                const auto a_weight = static_cast<limb>(EightEqual ? 1 : leaps_[index].weight);
                const auto b_weight = static_cast<limb>(EightEqual          ? 1
                                                        : index + 1 < count ? leaps_[index + 1].weight
                                                                            : 0);
                low += a[0] * a_weight + b[0] * b_weight;
                high += a[1] * a_weight + b[1] * b_weight;
            }
            to[0] = low;
            to[1] = high;
        }
    }

    // Along a stretch the links of its first cell serve for all, and the loop vectorises.
    static constexpr void slide(const limb* __restrict from, limb* __restrict to, const uint64* pairs,
                                int32 limbs) noexcept {
        const limb* in[8]{};
        for (int32 index = 0; index != 8; ++index)
            in[index] = from + (pairs[index / 2] >> index % 2 * 32 & 0xFFFF'FFFF);
        for (int32 at = 0; at != limbs; ++at) {
            to[at] = in[0][at] + in[1][at] + in[2][at] + in[3][at] + in[4][at] + in[5][at] + in[6][at] + in[7][at];
        }
    }
};

} // namespace knightwalk::detail
