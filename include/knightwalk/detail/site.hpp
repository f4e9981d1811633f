// A question that the compiler is to answer, as a type. Equal questions are the same type however they were spelled,
// so each table has one copy in a program.
#pragma once

#include "canonical.hpp"
#include "chain.hpp"
#include "links.hpp"
#include "require.hpp"

namespace knightwalk::detail {

/// `Walk` is canonical. The start is (0, 0) unless the question is about a distribution.
template <auto Walk, int32 Moves, subject About, int32 Row, int32 Column>
struct site {
    static constexpr auto given = Walk;
    static constexpr survey found = [] {
        uint64 map[static_cast<std::size_t>(map_words(whole_board(Walk)))]{};
        return survey_of(Walk, facts_of(Walk), question<About>{Moves, {Row, Column}}, whole_board(Walk), map);
    }();
    static constexpr bool dyadic = (found.total_weight & (found.total_weight - 1)) == 0;
};

/// A site's orbits as separate constants. A lookup through them reads no memory but the table, even unoptimised.
template <class Site>
struct fixed_orbits {
    static constexpr int32 rows = Site::found.folded.rows;
    static constexpr int32 columns = Site::found.folded.columns;
    static constexpr int32 cells = Site::found.folded.cells;
    static constexpr int32 width = Site::found.folded.width;
    static constexpr int32 slant = Site::found.folded.slant;
    static constexpr int32 taper = Site::found.folded.taper;
    static constexpr bool flips_rows = Site::found.folded.flips_rows;
    static constexpr bool flips_columns = Site::found.folded.flips_columns;
    static constexpr bool transposes = Site::found.folded.transposes;
    static constexpr symmetry_set others = Site::found.folded.others;
};

template <class Walk>
[[nodiscard]] constexpr error validate_constant(const Walk& given, argument moves, square start) noexcept {
    if (const error code = validate(given, moves, start); code != error::none) return code;
    if (squares_of(given) > limits::table_squares) return error::past_table_squares_limit;
    if (given.leaps.size() > std::size_t{limits::table_leaps}) return error::past_table_leaps_limit;
    if (given.blocked.size() > std::size_t{limits::table_blocked}) return error::past_table_blocked_limit;
    return error::none;
}

/// 1, in a form that is not worked on until a template is used.
template <class Unused>
inline constexpr int32 deferred_one = 1;

/// Stands in after an error has been reported, so that no other errors follow from it.
template <class Unused, subject About>
using stand_in = site<canonical<deferred_one<Unused>>(), 1, About, 0, 0>;

template <auto Board, auto Moves, subject About, int32 Row, int32 Column>
constexpr auto checked_site() noexcept {
    if constexpr (accepted<validate_constant(as_walk(Board), Moves, {Row, Column})>()) {
        return site<canonical<Board>(), argument{Moves}.value, About, Row, Column>{};
    } else {
        return stand_in<decltype(Moves), About>{};
    }
}

template <auto Board, auto Moves, subject About = subject::every_square, int32 Row = 0, int32 Column = 0>
using site_for = decltype(checked_site<Board, Moves, About, Row, Column>());

/// The steps that one move of every limb may take, or one trim.
[[nodiscard]] constexpr int64 pass_cost(const survey& found, precision kept) noexcept {
    return int64{found.folded.cells} * (found.leaps + 24) * kept.planes;
}

[[nodiscard]] constexpr error within_table_limits(const survey& found, precision kept, int32 moves) noexcept {
    if (pass_cost(found, kept) > limits::table_state) return error::past_table_state_limit;
    const int64 work = int64{found.folded.cells} * found.leaps * kept.planes * moves;
    return work > limits::table_work ? error::past_table_work_limit : error::none;
}

} // namespace knightwalk::detail
