// The move of count/move.hpp, in the form that suits the compiler. The tricks that the evaluator's costs require are
// all in this file.
//
// An evaluator pays for each statement, call and store, and far less for arithmetic. So several terms are added in one
// expression. Where there are enough moves to pay for it, the sources and weights become template arguments, and a
// whole move is a few pack expansions. That is about twice as fast as a loop.
//
// Packs cannot nest, so one expansion has a fixed number of terms. Rows are therefore cut into layers of four terms.
// Layer 0 has the first four terms of every row, layer 1 the next four of the rows that have any, and so on.
#pragma once

#include "row_set.hpp"

namespace knightwalk::detail {

// Two lanes that add as one operand. The headroom keeps a carry from crossing between them, so their order within it
// does not matter. Clang has a 128-bit integer under this spelling on every target; 32-bit GCC has only a complex one.
#if defined(__SIZEOF_INT128__) || defined(__clang__)
using limb_pair [[gnu::mode(TI)]] = unsigned;
#else
__extension__ using limb_pair = __complex__ unsigned long long;
#endif
static_assert(sizeof(limb_pair) == 2 * sizeof(limb));

inline constexpr int32 layer_terms = 4;

template <class Rows>
inline constexpr int32 layer_count = (Rows::facts.row_length + layer_terms - 1) / layer_terms;

/// Layer 0 has every row, even one with no terms.
template <class Rows, int32 Layer>
inline constexpr int32 rows_in_layer = Layer == 0 ? Rows::facts.cells : Rows::rows_with_term(layer_terms * Layer);

// The loops. `Lanes`, here and below, is a block with a limb or a pair of limbs for each row.

/// A walk's rows need no layers, and their weights are constants.
template <class Rows, class Lanes, int32... Position, limb... Weight>
constexpr Lanes loop_over_walk(Lanes x, int32 moves, indices<Position...>, sequence<limb, Weight...>) noexcept {
    constexpr int32 rows = Rows::facts.cells;
    for (; moves != 0; --moves) {
        Lanes next{};
        for (int32 row = 0; row != rows; ++row)
            next.at[row] = (... + (x.at[sources_in<Rows, Position>.at[row]] * Weight));
        x = next;
    }
    return x;
}

template <class Rows, int32 Layer, class Lanes, int32... Position>
constexpr Lanes add_layer_in_loop(const Lanes x, Lanes sums, indices<Position...>) noexcept {
    constexpr int32 rows = rows_in_layer<Rows, Layer>;
    constexpr int32 first = layer_terms * Layer;
    for (int32 row = 0; row != rows; ++row)
        sums.at[row] +=
            (... + (x.at[sources_in<Rows, first + Position>.at[row]] * weights_in<Rows, first + Position>.at[row]));
    return sums;
}

template <class Rows, class Lanes, int32... Layer>
constexpr Lanes loop_over_layers(Lanes x, int32 moves, indices<Layer...>) noexcept {
    for (; moves != 0; --moves) {
        Lanes sums{};
        ((sums = add_layer_in_loop<Rows, Layer>(
              x, sums, indices_below<smaller(layer_terms, Rows::facts.row_length - layer_terms * Layer)>{})),
         ...);
        x = sums;
    }
    return x;
}

// The expansions.

template <uint32... Source>
using sources = sequence<uint32, Source...>;
template <limb... Weight>
using weights = sequence<limb, Weight...>;

template <class Sources, class Weights>
struct column {};

/// The block comes by reference, because GCC 12 fails to deduce the type of a variable template in this expansion.
template <class T, const auto& Block, int32 First, int32... Index>
auto items_of(indices<Index...>) -> sequence<T, Block.at[First + Index]...>;

template <class Rows, int32 Position, int32 First, int32 End>
using column_of = column<decltype(items_of<uint32, sources_in<Rows, Position>, First>(indices_below<End - First>{})),
                         decltype(items_of<limb, weights_in<Rows, Position>, First>(indices_below<End - First>{}))>;

/// The sum of each row from one layer on. The long rows have more layers, whose sums are in `rest`.
template <class Sums, class Lanes, class Rest, int32... LongRow, uint32... LongFrom0, limb... LongWeight0,
          uint32... LongFrom1, limb... LongWeight1, uint32... LongFrom2, limb... LongWeight2, uint32... LongFrom3,
          limb... LongWeight3, uint32... From0, limb... Weight0, uint32... From1, limb... Weight1, uint32... From2,
          limb... Weight2, uint32... From3, limb... Weight3>
constexpr Sums add_layer(const Lanes x, [[maybe_unused]] const Rest rest, indices<LongRow...>,
                         column<sources<LongFrom0...>, weights<LongWeight0...>>,
                         column<sources<LongFrom1...>, weights<LongWeight1...>>,
                         column<sources<LongFrom2...>, weights<LongWeight2...>>,
                         column<sources<LongFrom3...>, weights<LongWeight3...>>,
                         column<sources<From0...>, weights<Weight0...>>, column<sources<From1...>, weights<Weight1...>>,
                         column<sources<From2...>, weights<Weight2...>>,
                         column<sources<From3...>, weights<Weight3...>>) noexcept {
    return Sums{{(rest.at[LongRow] + x.at[LongFrom0] * LongWeight0 + x.at[LongFrom1] * LongWeight1 +
                  x.at[LongFrom2] * LongWeight2 + x.at[LongFrom3] * LongWeight3)...,
                 (x.at[From0] * Weight0 + x.at[From1] * Weight1 + x.at[From2] * Weight2 + x.at[From3] * Weight3)...}};
}

template <class Rows, int32 Layer, class Operand, int64 Size, int32... Position>
constexpr auto sums_from_layer(const block<Operand, Size>& x, [[maybe_unused]] indices<Position...> each) noexcept {
    if constexpr (Layer == layer_count<Rows>) {
        return block<Operand, 1>{};
    } else {
        constexpr int32 rows = rows_in_layer<Rows, Layer>;
        constexpr int32 long_rows = rows_in_layer<Rows, Layer + 1>;
        constexpr int32 first = layer_terms * Layer;
        return add_layer<block<Operand, rows>>(x, sums_from_layer<Rows, Layer + 1>(x, each), indices_below<long_rows>{},
                                               column_of<Rows, first + Position, 0, long_rows>{}...,
                                               column_of<Rows, first + Position, long_rows, rows>{}...);
    }
}

template <class Rows, class Lanes>
constexpr Lanes expand_layers(Lanes x, int32 moves) noexcept {
    for (; moves != 0; --moves) x = sums_from_layer<Rows, 0>(x, indices_below<layer_terms>{});
    return x;
}

// A walk of up to eight terms needs neither layers nor a pack of weights.

template <class Lanes, limb Weight0, limb Weight1, limb Weight2, limb Weight3, uint32... From0, uint32... From1,
          uint32... From2, uint32... From3>
constexpr Lanes expand_walk(Lanes x, int32 moves, weights<Weight0, Weight1, Weight2, Weight3>, sources<From0...>,
                            sources<From1...>, sources<From2...>, sources<From3...>) noexcept {
    for (; moves != 0; --moves)
        x = Lanes{{(x.at[From0] * Weight0 + x.at[From1] * Weight1 + x.at[From2] * Weight2 + x.at[From3] * Weight3)...}};
    return x;
}

template <class Lanes, limb Weight0, limb Weight1, limb Weight2, limb Weight3, limb Weight4, limb Weight5, limb Weight6,
          limb Weight7, uint32... From0, uint32... From1, uint32... From2, uint32... From3, uint32... From4,
          uint32... From5, uint32... From6, uint32... From7>
constexpr Lanes expand_walk(Lanes x, int32 moves,
                            weights<Weight0, Weight1, Weight2, Weight3, Weight4, Weight5, Weight6, Weight7>,
                            sources<From0...>, sources<From1...>, sources<From2...>, sources<From3...>,
                            sources<From4...>, sources<From5...>, sources<From6...>, sources<From7...>) noexcept {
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

/// Expanding costs as much as it saves in about 32 moves, and its memory grows with the terms.
template <class Rows>
inline constexpr bool expands = Rows::facts.row_length > 2 && Rows::terms <= 131'072 && Rows::facts.moves >= 32;

template <class Rows>
inline constexpr bool expands_as_walk =
    expands<Rows> && Rows::problem_type::land.uniform && Rows::facts.row_length <= 8;

/// The positions in a row, with the padding that expand_walk needs.
template <class Rows>
using positions_in = indices_below<expands_as_walk<Rows> ? layer_terms * layer_count<Rows> : Rows::facts.row_length>;

template <class Rows, class Lanes, int32... Position>
constexpr Lanes moved(const Lanes& x, int32 moves, [[maybe_unused]] indices<Position...> each) noexcept {
    if constexpr (expands_as_walk<Rows>) {
        using each_row = indices_below<Rows::facts.cells>;
        return expand_walk(x, moves, weights<walk_weight<Rows, Position>...>{},
                           decltype(items_of<uint32, sources_in<Rows, Position>, 0>(each_row{})){}...);
    } else if constexpr (expands<Rows>) {
        return expand_layers<Rows>(x, moves);
    } else if constexpr (Rows::problem_type::land.uniform) {
        return loop_over_walk<Rows>(x, moves, each, weights<walk_weight<Rows, Position>...>{});
    } else {
        return loop_over_layers<Rows>(x, moves, indices_below<layer_count<Rows>>{});
    }
}

/// Makes moves on the counts in `words`. It casts them to lanes and back, since a store to each limb would cost as much
/// as a move. `Words` must hold an even number of limbs.
template <class Rows, int32 LaneCount, class Words>
struct constant_mover {
    Words& words;

    constexpr void operator()(int32 moves) const noexcept {
        using operand = lib::conditional_t<LaneCount % 2 == 0, limb_pair, limb>;
        using lanes = block<operand, Rows::facts.cells>;
        struct as_lanes {
            alignas(lanes) lanes groups[static_cast<size_t>(LaneCount % 2 == 0 ? LaneCount / 2 : LaneCount)];
            operand rest[(sizeof(Words) - sizeof(groups)) / sizeof(operand)];
        };
        auto all = __builtin_bit_cast(as_lanes, words);
        for (lanes& group : unpacked(&all.groups)) group = moved<Rows>(group, moves, positions_in<Rows>{});
        words = __builtin_bit_cast(Words, all);
    }
};

} // namespace knightwalk::detail
