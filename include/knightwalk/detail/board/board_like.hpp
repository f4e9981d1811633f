// The types that can be passed as a board: a size, a walk, a map, or a question about one of those.
#pragma once

#include "../../walk.hpp"

namespace knightwalk::detail {

/// The base of every map, so that this header needs to know nothing else about maps.
struct map_base {};

template <class T>
concept is_map = lib::is_base_of_v<map_base, T>;

/// The base of a constant map with squares changed at run time.
struct overlay_base : map_base {};

template <class T>
concept is_overlay = is_map<T> && lib::is_base_of_v<overlay_base, T>;

template <class T>
inline constexpr bool is_walk = false;
template <class Leaps, class Blocked>
inline constexpr bool is_walk<walk<Leaps, Blocked>> = true;

/// The walk that a size represents: the knight on a square board. It uses the same code as any other walk, but more is
/// known from its type, so firmware that passes only sizes links less of that code.
struct sized_walk {
    static constexpr list<leap, 8> leaps{knight};
    static constexpr list<square, 0> blocked{};

    int32 rows;
    int32 columns;
    bool size_fits;
};

template <class Walk>
inline constexpr bool is_size = lib::is_base_of_v<sized_walk, Walk>;

/// Replaces a board once a compile error has been reported, so that no other errors follow.
struct refused_board : sized_walk {
    constexpr refused_board() noexcept : sized_walk{int32_max, int32_max, true} {}
};

template <class Board>
inline constexpr bool is_refused = lib::is_base_of_v<refused_board, Board>;

/// What is asked about each square. A size, a walk or a map alone asks for `stay`.
enum class measure : uint8_t { stay, risk, reach, moves };

template <measure Measure, class Board>
struct question : Board {
    /// What is wrong with a map, or with this question about it.
    [[nodiscard]] constexpr auto problem() const noexcept
        requires is_map<Board>
    {
        return Board::problem_for(Measure);
    }
};

template <class T>
inline constexpr measure measure_of = measure::stay;
template <class T>
inline constexpr measure measure_of<const T> = measure_of<T>;
template <measure Measure, class Board>
inline constexpr measure measure_of<question<Measure, Board>> = Measure;

/// A board or a terrain, with a question attached.
template <measure Measure, class Board>
using with_question = lib::conditional_t<Measure == measure::stay, Board, question<Measure, Board>>;

template <class T>
concept board_like = integer<lib::remove_cv_t<T>> || is_size<T> || is_walk<lib::remove_cv_t<T>> || is_map<T> ||
                     measure_of<T> != measure::stay;

/// For the functions that take no question.
template <class Board>
constexpr void refuse_question() noexcept {
    static_assert(
        measure_of<Board> == measure::stay,
        "knightwalk: a distribution, max_moves or another question takes a size, a walk or a map, not a question");
}

[[nodiscard]] constexpr sized_walk as_walk(argument size) noexcept {
    return {size.value, size.value, size.fits};
}

/// Converts a size to its walk, and returns anything else unchanged.
template <board_like Board>
[[nodiscard]] constexpr decltype(auto) as_walk(const Board& board) noexcept {
    if constexpr (integer<Board>) {
        return as_walk(argument{board});
    } else {
        return board;
    }
}

} // namespace knightwalk::detail
