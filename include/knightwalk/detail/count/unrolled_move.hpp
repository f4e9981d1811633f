// The move of move.hpp, unrolled for up to eight slots. On a wide CPU this is 2.8 to 5 times as fast.
#pragma once

#include "sources.hpp"

namespace knightwalk::detail {

enum class weighting : uint8_t { all_one, any };

/// A cell's source in one slot. Shifts compete with multiplications for the CPU, and loads with loads. So a move with
/// weights is a fifth faster if it loads each source by itself, and one without is faster if it shifts.
template <int32 Bits, weighting Weighting>
[[nodiscard]] constexpr uint64 source_in(const uint64* packed, int32 slot) noexcept {
    return Weighting == weighting::all_one ? shifted_source<Bits>(packed, slot) : loaded_source<Bits>(packed, slot);
}

/// One move of `Stride` lanes at once. Slots that are only padding weigh nothing.
template <int32 Bits, int32 Stride, weighting Weighting, int32... Slot>
constexpr void move_unrolled(const limb* __restrict from, limb* __restrict to, const uint64* __restrict packed,
                             int32 cells, const block<limb, 8> weight) noexcept {
    constexpr bool all_one = Weighting == weighting::all_one;
#ifdef __clang__
// Clang would load the sources with gather instructions, which make the move ten times as slow on some CPUs.
#pragma clang loop vectorize(disable)
#endif
    for (const limb* const end = to + Stride * cells; to != end; to += Stride) {
        const limb* const sources[]{from + source_in<Bits, Weighting>(packed, Slot)...};
        to[0] = (... + (sources[Slot][0] * (all_one ? 1 : weight.at[Slot])));
        if constexpr (Stride == 2) to[1] = (... + (sources[Slot][1] * (all_one ? 1 : weight.at[Slot])));
        packed += (sizeof...(Slot) * Bits + 63) / 64;
    }
}

using unrolled_move = decltype(&move_unrolled<16, 1, weighting::any, 0>);

template <int32 Bits, int32... Slot>
[[nodiscard]] constexpr unrolled_move unrolled_with(int32 stride, const block<limb, 8>& weight) noexcept {
    if ((... && (weight.at[Slot] == 1)))
        return stride == 1 ? move_unrolled<Bits, 1, weighting::all_one, Slot...>
                           : move_unrolled<Bits, 2, weighting::all_one, Slot...>;
    return stride == 1 ? move_unrolled<Bits, 1, weighting::any, Slot...>
                       : move_unrolled<Bits, 2, weighting::any, Slot...>;
}

/// A form has to fill as many words as a cell's sources do, so with 32-bit sources it takes no padding.
[[nodiscard]] constexpr bool can_unroll(const move_facts& facts) noexcept {
    if (source_packing{facts}.bits == 16) return facts.slot_count <= 8;
    return facts.slot_count == 4 || facts.slot_count == 8;
}

/// This is a template only so that a program which solves nothing at run time instantiates no form.
template <class Weights>
[[nodiscard]] constexpr unrolled_move unrolled_for(const move_facts& facts, int32 stride,
                                                   const Weights& weights) noexcept {
    const int32 count = facts.slot_count;
    if (source_packing{facts}.bits == 32) {
        if (count == 4) return unrolled_with<32, 0, 1, 2, 3>(stride, weights);
        return unrolled_with<32, 0, 1, 2, 3, 4, 5, 6, 7>(stride, weights);
    }
    if (count <= 2) return unrolled_with<16, 0, 1>(stride, weights);
    if (count == 3) return unrolled_with<16, 0, 1, 2>(stride, weights);
    if (count == 4) return unrolled_with<16, 0, 1, 2, 3>(stride, weights);
    return unrolled_with<16, 0, 1, 2, 3, 4, 5, 6, 7>(stride, weights);
}

} // namespace knightwalk::detail
