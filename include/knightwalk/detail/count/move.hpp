// The recurrence. A vector x has a value for each cell, and one move is
//
//     x'[cell] = sum over the slots of weight[slot] x x[source[cell][slot]] / total weight
//
// For the knight, x starts as 1 on every square and 0 off the board, each of the 8 leaps is a slot of weight 1, and its
// source is the square where it lands. After K moves, x is the chance of still being on the board.
//
// This file has the sum, in the form for a CPU; counts.hpp has the division. constant/move.hpp has the compiler's form.
#pragma once

#include "precision.hpp"

namespace knightwalk::detail {

/// How the sources are packed into words: a cell's follow each other, and the next cell's start a new word. Each is the
/// index of its cell's word in a lane.
struct source_packing {
    int32 bits;
    int32 words_per_cell;

    constexpr explicit source_packing(const move_facts& facts) noexcept
        : bits{facts.cells <= 32'768 ? 16 : 32}, words_per_cell{(facts.slot_count * bits + 63) >> 6} {}
};

/// Adds one slot's sources, given as cells, to `packed`, which must have started as 0.
constexpr void pack_sources(const move_facts& facts, int32 stride, int32 slot, const uint64* sources,
                            uint64* packed) noexcept {
    const source_packing packing{facts};
    const int32 shift = (slot * packing.bits & 63) + stride - 1;
    packed += slot * packing.bits >> 6;
    for (int32 cell = 0, end = facts.cells; cell != end; ++cell)
        packed[cell * packing.words_per_cell] |= sources[cell] << shift;
}

/// One move of one lane, whose cells are `stride` words apart.
template <class Weights>
constexpr void move_lane(const limb* from, limb* to, const uint64* packed, const move_facts& facts, int32 stride,
                         Weights weight) noexcept {
    const int32 bits = source_packing{facts}.bits;
    const uint32 mask = ~uint32{0} >> (32 - bits);
    for (int32 cell = 0, cells = facts.cells, slot_count = facts.slot_count; cell != cells; ++cell) {
        limb sum = 0;
        uint64 sources = 0;
        for (int32 slot = 0; slot != slot_count; ++slot) {
            sources = (slot * bits & 63) == 0 ? *packed++ : sources >> bits;
            sum += from[static_cast<uint32>(sources) & mask] * weight(slot);
        }
        to[cell * stride] = sum;
    }
}

/// A cell's source in one slot. Shifts compete with multiplications for the CPU, and loads with loads. So a move with
/// weights is a fifth faster if it loads each source by itself, and one without is faster if it shifts.
template <int32 Bits, bool AllOne>
[[nodiscard]] constexpr uint64 source_in(const uint64* packed, int32 slot) noexcept {
    if (AllOne || __BYTE_ORDER__ != __ORDER_LITTLE_ENDIAN__ || __builtin_is_constant_evaluated())
        return packed[slot * Bits / 64] >> slot * Bits % 64 & ~uint64{0} >> (64 - Bits);
    lib::conditional_t<Bits == 16, uint16_t, uint32> source = 0;
    __builtin_memcpy(&source, reinterpret_cast<const char*>(packed) + slot * Bits / 8, sizeof source);
    return source;
}

/// The same as move_lane for all `Stride` lanes at once, unrolled. Slots that are only padding weigh nothing.
template <int32 Bits, int32 Stride, bool AllOne, int32... Slot>
constexpr void move_unrolled(const limb* __restrict from, limb* __restrict to, const uint64* __restrict packed,
                             int32 cells, const block<limb, 8> weight) noexcept {
    for (const limb* const end = to + Stride * cells; to != end;
         to += Stride, packed += (sizeof...(Slot) * Bits + 63) / 64) {
        const limb* const sources[]{from + source_in<Bits, AllOne>(packed, Slot)...};
        to[0] = (... + (sources[Slot][0] * (AllOne ? 1 : weight.at[Slot])));
        if constexpr (Stride == 2) to[1] = (... + (sources[Slot][1] * (AllOne ? 1 : weight.at[Slot])));
    }
}

using unrolled_move = decltype(&move_unrolled<16, 1, true, 0>);

template <int32 Bits, int32... Slot>
[[nodiscard]] constexpr unrolled_move unrolled_for(int32 stride, const block<limb, 8>& weight) noexcept {
    const bool all_one = (... && (weight.at[Slot] == 1));
    if (stride == 1) return all_one ? move_unrolled<Bits, 1, true, Slot...> : move_unrolled<Bits, 1, false, Slot...>;
    return all_one ? move_unrolled<Bits, 2, true, Slot...> : move_unrolled<Bits, 2, false, Slot...>;
}

/// Makes moves on every lane of the counts, in place. `weight(slot)` gives the weights.
template <class Weights>
struct cpu_mover {
    const move_facts& facts;
    precision width;
    Weights weight;
    const uint64* packed;
    limb* spare; ///< This has room for `stride` lanes.

    constexpr void operator()(limb* words, int32 moves) const noexcept {
        if constexpr (wide_cpu) {
            // Up to 32,768 cells, a walk of up to eight leaps is unrolled. Past that, one of four or eight is.
            const int32 count = facts.slot_count;
            if (source_packing{facts}.bits == 16 ? count <= 8 : count == 4 || count == 8) {
                block<limb, 8> weights{};
                for (int32 slot = 0; slot != count; ++slot) weights.at[slot] = weight(slot);
                const unrolled_move move = unrolled(weights);
                return repeat(words, moves,
                              [&](const limb* from, limb* to) { move(from, to, packed, facts.cells, weights); });
            }
        }
        repeat(words, moves, [this](const limb* from, limb* to) {
            const int32 stride = width.stride();
            for (int32 lane = 0; lane != stride; ++lane)
                move_lane(from + lane, to + lane, packed, facts, stride, weight);
        });
    }

private:
    [[nodiscard]] constexpr unrolled_move unrolled(const block<limb, 8>& weights) const noexcept {
        const int32 count = facts.slot_count;
        const int32 stride = width.stride();
        if (source_packing{facts}.bits == 32) {
            return count == 4 ? unrolled_for<32, 0, 1, 2, 3>(stride, weights)
                              : unrolled_for<32, 0, 1, 2, 3, 4, 5, 6, 7>(stride, weights);
        }
        if (count <= 2) return unrolled_for<16, 0, 1>(stride, weights);
        if (count == 3) return unrolled_for<16, 0, 1, 2>(stride, weights);
        if (count == 4) return unrolled_for<16, 0, 1, 2, 3>(stride, weights);
        return unrolled_for<16, 0, 1, 2, 3, 4, 5, 6, 7>(stride, weights);
    }

    /// Moves `stride` lanes at a time, back and forth between their own words and the spare ones.
    template <class Move>
    constexpr void repeat(limb* words, int32 moves, const Move& move) const noexcept {
        const int32 length = width.stride() * facts.cells;
        for (limb* const end = words + width.lanes() * facts.cells; words != end; words += length) {
            // An odd number of moves starts from a copy, so as to end where the lanes belong.
            for (int32 at = 0, copied = moves % 2 * length; at != copied; ++at) spare[at] = words[at];
            for (int32 left = moves; left != 0; --left)
                move(left % 2 != 0 ? spare : words, left % 2 != 0 ? words : spare);
        }
    }
};

} // namespace knightwalk::detail
