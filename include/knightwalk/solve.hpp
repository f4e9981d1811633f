// The run-time forms that allocate their own memory. They also work in a static_assert, at sizes that fit in one
// constant evaluation. Bad input throws invalid_input.
#pragma once

#include "detail/begin.inc"

#include "board.hpp"
#include "detail/compute.hpp"
#include "detail/exact_count.hpp"
#include "detail/heap_memory.hpp"
#include "invalid_input.hpp"
#include "rational.hpp"

namespace knightwalk {
namespace detail {

/// A value type, or rational for no rounding.
template <class T>
concept solvable = value_type<T> || std::is_same_v<T, rational>;

inline namespace KNIGHTWALK_DETAIL_ON_ERROR {

/// Counts every walk, and returns read(survey, value_of), where value_of(cell) is a rational.
template <class Walk, class Read, subject About>
constexpr auto count_exactly(const Walk& given, const question<About>& asked, Read read) {
    heap_memory memory;
    survey found;
    raise_if(prepare(given, asked, memory, found));
    const int64 digits = (exact_bits(found) + 31) / 32;
    const int64 values = asked.about == subject::one_square ? 1 : squares_of(given);
    raise_if(shortage(memory, values * (2 * digits + 8)));

    const int32 moves = exact_moves(found);
    const precision kept = moves == 0 ? first_precision(found, 0) : exact_precision(found);
    engine<false> counts{found, kept};
    raise_if(
        until_settled(given, found, kept, moves, memory, [&](precision, limb* words, const loop_kernel<Walk>& kernel) {
            counts.start(given, found, words);
            while (counts.moves != moves) counts.advance(words, kernel, moves - counts.moves);
            return true;
        }));
    return read(found, [&](int32 cell) {
        rational value;
        value.numerator = value.denominator = heap_digits(static_cast<int32>(digits));
        value.base = found.total_weight;
        read_numerator(counts, memory.words.data(), cell, value.numerator.number());
        read_denominator(counts, memory.words.data(), value.denominator.number());
        return value;
    });
}

template <class T, rounding Rounding, class Walk, subject About>
constexpr board<T> solve_board(const Walk& given, const question<About>& asked) {
    const auto unfolded = [&](const survey& found, auto value_of) {
        board<T> values{given.rows, given.columns};
        unfold(given, found.folded, values.begin(), value_of);
        return values;
    };
    if constexpr (std::is_same_v<T, rational>) {
        return count_exactly(given, asked, unfolded);
    } else {
        heap_memory memory;
        survey found;
        const uint64* codes = nullptr;
        raise_if(prepare(given, asked, memory, found));
        raise_if(compute<T, Rounding>(given, found, memory, codes));
        return unfolded(found, [&](int32 cell) { return from_code<T>(codes[cell]); });
    }
}

} // namespace KNIGHTWALK_DETAIL_ON_ERROR
} // namespace detail

inline namespace KNIGHTWALK_DETAIL_ON_ERROR {

/// The chance of still being on the board after the moves, from one square, with no rounding.
template <detail::size_or_walk Board>
[[nodiscard]] constexpr rational exact_probability(const Board& on, detail::argument moves, detail::argument row,
                                                   detail::argument column) {
    return detail::count_exactly(
        detail::as_walk(on), detail::question<detail::subject::one_square>{moves, {row, column}},
        [](const detail::survey& found, auto value_of) { return value_of(start_cell(found)); });
}

/// The same, rounded once to T.
template <detail::solvable T = double, rounding Rounding = rounding::nearest, detail::size_or_walk Board>
[[nodiscard]] constexpr T probability(const Board& on, detail::argument moves, detail::argument row,
                                      detail::argument column) {
    if constexpr (std::is_same_v<T, rational>) {
        return exact_probability(on, moves, row, column);
    } else {
        detail::heap_memory memory;
        const result<T> found = detail::compute_square<T, Rounding>(detail::as_walk(on), moves, {row, column}, memory);
        detail::raise_if(found.error());
        return *found;
    }
}

/// The same from every square.
template <detail::solvable T = double, rounding Rounding = rounding::nearest, detail::size_or_walk Board>
[[nodiscard]] constexpr board<T> solve(const Board& on, detail::argument moves) {
    return detail::solve_board<T, Rounding>(detail::as_walk(on),
                                            detail::question<detail::subject::every_square>{moves, {}});
}

/// The chance of standing on each square after the moves from `start`.
template <detail::solvable T = double, rounding Rounding = rounding::nearest, detail::size_or_walk Board>
[[nodiscard]] constexpr board<T> solve_distribution(const Board& on, detail::argument moves, square start) {
    return detail::solve_board<T, Rounding>(detail::as_walk(on),
                                            detail::question<detail::subject::distribution>{moves, start});
}

} // namespace KNIGHTWALK_DETAIL_ON_ERROR
} // namespace knightwalk

#include "detail/end.inc"
