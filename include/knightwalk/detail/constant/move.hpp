// The sum in count/move.hpp, in the form for the compiler. This file holds the tricks that an evaluator's cost forces.
//
// An evaluator pays for each statement, call and store, and far less for arithmetic. So a cell's sum is one expression
// with constant weights. Where there are moves enough to pay for it, the sources become template arguments too, and a
// whole move is one pack expansion, which takes two thirds of the time.
#pragma once

#include "../count/precision.hpp"
#include "chain.hpp"
#include "problem.hpp"

namespace knightwalk::detail {

// Two lanes that add as one operand. The headroom keeps a carry from crossing between them, so their order within it
// does not matter. Clang has a 128-bit integer under this spelling on every target; 32-bit GCC has only a complex one.
#if defined(__SIZEOF_INT128__) || defined(__clang__)
using limb_pair [[gnu::mode(TI)]] = unsigned;
#else
__extension__ using limb_pair = __complex__ unsigned long long;
#endif
static_assert(sizeof(limb_pair) == 2 * sizeof(limb));

/// Each slot is an evaluation of its own. One past the last has no weight, so its sources do not matter.
template <class Problem, int32 Slot>
inline constexpr block<uint32, Problem::job.facts.cells> sources_in = [] {
    do_not_fold();
    block<uint32, Problem::job.facts.cells> sources{};
    if (Slot < Problem::job.facts.slots)
        write_sources(Problem::walk, Problem::job, fixed_folding<Problem>{}, Slot, sources.at);
    return sources;
}();

template <int32... Index>
using indices = std::integer_sequence<int32, Index...>;

/// A slot's weight and its sources. A template argument is cheaper to evaluate than a constant is to read.
template <unsigned long long Weight, uint32... Source>
struct slot {};

template <class Problem, int32 Slot, int32... Cell>
auto slot_of(indices<Cell...>)
    -> slot<(Slot < Problem::job.facts.slots ? weights_of(Problem::walk, Problem::job.facts)(Slot) : 0),
            sources_in<Problem, Slot>.at[Cell]...>;

// `Lanes`, here and below, is a block with a limb or a pair of limbs for each cell.
template <class Problem, class Lanes, int32... Slot, unsigned long long... Weight>
constexpr Lanes move_in_a_loop(Lanes x, int32 moves, indices<Slot...>, slot<Weight>...) noexcept {
    for (constexpr int32 cells = Problem::job.facts.cells; moves != 0; --moves) {
        Lanes next{};
        for (int32 cell = 0; cell != cells; ++cell)
            next.at[cell] = (... + (x.at[sources_in<Problem, Slot>.at[cell]] * Weight));
        x = next;
    }
    return x;
}

// Packs cannot nest, so each slot has its own, and there is a form for four slots and a form for eight.
template <class Lanes, auto Wa, auto Wb, auto Wc, auto Wd, uint32... Sa, uint32... Sb, uint32... Sc, uint32... Sd>
constexpr Lanes move_expanded(Lanes x, int32 moves, slot<Wa, Sa...>, slot<Wb, Sb...>, slot<Wc, Sc...>,
                              slot<Wd, Sd...>) noexcept {
    for (; moves != 0; --moves) x = Lanes{{(x.at[Sa] * Wa + x.at[Sb] * Wb + x.at[Sc] * Wc + x.at[Sd] * Wd)...}};
    return x;
}

template <class Lanes, auto Wa, auto Wb, auto Wc, auto Wd, auto We, auto Wf, auto Wg, auto Wh, uint32... Sa,
          uint32... Sb, uint32... Sc, uint32... Sd, uint32... Se, uint32... Sf, uint32... Sg, uint32... Sh>
constexpr Lanes move_expanded(Lanes x, int32 moves, slot<Wa, Sa...>, slot<Wb, Sb...>, slot<Wc, Sc...>, slot<Wd, Sd...>,
                              slot<We, Se...>, slot<Wf, Sf...>, slot<Wg, Sg...>, slot<Wh, Sh...>) noexcept {
    for (; moves != 0; --moves) {
        if constexpr (Wh == 1 && Wa + Wb + Wc + Wd + We + Wf + Wg == 7) {
            // Every weight is 1. GCC stores each distinct value once, and in this order many partial sums are shared.
            x = Lanes{
                {((x.at[Sa] + x.at[Sb]) + (x.at[Sg] + x.at[Sh]) + ((x.at[Sc] + x.at[Sd]) + (x.at[Se] + x.at[Sf])))...}};
        } else {
            x = Lanes{{(x.at[Sa] * Wa + x.at[Sb] * Wb + x.at[Sc] * Wc + x.at[Sd] * Wd + x.at[Se] * We + x.at[Sf] * Wf +
                        x.at[Sg] * Wg + x.at[Sh] * Wh)...}};
        }
    }
    return x;
}

/// Expanding costs as much as it saves in about 32 moves, and its memory grows with the cells.
template <class Problem>
inline constexpr bool expands = Problem::job.facts.slots > 2 && Problem::job.facts.slots <= 8 &&
                                Problem::job.facts.cells <= 8192 && Problem::job.facts.moves >= 32;

template <class Problem, class Lanes, int32... Slot>
constexpr Lanes moved(const Lanes& x, int32 moves, indices<Slot...> slots) noexcept {
    if constexpr (expands<Problem>) {
        using cells = std::make_integer_sequence<int32, Problem::job.facts.cells>;
        return move_expanded(x, moves, decltype(slot_of<Problem, Slot>(cells{})){}...);
    } else {
        return move_in_a_loop<Problem>(x, moves, slots, slot<weights_of(Problem::walk, Problem::job.facts)(Slot)>{}...);
    }
}

/// Makes moves on the counts in `words`. It casts them to lanes and back, since a store to each limb would cost as much
/// as a move. `Words` must hold an even number of limbs.
template <class Problem, int32 LaneCount, class Words>
struct constant_mover {
    Words& words;

    constexpr void operator()(const limb* /*same_words*/, int32 moves) const noexcept {
        using operand = std::conditional_t<LaneCount % 2 == 0, limb_pair, limb>;
        using lanes = block<operand, Problem::job.facts.cells>;
        struct as_lanes {
            lanes groups[LaneCount % 2 == 0 ? LaneCount / 2 : LaneCount];
            operand rest[(sizeof(Words) - sizeof(groups)) / sizeof(operand)];
        };
        auto all = __builtin_bit_cast(as_lanes, words);
        constexpr int32 slots = Problem::job.facts.slots;
        using padded = std::make_integer_sequence<int32, !expands<Problem> ? slots : slots <= 4 ? 4 : 8>;
        for (lanes& group : all.groups) group = moved<Problem>(group, moves, padded{});
        words = __builtin_bit_cast(Words, all);
    }
};

} // namespace knightwalk::detail
