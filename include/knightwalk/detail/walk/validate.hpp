// Turns a board size into a walk, and finds what is wrong with a walk, a number of moves or a square.
#pragma once

#include "../../error.hpp"
#include "../../limits.hpp"
#include "../../walk.hpp"

namespace knightwalk::detail {

/// The base of every map, so that this header need not know any more of them.
struct map_base {};

template <class T>
concept is_map = lib::is_base_of_v<map_base, T>;

template <class T>
inline constexpr bool is_walk = false;
template <class Leaps, class Blocked>
inline constexpr bool is_walk<walk<Leaps, Blocked>> = true;

/// What is asked about each square. A size, a walk or a map alone asks for `stay`.
enum class measure : uint8_t { stay, risk, reach, moves };

template <measure Measure, class Board>
struct question : Board {};

template <class T>
inline constexpr measure measure_of = measure::stay;
template <measure Measure, class Board>
inline constexpr measure measure_of<question<Measure, Board>> = Measure;

template <measure Measure, class Board>
[[nodiscard]] constexpr auto asking(const Board& board) {
    if constexpr (Measure == measure::stay)
        return board;
    else
        return question<Measure, Board>{board};
}

/// The walk that a size stands for: the knight on a square board. The same code serves it as any other walk, but more
/// is known from its type, so firmware that passes only sizes links less of that code.
struct sized_walk {
    static constexpr int32 size_where_all_land = 3;
    static constexpr list<leap, 8> leaps{knight};
    static constexpr list<square, 0> blocked{};

    int32 rows;
    int32 columns;
    bool size_fits;
};

template <class Walk>
inline constexpr bool is_size = lib::is_base_of_v<sized_walk, Walk>;

/// Takes the place of a board once an error has been reported, so that no other errors follow from it.
struct refused_board : sized_walk {
    constexpr refused_board() noexcept : sized_walk{int32_max, int32_max, true} {}
};

template <class Board>
inline constexpr bool is_refused = lib::is_base_of_v<refused_board, Board>;

/// A size, a walk, a map or a question. No reference binds to a volatile bit-field, so each function that takes one of
/// these has a twin that takes a volatile size by value, as an `argument`.
template <class T>
concept board_like = (integer<lib::remove_cv_t<T>> && !lib::is_same_v<T, volatile T>) || is_size<T> ||
                     is_walk<lib::remove_cv_t<T>> || is_map<T> || measure_of<lib::remove_cv_t<T>> != measure::stay;

/// For the forms that a question makes no sense in.
template <class Board>
constexpr void refuse_question() noexcept {
    static_assert(
        measure_of<lib::remove_cv_t<Board>> == measure::stay,
        "knightwalk: a distribution, max_moves or another question takes a size, a walk or a map, not a question");
}

[[nodiscard]] constexpr sized_walk as_walk(argument size) noexcept {
    return {size.value, size.value, size.fits};
}

/// Turns a size into its walk, and leaves all else as it is.
template <board_like Board>
[[nodiscard]] constexpr decltype(auto) as_walk(const Board& board) noexcept {
    if constexpr (integer<Board>) {
        return as_walk(argument{board});
    } else {
        return board;
    }
}

/// `Board`, here and below, is anything with rows and columns.
template <class Board>
[[nodiscard]] constexpr bool contains(const Board& board, square at) noexcept {
    return at.row >= 0 && at.row < board.rows && at.column >= 0 && at.column < board.columns;
}

template <class Board>
[[nodiscard]] constexpr int64 squares_of(const Board& board) noexcept {
    return int64{board.rows} * board.columns;
}

/// False for a leap so long that it leaves the board from every square.
template <class Board>
[[nodiscard]] constexpr bool can_land(const Board& board, const leap& step) noexcept {
    return step.rows < board.rows && -step.rows < board.rows && step.columns < board.columns &&
           -step.columns < board.columns;
}

template <class Walk>
[[nodiscard]] constexpr int64 total_weight(const Walk& walk) noexcept {
    int64 total = 0;
    for (const leap& step : walk.leaps) total += step.weight;
    return total;
}

template <class Walk>
[[nodiscard]] constexpr error validate_leaps(const Walk& walk) noexcept {
    if (walk.leaps.size() == 0) return error::no_leaps;
    if (walk.leaps.size() > size_t{limits::leaps}) return error::past_leaps_limit;
    for (const leap& step : walk.leaps) {
        if (step.rows == leap::too_wide || step.columns == leap::too_wide) return error::integer_too_wide;
        if (step.weight < 1) return error::weight_below_one;
    }
    return total_weight(walk) > limits::weight_sum ? error::past_weight_sum_limit : error::none;
}

template <class Walk>
[[nodiscard]] constexpr error validate(const Walk& walk, argument moves, square start = {}) noexcept {
    if constexpr (is_map<Walk>) {
        if (walk.problem().error != error::none) return walk.problem().error;
    }
    if (walk.rows < 1 || walk.columns < 1) return error::board_too_small;
    if (moves.value < 0) return error::negative_moves;
    if (!moves.fits) return error::integer_too_wide;
    if constexpr (!is_map<Walk>) {
        if (!walk.size_fits) return error::integer_too_wide;
        if (const error failure = is_size<Walk> ? error::none : validate_leaps(walk); failure != error::none)
            return failure;
        for (const square& at : walk.blocked) {
            if (!contains(walk, at)) return error::blocked_square_off_board;
        }
        if (measure_of<Walk> == measure::reach) return error::no_goal;
    }
    return contains(walk, start) ? error::none : error::square_off_board;
}

} // namespace knightwalk::detail
