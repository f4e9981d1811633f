// The three classic methods, in doubles. They know the walk and nothing of the engine, which makes them a second
// opinion. They do not round correctly: after K moves of L leaps, a result is within K(L + 1) x 2^-52 of the exact
// value in proportion, plus K x L x 2^-1074 for underflow (times the number of squares, for breadth_first, which also
// adds 2^-52 in proportion for each square). Bad input throws invalid_input.
#pragma once

#include "detail/support/begin.inc"

#include "detail/reference/textbook.hpp"
#include "detail/support/buffer.hpp"
#include "invalid_input.hpp"

#include <utility>

namespace knightwalk {
namespace detail {

/// The classic methods answer the classic question alone.
template <class Board>
[[nodiscard]] constexpr decltype(auto) classic_walk(const Board& board) noexcept {
    constexpr bool is_classic = !is_map<Board> && measure_of<Board> == measure::stay;
    static_assert(is_classic, "knightwalk: the reference methods take a size or a walk");
    if constexpr (is_classic)
        return as_walk(board);
    else
        return as_walk(1);
}

/// `layers` boards of doubles must fit in memory.
template <class Walk>
[[nodiscard]] constexpr error validate_reference(const Walk& walk, argument moves, square start,
                                                 int64 layers) noexcept {
    do_not_fold();
    if (const error failure = validate(walk, moves, start); failure != error::none) return failure;
    if (squares_of(walk) > limits::squares) return error::past_squares_limit;
    if (squares_of(walk) * layers > limits::workspace) return error::past_workspace_limit;
    const int64 each_move = squares_of(walk) * static_cast<int64>(walk.leaps.size());
    return moves.value > limits::work / each_move ? error::past_work_limit : error::none;
}

/// 1 on every square that is not blocked.
template <class Walk>
[[nodiscard]] constexpr buffer<double> open_squares(const Walk& walk) {
    buffer<double> open(squares_of(walk));
    double* values = open.data();
    for (int64 at = 0; at != open.size(); ++at) values[at] = 1;
    clear_blocked(walk, values);
    return open;
}

/// The index of the square where a leap from square `from` lands, or -1 if that is off the board.
template <class Walk>
[[nodiscard]] constexpr int32 landing(const Walk& walk, int32 from, const leap& step) noexcept {
    const square to{int64{from / walk.columns} + step.rows, int64{from % walk.columns} + step.columns};
    return contains(walk, to) ? to.row * walk.columns + to.column : -1;
}

/// `memo` holds -1 for what is not known yet. Its first board, for no moves, is known.
template <class Walk>
constexpr double recall(const Walk& walk, double total, double* memo, int32 moves, int32 from) noexcept {
    if (from < 0 || memo[from] <= 0) return 0;
    double& known = memo[moves * squares_of(walk) + from];
    if (known < 0) {
        double sum = 0;
        for (const leap& step : walk.leaps) {
            sum += step.weight / total * recall(walk, total, memo, moves - 1, landing(walk, from, step));
        }
        known = sum;
    }
    return known;
}

} // namespace detail

namespace reference {
inline namespace KNIGHTWALK_DETAIL_ON_ERROR {

/// Follows the walk forwards, a level at a time. Paths that meet on a square merge, and each carries its own chance:
/// the leaves of the tree are not equally likely, so they cannot be averaged.
template <detail::board_like Board>
[[nodiscard]] constexpr double breadth_first(const Board& on, detail::argument moves, detail::argument row,
                                             detail::argument column) {
    const auto& walk = detail::classic_walk(on);
    detail::raise_if(detail::validate_reference(walk, moves, {row, column}, 4));
    const auto total = static_cast<double>(detail::total_weight(walk));
    const detail::buffer<double> open = detail::open_squares(walk);
    struct level {
        detail::buffer<double> chance;
        detail::buffer<int32_t> queue; // the squares whose chance is not 0
        int32_t count = 0;
    };
    level now{detail::buffer<double>(open.size()), detail::buffer<int32_t>(open.size())};
    level next = now;
    const auto arrive = [&](level& into, int32_t at, double chance) {
        if (at < 0 || open.data()[at] <= 0 || chance <= 0) return;
        if (into.chance.data()[at] <= 0) into.queue.data()[into.count++] = at;
        into.chance.data()[at] += chance;
    };
    arrive(now, row.value * walk.columns + column.value, 1);
    for (int32_t move = 0; move != moves.value && now.count != 0; ++move) {
        while (now.count != 0) {
            const int32_t from = now.queue.data()[--now.count];
            const double chance = std::exchange(now.chance.data()[from], 0);
            for (const leap& step : walk.leaps) {
                arrive(next, detail::landing(walk, from, step), step.weight / total * chance);
            }
        }
        std::swap(now, next);
    }
    double sum = 0;
    for (int32_t index = 0; index != now.count; ++index) sum += now.chance.data()[now.queue.data()[index]];
    return sum;
}

/// Recurses on the definition, and remembers each answer.
template <detail::board_like Board>
[[nodiscard]] constexpr double memoised(const Board& on, detail::argument moves, detail::argument row,
                                        detail::argument column) {
    const auto& walk = detail::classic_walk(on);
    const int64_t layers = detail::smaller<int64_t>(moves.value, limits::recursion) + 1;
    detail::raise_if(detail::validate_reference(walk, moves, {row, column}, layers));
    detail::raise_if(moves.value > limits::recursion ? error::past_recursion_limit : error::none);
    const int64_t squares = detail::squares_of(walk);
    detail::buffer<double> memo(layers * squares);
    double* values = memo.data();
    for (int64_t at = 0; at != memo.size(); ++at) values[at] = at < squares ? 1 : -1;
    detail::clear_blocked(walk, values);
    return detail::recall(walk, static_cast<double>(detail::total_weight(walk)), values, moves.value,
                          row.value * walk.columns + column.value);
}

/// Works out the whole board for no moves, then for one, and so on.
template <detail::board_like Board>
[[nodiscard]] constexpr double bottom_up(const Board& on, detail::argument moves, detail::argument row,
                                         detail::argument column) {
    const auto& walk = detail::classic_walk(on);
    detail::raise_if(detail::validate_reference(walk, moves, {row, column}, 2));
    const auto total = static_cast<double>(detail::total_weight(walk));
    detail::buffer<double> now = detail::open_squares(walk);
    for (int32_t move = 0; move != moves.value; ++move) {
        detail::buffer<double> next(now.size());
        double* sums = next.data();
        for (const leap& step : walk.leaps) detail::add_leap(walk, step, total, 1, now.data(), sums);
        detail::clear_blocked(walk, sums);
        now.swap(next);
    }
    return now.data()[row.value * walk.columns + column.value];
}

template <detail::board_like Board>
[[nodiscard]] constexpr double breadth_first(const Board& on, detail::argument moves, square start) {
    return reference::breadth_first(on, moves, start.row, start.column);
}

template <detail::board_like Board>
[[nodiscard]] constexpr double memoised(const Board& on, detail::argument moves, square start) {
    return reference::memoised(on, moves, start.row, start.column);
}

template <detail::board_like Board>
[[nodiscard]] constexpr double bottom_up(const Board& on, detail::argument moves, square start) {
    return reference::bottom_up(on, moves, start.row, start.column);
}

#include "detail/volatile_size/reference.inc"

} // namespace KNIGHTWALK_DETAIL_ON_ERROR
} // namespace reference
} // namespace knightwalk

#include "detail/support/end.inc"
