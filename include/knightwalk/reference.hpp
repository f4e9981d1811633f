// The three classic methods, in doubles. They know the walk and nothing of the engine, which makes them a second
// opinion. They do not round correctly: after K moves of L leaps, a result is within K(L + 1) x 2^-52 of the exact
// value in proportion, plus K x L x 2^-1074 for underflow (times the number of squares, for breadth_first, which also
// adds 2^-52 in proportion for each square). Bad input throws invalid_input.
#pragma once

#include "detail/support/begin.inc"

#include "detail/reference/classic.hpp"
#include "invalid_input.hpp"

#include <utility>

namespace knightwalk {

namespace reference {
inline namespace KNIGHTWALK_DETAIL_ON_ERROR {

/// Follows the walk forwards, a level at a time. Paths that meet on a square merge, and each carries its own chance:
/// the leaves of the tree are not equally likely, so they cannot be averaged.
template <detail::board_like Board>
[[nodiscard]] constexpr double breadth_first(const Board& on, detail::argument moves, detail::argument row,
                                             detail::argument column) {
    const auto& walk = detail::classic_walk(on);
    detail::raise_if(detail::validate_reference(walk, moves, {row, column}, 4));
    const auto total = static_cast<double>(detail::sum_of_weights(walk.leaps));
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
        if (into.chance.data()[at] <= 0) {
            into.queue.data()[into.count] = at;
            ++into.count;
        }
        into.chance.data()[at] += chance;
    };
    arrive(now, row.value * walk.columns + column.value, 1);
    for (int32_t move = 0; move != moves.value && now.count != 0; ++move) {
        while (now.count != 0) {
            --now.count;
            const int32_t from = now.queue.data()[now.count];
            const double chance = std::exchange(now.chance.data()[from], 0);
            for (const leap& one_leap : walk.leaps) {
                arrive(next, detail::landing(walk, from, one_leap), one_leap.weight / total * chance);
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
    const detail::buffer<double> open = detail::open_squares(walk);
    for (int64_t at = 0; at != memo.size(); ++at) values[at] = at < squares ? open.data()[at] : -1;
    return detail::recall(walk, static_cast<double>(detail::sum_of_weights(walk.leaps)), values, moves.value,
                          row.value * walk.columns + column.value);
}

/// Works out the whole board for no moves, then for one, and so on.
template <detail::board_like Board>
[[nodiscard]] constexpr double bottom_up(const Board& on, detail::argument moves, detail::argument row,
                                         detail::argument column) {
    const auto& walk = detail::classic_walk(on);
    detail::raise_if(detail::validate_reference(walk, moves, {row, column}, 2));
    const auto land = detail::terrain_of(walk);
    using solver = detail::textbook<std::remove_cv_t<decltype(land)>>;
    detail::buffer<double> now = detail::open_squares(walk);
    for (int32_t move = 0; move != moves.value; ++move) {
        detail::buffer<double> next(now.size());
        double* sums = next.data();
        double* values = now.data();
        for (int32_t index = 0; index != land.leap_count; ++index) solver::add_leap(land, index, values, sums);
        solver::end_move(land, values, sums);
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

} // namespace KNIGHTWALK_DETAIL_ON_ERROR
} // namespace reference
} // namespace knightwalk

#include "detail/support/end.inc"
