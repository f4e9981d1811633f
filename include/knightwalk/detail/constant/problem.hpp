// A request that the compiler is to answer, as a type. Equal requests are the same type however they were spelled, so
// each table has one copy in a program.
#pragma once

#include "../plan/transitions.hpp"
#include "../support/require.hpp"
#include "../walk/canonical.hpp"

namespace knightwalk::detail {

/// `Walk` is canonical. The start is (0, 0) unless the request is for a distribution.
template <auto Walk, int32 Moves, subject About, int32 Row, int32 Column>
struct problem {
    static constexpr auto walk = Walk;
    static constexpr int32 moves = Moves;
    static constexpr square start{Row, Column};
    /// A table stores the whole board, so it has no narrower window.
    static constexpr plan job = [] {
        uint64 marks[static_cast<std::size_t>(mark_words(whole_board(walk)))]{};
        plan made;
        made.view = whole_board(walk);
        make_plan(walk, summary_of(walk), request<About>{Moves, {Row, Column}}, marks, made);
        return made;
    }();
    static constexpr bool refused = false;
    static constexpr bool dyadic = (job.facts.total_weight & (job.facts.total_weight - 1)) == 0;
};

/// A problem's folding as separate constants. A lookup through them reads no memory but the table, even unoptimised.
template <class Problem>
struct fixed_folding {
    static constexpr const folding& all = Problem::job.folded;
    static constexpr int32 rows = all.rows, columns = all.columns, cells = all.cells;
    static constexpr int32 width = all.width, slant = all.slant, taper = all.taper;
    static constexpr bool flips_rows = all.flips_rows, flips_columns = all.flips_columns, transposes = all.transposes;
    static constexpr symmetry_set others = all.others;
};

template <class Walk>
[[nodiscard]] constexpr error validate_constant(const Walk& walk, argument moves, square start) noexcept {
    if (const error failure = validate(walk, moves, start); failure != error::none) return failure;
    if (squares_of(walk) > limits::table_squares) return error::past_table_squares_limit;
    if (walk.leaps.size() > std::size_t{limits::table_leaps}) return error::past_table_leaps_limit;
    if (walk.blocked.size() > std::size_t{limits::table_blocked}) return error::past_table_blocked_limit;
    return error::none;
}

/// Takes the place of a problem once an error has been reported, so that no other errors follow from it. Its table has
/// one square, which answers for every square and move. The failure puts off the work until there is one.
template <error Failure>
struct stand_in : problem<canonical<Failure == error::none ? 0 : 1>(), 0, subject::every_square, 0, 0> {
    static constexpr bool refused = true;
};

template <auto Board, auto Moves, subject About, int32 Row, int32 Column>
constexpr auto checked_problem() noexcept {
    constexpr error failure = validate_constant(as_walk(Board), Moves, {Row, Column});
    if constexpr (accepted<failure>()) {
        return problem<canonical<Board>(), argument{Moves}.value, About, Row, Column>{};
    } else {
        return stand_in<failure>{};
    }
}

template <auto Board, auto Moves, subject About = subject::every_square, int32 Row = 0, int32 Column = 0>
using problem_for = decltype(checked_problem<Board, Moves, About, Row, Column>());

} // namespace knightwalk::detail
