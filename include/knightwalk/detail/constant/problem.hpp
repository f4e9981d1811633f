// A request that the compiler is to answer, as a type. Equal requests are the same type however they were spelled, so
// each table has one copy in a program.
#pragma once

#include "../plan/transitions.hpp"
#include "../support/require.hpp"
#include "../walk/canonical.hpp"

namespace knightwalk::detail {

/// A table stores the whole board, so it has no narrower window.
template <int64 Squares, class Walk, subject About>
[[nodiscard]] constexpr plan plan_table(const Walk& walk, const request<About>& asked) noexcept {
    plan job;
    job.view = whole_board(walk);
    if constexpr (is_map<Walk>) {
        make_map_plan(walk, asked, job);
    } else {
        uint64 marks[static_cast<size_t>(mark_words({0, 0, 1, Squares}))]{};
        make_plan(walk, summary_of(walk), asked, marks, job);
    }
    return job;
}

/// `Walk` is canonical. The start is (0, 0) unless the request is for a distribution.
template <auto Walk, int32 Moves, subject About, int32 Row, int32 Column>
struct problem {
    static constexpr auto walk = Walk;
    static constexpr int32 moves = Moves;
    static constexpr square start{Row, Column};
    static constexpr measure asks = measure_of<lib::remove_cv_t<decltype(Walk)>>;
    static constexpr plan job = plan_table<squares_of(Walk)>(walk, request<About>{Moves, {Row, Column}});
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

/// Whether two problems have the same shape, and agree(our cell, their cell) for every square.
template <class Ours, class Theirs, class Agree>
[[nodiscard]] constexpr bool all_cells_agree(const Agree& agree) {
    constexpr fixed_folding<Ours> ours;
    constexpr fixed_folding<Theirs> theirs;
    if (ours.rows != theirs.rows || ours.columns != theirs.columns) return false;
    constexpr bool same_cells = lib::is_same_v<Ours, Theirs>;
    for (int32 at = 0; at != (same_cells ? ours.cells : ours.rows * ours.columns); ++at) {
        const int32 row = at / ours.columns, column = at % ours.columns;
        if (!(same_cells ? agree(at, at) : agree(cell_of(ours, row, column), cell_of(theirs, row, column))))
            return false;
    }
    return true;
}

[[nodiscard]] constexpr error past_table_limit(size_t leaps, size_t listed_squares) noexcept {
    if (leaps > size_t{limits::table_leaps}) return error::past_table_leaps_limit;
    return listed_squares > size_t{limits::table_blocked} ? error::past_table_blocked_limit : error::none;
}

/// A size of 1 that depends on a type. This delays the instantiation of stand_in until there is an error.
template <class Cause>
inline constexpr int32 dependent_one = 1;

/// Takes the place of a problem once an error has been reported, so that no other errors follow from it. Its table has
/// one square, which answers for every square and move.
template <class Cause>
struct stand_in : problem<canonical<dependent_one<Cause>>(), 0, subject::every_square, 0, 0> {
    static constexpr bool refused = true;
};

/// How a size or a walk becomes a constant. map_problem.hpp has the same for a map.
template <auto Board, bool Map = is_map<decltype(Board)>>
struct constant_form {
    template <error Failure>
    static constexpr bool is_accepted() noexcept {
        return accepted<Failure>();
    }
    static constexpr error refusal(subject /*about*/) noexcept {
        return past_table_limit(as_walk(Board).leaps.size(), as_walk(Board).blocked.size());
    }
    static constexpr auto canonical_form() noexcept { return canonical<Board>(); }
};

template <auto Board, auto Moves, subject About, int32 Row, int32 Column>
constexpr auto checked_problem() noexcept {
    using form = constant_form<Board>;
    constexpr error invalid = validate(as_walk(Board), Moves, {Row, Column});
    constexpr bool too_large = squares_of(as_walk(Board)) > limits::table_squares;
    constexpr error failure = invalid == error::none && too_large ? error::past_table_squares_limit : invalid;
    if constexpr (is_refused<decltype(Board)>) {
        return stand_in<form>{};
    } else if constexpr (About == subject::distribution &&
                         measure_of<lib::remove_cv_t<decltype(Board)>> != measure::stay) {
        refuse_question<decltype(Board)>();
        return stand_in<form>{};
    } else if constexpr (!form::template is_accepted<failure>()) {
        return stand_in<form>{};
    } else if constexpr (!accepted<form::refusal(About)>()) {
        return stand_in<form>{};
    } else {
        return problem<form::canonical_form(), argument{Moves}.value, About, Row, Column>{};
    }
}

template <auto Board, auto Moves, subject About = subject::every_square, int32 Row = 0, int32 Column = 0>
using problem_for = decltype(checked_problem<Board, Moves, About, Row, Column>());

} // namespace knightwalk::detail
