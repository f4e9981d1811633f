// The sum in count/move.hpp, in the form for the compiler. This file holds the tricks that an evaluator's cost forces.
//
// An evaluator pays for each statement, call and store, and far less for arithmetic. So a cell's sum is one expression
// with constant weights. Where there are moves enough to pay for it, the sources become template arguments too, and a
// whole move is one pack expansion. Without that, a table takes 40% longer to compile.
#pragma once

#include "../count/precision.hpp"
#include "sources.hpp"

namespace knightwalk::detail {

// Two lanes that add as one operand. The headroom keeps a carry from crossing between them, so their order within it
// does not matter. Clang has a 128-bit integer under this spelling on every target; 32-bit GCC has only a complex one.
#if defined(__SIZEOF_INT128__) || defined(__clang__)
using limb_pair [[gnu::mode(TI)]] = unsigned;
#else
__extension__ using limb_pair = __complex__ unsigned long long;
#endif
static_assert(sizeof(limb_pair) == 2 * sizeof(limb));

// These stand for std::integer_sequence, whose header would cost every user more than they do.
template <class T, T... Index>
struct sequence {};
template <int32... Index>
using indices = sequence<int32, Index...>;
#ifdef __clang__
template <int32 Count>
using indices_below = __make_integer_seq<sequence, int32, Count>;
#else
template <int32 Count>
using indices_below = sequence<int32, __integer_pack(Count)...>;
#endif

/// A slot's weight and its sources. A template argument is cheaper to evaluate than a constant is to read.
template <unsigned long long Weight, uint32... Source>
struct slot {};

template <class Problem, int32 Slot>
inline constexpr unsigned long long weight_in =
    Slot < Problem::job.facts.slot_count ? weights_of<direction_of(Problem::about)>(Problem::land)(Slot) : 0;

/// The sources come by reference, because GCC 12 fails to deduce the type of sources_in inside this pack expansion.
template <unsigned long long Weight, const auto& Sources, int32... Cell>
auto slot_of(indices<Cell...>) -> slot<Weight, Sources.at[Cell]...>;

// `Lanes`, here and below, is a block with a limb or a pair of limbs for each cell.
template <class Problem, class Lanes, int32... Slot, unsigned long long... Weight>
constexpr Lanes move_in_a_loop(Lanes x, int32 moves, indices<Slot...>, slot<Weight>...) noexcept {
    constexpr int32 cells = Problem::job.facts.cells;
    for (; moves != 0; --moves) {
        Lanes next{};
        for (int32 cell = 0; cell != cells; ++cell)
            next.at[cell] = (... + (x.at[sources_in<Problem, Slot>.at[cell]] * Weight));
        x = next;
    }
    return x;
}

// Packs cannot nest, so each slot has its own, and there is a form for four slots and a form for eight.
template <class Lanes, auto Weight0, auto Weight1, auto Weight2, auto Weight3, uint32... From0, uint32... From1,
          uint32... From2, uint32... From3>
constexpr Lanes move_expanded(Lanes x, int32 moves, slot<Weight0, From0...>, slot<Weight1, From1...>,
                              slot<Weight2, From2...>, slot<Weight3, From3...>) noexcept {
    for (; moves != 0; --moves)
        x = Lanes{{(x.at[From0] * Weight0 + x.at[From1] * Weight1 + x.at[From2] * Weight2 + x.at[From3] * Weight3)...}};
    return x;
}

template <class Lanes, auto Weight0, auto Weight1, auto Weight2, auto Weight3, auto Weight4, auto Weight5, auto Weight6,
          auto Weight7, uint32... From0, uint32... From1, uint32... From2, uint32... From3, uint32... From4,
          uint32... From5, uint32... From6, uint32... From7>
constexpr Lanes move_expanded(Lanes x, int32 moves, slot<Weight0, From0...>, slot<Weight1, From1...>,
                              slot<Weight2, From2...>, slot<Weight3, From3...>, slot<Weight4, From4...>,
                              slot<Weight5, From5...>, slot<Weight6, From6...>, slot<Weight7, From7...>) noexcept {
    for (; moves != 0; --moves) {
        if constexpr (Weight7 == 1 && Weight0 + Weight1 + Weight2 + Weight3 + Weight4 + Weight5 + Weight6 == 7) {
            // Every weight is 1. GCC stores each distinct value once, and in this order many partial sums are shared.
            // Without this, the knight takes 11% longer to compile.
            x = Lanes{{((x.at[From0] + x.at[From1]) + (x.at[From6] + x.at[From7]) +
                        ((x.at[From2] + x.at[From3]) + (x.at[From4] + x.at[From5])))...}};
        } else {
            x = Lanes{
                {(x.at[From0] * Weight0 + x.at[From1] * Weight1 + x.at[From2] * Weight2 + x.at[From3] * Weight3 +
                  x.at[From4] * Weight4 + x.at[From5] * Weight5 + x.at[From6] * Weight6 + x.at[From7] * Weight7)...}};
        }
    }
    return x;
}

/// Expanding costs as much as it saves in about 32 moves, and its memory grows with the cells.
template <class Problem>
inline constexpr bool expands = Problem::job.facts.slot_count > 2 && Problem::job.facts.slot_count <= 8 &&
                                Problem::job.facts.cells <= 8192 && Problem::job.facts.moves >= 32;

/// The slots of the form that makes the move.
template <class Problem>
constexpr int32 padded_slots() noexcept {
    constexpr int32 slot_count = Problem::job.facts.slot_count;
    if (!expands<Problem>) return slot_count;
    return slot_count <= 4 ? 4 : 8;
}

template <class Problem, class Lanes, int32... Slot>
constexpr Lanes moved(const Lanes& x, int32 moves, indices<Slot...> each_slot) noexcept {
    if constexpr (expands<Problem>) {
        using cells = indices_below<Problem::job.facts.cells>;
        return move_expanded(x, moves,
                             decltype(slot_of<weight_in<Problem, Slot>, sources_in<Problem, Slot>>(cells{})){}...);
    } else {
        return move_in_a_loop<Problem>(x, moves, each_slot, slot<weight_in<Problem, Slot>>{}...);
    }
}

/// Makes moves on the counts in `words`. It casts them to lanes and back, since a store to each limb would cost as much
/// as a move. `Words` must hold an even number of limbs.
template <class Problem, int32 LaneCount, class Words>
struct constant_mover {
    Words& words;

    constexpr void operator()(int32 moves) const noexcept {
        using operand = lib::conditional_t<LaneCount % 2 == 0, limb_pair, limb>;
        using lanes = block<operand, Problem::job.facts.cells>;
        struct as_lanes {
            alignas(lanes) lanes groups[static_cast<size_t>(LaneCount % 2 == 0 ? LaneCount / 2 : LaneCount)];
            operand rest[(sizeof(Words) - sizeof(groups)) / sizeof(operand)];
        };
        auto all = __builtin_bit_cast(as_lanes, words);
        using padded = indices_below<padded_slots<Problem>()>;
        for (lanes& group : unpacked(&all.groups)) group = moved<Problem>(group, moves, padded{});
        words = __builtin_bit_cast(Words, all);
    }
};

} // namespace knightwalk::detail
