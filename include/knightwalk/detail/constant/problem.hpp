// A request that the compiler is to answer, as a type. Equal requests are the same type however they were spelled, so
// each table has one copy in a program.
#pragma once

#include "../board/canonical.hpp"
#include "../plan/plan.hpp"
#include "refusal.hpp"

namespace knightwalk::detail {

/// What may be the first template argument of a constant. kw::unbounded is accepted so that an error can say that it
/// comes second.
template <class T>
concept board_argument = board_like<T> || is_unbounded_moves<T>;

/// Whether the compiler can create an array of `items` elements of `item_bytes` bytes for this target.
[[nodiscard]] constexpr bool fits_target(int64 items, size_t item_bytes) noexcept {
    return static_cast<uint64>(items) <= limits::table_bytes / item_bytes;
}

/// A table stores the whole board, so it has no narrower window.
template <int64 Squares, terrain Land, subject About>
[[nodiscard]] constexpr plan plan_table(const Land& land, const request<About>& asked) noexcept {
    plan job;
    job.view = whole_board(land);
    uint64 marks[static_cast<size_t>(mark_words({0, 0, 1, Squares}))]{};
    make_plan(land, asked, marks, job);
    return job;
}

/// `Board` is canonical. The start is (0, 0) unless the request is for a distribution.
template <auto Board, int32 Moves, subject About, int32 Row, int32 Column>
struct problem {
    static constexpr auto board = Board;
    static constexpr auto land = terrain_of(board);
    static constexpr int32 moves = Moves;
    static constexpr subject about = About;
    static constexpr square start{Row, Column};
    static constexpr measure asks = measure_of<decltype(Board)>;
    static constexpr plan job = plan_table<squares_of(Board)>(land, request<About>{Moves, {Row, Column}});
    static constexpr bool refused = false;
};

/// A problem's folding as separate constants. A lookup that uses them reads no memory except the table, even without
/// optimisation.
template <class Problem>
struct fixed_folding {
    static constexpr const folding& all = Problem::job.folded;
    static constexpr int32 rows = all.rows;
    static constexpr int32 columns = all.columns;
    static constexpr int32 cells = all.cells;
    static constexpr int32 row_length = all.row_length;
    static constexpr int32 slant = all.slant;
    static constexpr int32 taper = all.taper;
    static constexpr bool flips_rows = all.flips_rows;
    static constexpr bool flips_columns = all.flips_columns;
    static constexpr bool transposes = all.transposes;
    static constexpr symmetry_set others = all.others;
};

/// A size of 1 that depends on a type. This delays the instantiation of stand_in until there is an error.
template <class Cause>
inline constexpr int32 dependent_one = 1;

/// Replaces a problem that has been refused. A refused table still needs a type, and the compiler does no further work
/// on this one.
template <class Cause>
struct stand_in : problem<canonical<dependent_one<Cause>>, 0, subject::every_square, 0, 0> {
    using cause = Cause;
    static constexpr bool refused = true;
};

/// The refusal for a board. For a map it includes the position of the fault.
template <auto Board, error Failure>
constexpr auto refusal_of() noexcept {
    if constexpr (is_map<decltype(Board)>) {
        constexpr auto fault = Board.problem_for(measure::stay);
        using row = where::row<fault.square.row>;
        using column = where::column<fault.square.column>;
        if constexpr (fault.letter != 0) {
            return refusal<Failure, row, column, where::letter<fault.letter>>{};
        } else if constexpr (fault.square != square{-1, -1}) {
            return refusal<Failure, row, column>{};
        } else {
            return refusal<Failure>{};
        }
    } else {
        return refusal<Failure>{};
    }
}

/// The error, if any, in a request for a constant. Each check runs only if the earlier ones have passed.
template <auto Board, auto Moves, subject About, int32 Row, int32 Column>
constexpr error constant_failure() noexcept {
    using form = canonical_form<Board>;
    if constexpr (constexpr error invalid = validate(as_walk(Board), Moves, {Row, Column}); invalid != error::none) {
        return invalid;
    } else if constexpr (squares_of(as_walk(Board)) > limits::table_squares) {
        return error::past_table_squares_limit;
    } else if constexpr (is_map<decltype(Board)> &&
                         !fits_target(squares_of(as_walk(Board)) / 8 + 3 * limits::table_leaps + 4, 8)) {
        return error::past_table_bytes_limit; // Drawing a map takes one byte for each square.
    } else if constexpr (form::listed_leaps > size_t{limits::table_leaps}) {
        return error::past_table_leaps_limit;
    } else if constexpr (form::listed_squares > size_t{limits::table_blocked}) {
        return error::past_table_blocked_limit;
    } else {
        return failure_for(terrain_of(canonical<Board>), About);
    }
}

template <auto Board, auto Moves, subject About, int32 Row, int32 Column>
constexpr auto checked_problem() noexcept {
    using misuse = stand_in<decltype(Moves)>;
    if constexpr (is_refused<decltype(Board)>) { // NOLINT(bugprone-branch-clone): each test needs those before it.
        return misuse{};
    } else if constexpr (is_overlay<decltype(Board)>) {
        static_assert(!is_overlay<decltype(Board)>,
                      "knightwalk: an overlay is for run time; for a constant, give its rules to grid_map");
        return misuse{};
    } else if constexpr (looks_like_a_board<decltype(Moves)> || is_unbounded_moves<decltype(Board)>) {
        refuse_moves_before_board<decltype(Moves)>();
        return misuse{};
    } else if constexpr (is_unbounded_moves<decltype(Moves)>) {
        refuse_unbounded<decltype(Moves)>();
        return misuse{};
    } else if constexpr (About == subject::distribution && measure_of<decltype(Board)> != measure::stay) {
        refuse_question<decltype(Board)>();
        return misuse{};
    } else if constexpr (constexpr error failure = constant_failure<Board, Moves, About, Row, Column>();
                         failure != error::none) {
        return stand_in<decltype(refusal_of<Board, failure>())>{};
    } else {
        return problem<canonical<Board>, argument{Moves}.value, About, Row, Column>{};
    }
}

template <auto Board, auto Moves, subject About = subject::every_square, int32 Row = 0, int32 Column = 0>
using problem_for = decltype(checked_problem<Board, Moves, About, Row, Column>());

/// The same board and plan, with unbounded K. unbounded/constant.hpp builds its tables.
template <class Problem>
struct unbounded_problem : Problem {
    static constexpr unbounded_moves moves{};
};

template <auto Board, auto Moves>
constexpr auto checked_table_problem() noexcept {
    if constexpr (!is_unbounded_moves<decltype(Moves)>) {
        return problem_for<Board, Moves>{};
    } else if constexpr (problem_for<Board, 1>::refused) {
        return problem_for<Board, 1>{};
    } else {
        return unbounded_problem<problem_for<Board, 1>>{};
    }
}

/// For the forms that take kw::unbounded too.
template <auto Board, auto Moves>
using table_problem_for = decltype(checked_table_problem<Board, Moves>());

} // namespace knightwalk::detail
