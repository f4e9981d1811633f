// The move on a walk's rows, whose weights are the same in every row.
#pragma once

#include "move.hpp"
#include "walk_sources.hpp"
#include "weighted_sum.hpp"

namespace knightwalk::detail {

/// One move of one lane, whose rows are `stride` words apart. weight(term) gives the weights.
template <class Weights>
constexpr void move_walk_lane(const limb* from, limb* to, const uint64* packed, const move_facts& facts, int32 stride,
                              Weights weight) noexcept {
    const source_packing packing{facts};
    for (int32 row = 0, rows = facts.cells, length = facts.row_length; row != rows; ++row) {
        weighted_sum sum{facts.inflow};
        for (int32 term = 0; term != length; ++term) {
            const uint32 source =
                packing.bits == 16 ? loaded_source<16>(packed, term) : loaded_source<32>(packed, term);
            sum.add(from[source], weight(term));
        }
        to[row * stride] = sum.total();
        packed += packing.words_per_row;
    }
}

// On a wide CPU the same move is unrolled for up to eight terms, which makes it 2.8 to 5 times as fast.

enum class weighting : uint8_t { all_one, any };

/// Shifts compete with multiplications for the CPU, and loads with loads. So a move with weights is a fifth faster if
/// it loads each source separately, and one without is faster if it shifts.
template <int32 Bits, weighting Weighting>
[[nodiscard]] constexpr uint64 source_in(const uint64* packed, int32 term) noexcept {
    return Weighting == weighting::all_one ? shifted_source<Bits>(packed, term) : loaded_source<Bits>(packed, term);
}

/// One move of `Stride` lanes at once. Terms that are only padding have a weight of 0.
template <int32 Bits, int32 Stride, weighting Weighting, int32... Term>
constexpr void move_unrolled(const limb* __restrict from, limb* __restrict to, const uint64* __restrict packed,
                             int32 rows, const block<limb, 8> weight) noexcept {
    constexpr bool all_one = Weighting == weighting::all_one;
#ifdef __clang__
// Clang would load the sources with gather instructions, which make the move ten times as slow on some CPUs.
#pragma clang loop vectorize(disable)
#endif
    for (const limb* const end = to + Stride * rows; to != end; to += Stride) {
        const limb* const sources[]{from + source_in<Bits, Weighting>(packed, Term)...};
        to[0] = (... + (sources[Term][0] * (all_one ? 1 : weight.at[Term])));
        if constexpr (Stride == 2) to[1] = (... + (sources[Term][1] * (all_one ? 1 : weight.at[Term])));
        packed += (sizeof...(Term) * Bits + 63) / 64;
    }
}

using unrolled_move = decltype(&move_unrolled<16, 1, weighting::any, 0>);

template <int32 Bits, int32... Term>
[[nodiscard]] constexpr unrolled_move unrolled_with(int32 stride, const block<limb, 8>& weight) noexcept {
    if ((... && (weight.at[Term] == 1)))
        return stride == 1 ? move_unrolled<Bits, 1, weighting::all_one, Term...>
                           : move_unrolled<Bits, 2, weighting::all_one, Term...>;
    return stride == 1 ? move_unrolled<Bits, 1, weighting::any, Term...>
                       : move_unrolled<Bits, 2, weighting::any, Term...>;
}

/// An unrolled move must read as many words as a row has, so with 32-bit sources it cannot be padded.
[[nodiscard]] constexpr bool can_unroll(const move_facts& facts) noexcept {
    if (source_packing{facts}.bits == 16) return facts.row_length <= 8;
    return facts.row_length == 4 || facts.row_length == 8;
}

/// A template only so that a program that solves nothing at run time instantiates none of the moves.
template <class Weights>
[[nodiscard]] constexpr unrolled_move unrolled_for(const move_facts& facts, int32 stride,
                                                   const Weights& weights) noexcept {
    const int32 length = facts.row_length;
    if (source_packing{facts}.bits == 32) {
        if (length == 4) return unrolled_with<32, 0, 1, 2, 3>(stride, weights);
        return unrolled_with<32, 0, 1, 2, 3, 4, 5, 6, 7>(stride, weights);
    }
    if (length <= 2) return unrolled_with<16, 0, 1>(stride, weights);
    if (length == 3) return unrolled_with<16, 0, 1, 2>(stride, weights);
    if (length == 4) return unrolled_with<16, 0, 1, 2, 3>(stride, weights);
    return unrolled_with<16, 0, 1, 2, 3, 4, 5, 6, 7>(stride, weights);
}

template <class Weights>
constexpr void move_walk_rows(const moving_lanes& lanes, const move_facts& facts, const uint64* packed, Weights weight,
                              int32 moves) noexcept {
    if constexpr (wide_cpu) {
        if (can_unroll(facts)) {
            block<limb, 8> weights{};
            for (int32 term = 0; term != facts.row_length; ++term) weights.at[term] = weight(term);
            const unrolled_move move = unrolled_for(facts, lanes.stride, weights);
            lanes.repeat(moves, [&](const limb* from, limb* to) { move(from, to, packed, facts.cells, weights); });
            return;
        }
    }
    lanes.repeat(moves, [&](const limb* from, limb* to) {
        for (int32 lane = 0; lane != lanes.stride; ++lane)
            move_walk_lane(from + lane, to + lane, packed, facts, lanes.stride, weight);
    });
}

} // namespace knightwalk::detail
