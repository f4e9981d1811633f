// Look up if a table has the answer; compute if none does. Both give the same bits.
#pragma once

#include "detail/support/begin.inc"

#include "detail/board/same_leaps.hpp"
#include "runtime.hpp"
#include "series.hpp"

namespace knightwalk {
namespace detail {

template <class Squares>
[[nodiscard]] constexpr bool has_square(const Squares& squares, square wanted) noexcept {
    for (const square& at : squares) {
        if (at == wanted) return true;
    }
    return false;
}

template <class Whole, class Part>
[[nodiscard]] constexpr bool has_all_of(const Whole& whole, const Part& part) noexcept {
    for (const square& wanted : part) {
        if (!detail::has_square(whole, wanted)) return false;
    }
    return true;
}

/// Whether a valid walk, in any form, is the walk of a table. terrain/same_map.hpp has the same for a map.
template <terrain Land, class Walk>
    requires(!is_map<Walk>)
[[nodiscard]] constexpr bool same_board(const Land& known, const Walk& walk) noexcept {
    if (known.rows != walk.rows || known.columns != walk.columns) return false;
    if (!are_of_kind(known, {walk.leaps.data(), walk.leaps.size()}, ground_kind)) return false;
    return detail::has_all_of(known.blocked(), walk.blocked) && detail::has_all_of(walk.blocked, known.blocked());
}

} // namespace detail

/// Refers to tables and series, or to your own copies of them. It copies none.
template <const auto& First, const auto&... Rest>
struct precomputed {
private:
    template <const auto& Table>
    using type_of = detail::lib::remove_cvref_t<decltype(Table)>;

    template <const auto& Table>
    static constexpr bool is_distribution = type_of<Table>::problem_type::about == detail::subject::distribution;

    template <const auto& Table>
    static constexpr bool is_unbounded = detail::is_unbounded_moves<decltype(type_of<Table>::moves)>;

    template <class Table, class Walk, class Result>
    static constexpr void look_in(const Table& values, const Walk& walk, [[maybe_unused]] int32_t moves,
                                  [[maybe_unused]] square start, Result& answer) noexcept {
        using problem_type = typename Table::problem_type;
        if constexpr (!detail::is_unbounded_moves<decltype(Table::moves)> &&
                      problem_type::asks == detail::measure_of<Walk> &&
                      detail::is_map<decltype(problem_type::board)> == detail::is_map<Walk>) {
            const bool has_moves = Table::is_series ? moves <= Table::moves : moves == Table::moves;
            if (answer || !has_moves || !same_board(problem_type::land, walk)) return;
            if constexpr (Table::is_series) {
                answer = values(moves, start.row, start.column);
            } else {
                answer = values(start.row, start.column);
            }
        }
    }

public:
    using value_type = typename type_of<First>::value_type;
    static constexpr rounding rounded = type_of<First>::rounded;

    static_assert(((detail::lib::is_same_v<typename type_of<Rest>::value_type, value_type> &&
                    type_of<Rest>::rounded == rounded) &&
                   ...),
                  "knightwalk: precomputed tables must have one value type and one rounding");
    static_assert(!(is_distribution<First> || ... || is_distribution<Rest>),
                  "knightwalk: precomputed takes tables and series, not distributions");
    static_assert(!(is_unbounded<First> || ... || is_unbounded<Rest>),
                  "knightwalk: precomputed needs a number of moves, and cannot take a table for kw::unbounded");

    /// Never computes: error::not_precomputed if no table has this whole walk or map, this question and this number of
    /// moves.
    template <detail::board_like Board>
    static constexpr result<value_type> try_lookup(const Board& board, detail::argument moves, detail::argument row,
                                                   detail::argument column) noexcept {
        const auto& walk = detail::as_walk(board);
        const square start{row, column};
        if (const error failure = detail::validate(walk, moves, start); failure != error::none) return failure;
        result<value_type> answer = error::not_precomputed;
        look_in(First, walk, moves.value, start, answer);
        (look_in(Rest, walk, moves.value, start, answer), ...);
        return answer;
    }

    template <detail::board_like Board>
    static constexpr result<value_type> try_lookup(const Board& board, detail::argument moves, square start) noexcept {
        return try_lookup(board, moves, start.row, start.column);
    }

    /// Touches the workspace only if it has to compute.
    template <detail::board_like Board>
    static constexpr result<value_type> try_probability(const Board& board, detail::argument moves,
                                                        detail::argument row, detail::argument column,
                                                        const detail::lib::span<uint64_t>& workspace) noexcept {
        const result<value_type> answer = try_lookup(board, moves, row, column);
        if (answer.error() != error::not_precomputed) return answer;
        return knightwalk::try_probability<value_type, rounded>(board, moves, row, column, workspace);
    }

    template <detail::board_like Board>
    static constexpr result<value_type> try_probability(const Board& board, detail::argument moves, square start,
                                                        const detail::lib::span<uint64_t>& workspace) noexcept {
        return try_probability(board, moves, start.row, start.column, workspace);
    }
};

} // namespace knightwalk

#include "detail/support/end.inc"
