// The run-time forms that allocate their own memory. They also work in a static_assert, at sizes that fit in one
// constant evaluation. Bad input throws invalid_input.
#pragma once

#include "detail/support/begin.inc"

#include "board.hpp"
#include "detail/floats/float_attempt.hpp"
#include "detail/round/exact_reader.hpp"
#include "detail/runtime/computation.hpp"
#include "detail/runtime/unfold.hpp"
#include "detail/unbounded/computation.hpp"
#include "invalid_input.hpp"
#include "rational.hpp"

namespace knightwalk {
namespace detail {

/// A value type, or rational for no rounding.
template <class T>
concept solvable = value_type<T> || lib::is_same_v<T, rational>;

inline namespace KNIGHTWALK_DETAIL_ON_ERROR {

template <class Work, class Board, subject About>
constexpr void prepare_or_raise(Work& work, const Board& on, const request<About>& asked) {
    if constexpr (About == subject::distribution) refuse_question<Board>();
    const error failure = work.prepare(on, asked);
    if (failure != error::none) raise_if_misdrawn(on);
    raise_if(failure);
}

/// The answer for one square is a board of one square.
template <class T, subject About, class Work, class ValueOf>
constexpr board<T> unfolded(const Work& work, const ValueOf& value_of) {
    constexpr bool is_one = About == subject::one_square;
    board<T> values{is_one ? 1 : work.land.rows, is_one ? 1 : work.land.columns};
    unfold<About>(work.land, work.job, values.begin(), value_of);
    return values;
}

/// Whether the knight's distribution has values too far apart for two limbs. At a distance d from the start, a value is
/// smaller by about d^2 / (3.5 K) bits.
[[nodiscard]] constexpr bool has_far_tails(const plan& job) noexcept {
    return squares_of(job.view) > 128 * int64{job.facts.moves};
}

/// The command gives this a meter, to show how far a job has got.
template <value_type T, rounding Rounding, class Board, subject About, work_meter Meter = no_meter>
constexpr board<T> solve_board(const Board& on, const request<About>& asked, Meter meter = {}) {
    computation_for<Board, About, rounder_for<Board, T, Rounding>, heap_memory> work;
    prepare_or_raise(work, on, asked);
    constexpr bool suits_floats = value_traits<T>::floating && Rounding == rounding::nearest;
    if constexpr (suits_floats && decltype(work.land)::from_size && About == subject::distribution) {
        // The knight's own layout has no attempt in floats, but that of any other walk has.
        if (has_far_tails(work.job))
            return solve_board<T, Rounding>(walk{work.land.rows, work.land.columns, knight}, asked, meter);
    } else if constexpr (suits_floats && !decltype(work.land)::from_size) {
        if (!__builtin_is_constant_evaluated()) attempt_in_floats<T, direction_of(About)>(work, meter);
    }
    raise_if(work.run(work.results, meter));
    return unfolded<T, About>(work, [encodings = work.results](int32 index) { return decoded<T>(encodings[index]); });
}

/// Zeroed numbers of `bits` bits, for a denominator and the numerators of `cells` cells.
template <subject About, terrain Land>
constexpr buffer<heap_digits> room_for_fractions(const Land& land, int32 cells, int64 bits) {
    // A rational has two numbers, and takes about eight words more to keep track of them.
    const int64 digits = (bits + 31) / 32;
    const int64 squares = About == subject::one_square ? 1 : squares_of(land);
    raise_if(heap_memory::shortage(squares * (2 * digits + 8)));
    buffer<heap_digits> numbers(1 + cells);
    for (int32 at = 0; at != numbers.size(); ++at) numbers.data()[at] = heap_digits(static_cast<int32>(digits));
    return numbers;
}

template <subject About, class Work>
constexpr board<rational> unfolded_fractions(const Work& work, const heap_digits* numbers, uint32 base) {
    return unfolded<rational, About>(
        work, [&](int32 index) { return rational{ratio<heap_digits>{numbers[1 + index], numbers[0], base}}; });
}

template <class T, rounding Rounding, class Board, subject About, work_meter Meter = no_meter>
    requires lib::is_same_v<T, rational>
constexpr board<T> solve_board(const Board& on, const request<About>& asked, Meter meter = {}) {
    computation_for<Board, About, exact_reader, heap_memory> work;
    prepare_or_raise(work, on, asked);
    const int32 cells = work.progress.wanted.end_cell - work.progress.wanted.first_cell;
    buffer<heap_digits> numbers = room_for_fractions<About>(work.land, cells, exact_bits(work.job.facts));
    heap_digits* out = numbers.data();
    raise_if(work.run(out, meter));
    return unfolded_fractions<About>(work, out, work.job.facts.total_weight);
}

template <class T, rounding Rounding, subject About, class Board>
constexpr board<T> solve_unbounded(const Board& on, square start) {
    unbounded_computation<Board> work;
    prepare_or_raise(work, on, request<About>{1, start});
    const int32 cells = work.end_cell - work.first_cell;
    if constexpr (lib::is_same_v<T, rational>) {
        raise_if(work.solver.exact_refusal());
        buffer<heap_digits> numbers = room_for_fractions<About>(work.land, cells, work.solver.size.exact_bits);
        fraction_reader reader;
        raise_if(work.run(reader, numbers.data()));
        return unfolded_fractions<About>(work, numbers.data(), any_base);
    } else {
        buffer<uint64> encodings(cells);
        unbounded_rounder<T, Rounding> reader;
        raise_if(work.run(reader, encodings.data()));
        return unfolded<T, About>(work, [&](int32 index) { return decoded<T>(encodings.data()[index]); });
    }
}

} // namespace KNIGHTWALK_DETAIL_ON_ERROR
} // namespace detail

inline namespace KNIGHTWALK_DETAIL_ON_ERROR {

/// The chance of still being on the board after the moves, from one square, rounded once to T.
template <detail::solvable T = double, rounding Rounding = rounding::nearest, detail::board_like Board>
[[nodiscard]] constexpr T probability(const Board& on, detail::argument moves, detail::argument row,
                                      detail::argument column) {
    const detail::request<detail::subject::one_square> asked{moves, {row, column}};
    return detail::solve_board<T, Rounding>(on, asked)(0, 0);
}

template <detail::solvable T = double, rounding Rounding = rounding::nearest, detail::board_like Board>
[[nodiscard]] constexpr T probability(const Board& on, detail::argument moves, square start) {
    return knightwalk::probability<T, Rounding>(on, moves, start.row, start.column);
}

/// The same with no rounding.
template <detail::board_like Board>
[[nodiscard]] constexpr rational exact_probability(const Board& on, detail::argument moves, detail::argument row,
                                                   detail::argument column) {
    return knightwalk::probability<rational>(on, moves, row, column);
}

template <detail::board_like Board>
[[nodiscard]] constexpr rational exact_probability(const Board& on, detail::argument moves, square start) {
    return knightwalk::probability<rational>(on, moves, start);
}

/// The same from every square.
template <detail::solvable T = double, rounding Rounding = rounding::nearest, detail::board_like Board>
[[nodiscard]] constexpr board<T> solve(const Board& on, detail::argument moves) {
    return detail::solve_board<T, Rounding>(on, detail::request<detail::subject::every_square>{moves, {}});
}

/// The chance of standing on each square after the moves from `start`.
template <detail::solvable T = double, rounding Rounding = rounding::nearest, detail::board_like Board>
[[nodiscard]] constexpr board<T> solve_distribution(const Board& on, detail::argument moves, square start) {
    return detail::solve_board<T, Rounding>(on, detail::request<detail::subject::distribution>{moves, start});
}

// The same functions for kw::unbounded.

template <detail::solvable T = double, rounding Rounding = rounding::nearest, detail::board_like Board>
[[nodiscard]] constexpr T probability(const Board& on, detail::unbounded_moves /*moves*/, square start) {
    return detail::solve_unbounded<T, Rounding, detail::subject::one_square>(on, start)(0, 0);
}

template <detail::solvable T = double, rounding Rounding = rounding::nearest, detail::board_like Board>
[[nodiscard]] constexpr T probability(const Board& on, detail::unbounded_moves moves, detail::argument row,
                                      detail::argument column) {
    return knightwalk::probability<T, Rounding>(on, moves, square{row, column});
}

template <detail::board_like Board>
[[nodiscard]] constexpr rational exact_probability(const Board& on, detail::unbounded_moves moves, square start) {
    return knightwalk::probability<rational>(on, moves, start);
}

template <detail::board_like Board>
[[nodiscard]] constexpr rational exact_probability(const Board& on, detail::unbounded_moves moves, detail::argument row,
                                                   detail::argument column) {
    return knightwalk::probability<rational>(on, moves, row, column);
}

template <detail::solvable T = double, rounding Rounding = rounding::nearest, detail::board_like Board>
[[nodiscard]] constexpr board<T> solve(const Board& on, detail::unbounded_moves /*moves*/) {
    return detail::solve_unbounded<T, Rounding, detail::subject::every_square>(on, {});
}

} // namespace KNIGHTWALK_DETAIL_ON_ERROR
} // namespace knightwalk

#include "detail/support/end.inc"
