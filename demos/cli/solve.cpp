// The request's board, type and rounding are known only at run time, and the library takes them as types. So each is
// turned into one here, in turn.
#include "solve.hpp"
#include "board.hpp"
#include "describe.hpp"

#include <knightwalk/solve.hpp>
#include <knightwalk/unbounded.hpp>

namespace cli {
namespace {

namespace detail = kw::detail;

template <class T>
answer described(const kw::board<T>& values) {
    answer all(static_cast<std::size_t>(values.rows));
    for (std::int32_t row = 0; std::vector<value> & line : all) {
        for (std::int32_t column = 0; column != values.columns; ++column) line.push_back(describe(values(row, column)));
        ++row;
    }
    return all;
}

/// The public functions cannot tell how far they have got. So this is given to the function that is under all of them.
struct counting_meter : detail::no_meter {
    move_count* made;

    void add_setup() const noexcept { made->store(0, std::memory_order_relaxed); }
    void add_moves(std::int32_t moves) const noexcept { made->fetch_add(moves, std::memory_order_relaxed); }
};

template <class T, kw::rounding Rounding, detail::subject About, class Board>
kw::board<T> solve_counting(const Board& board, std::int32_t moves, kw::square start, move_count& made) {
    return detail::solve_board<T, Rounding>(board, detail::request<About>{moves, start}, counting_meter{{}, &made});
}

template <class T, kw::rounding Rounding, class Board>
answer solve_in(const Board& board, const request& asked, move_count& made) {
    using detail::subject;
    if (!asked.moves) {
        if (asked.square) return {{describe(kw::probability<T, Rounding>(board, kw::unbounded, *asked.square))}};
        return described(kw::solve<T, Rounding>(board, kw::unbounded));
    }
    if constexpr (can_spread<Board>) {
        if (asked.from) {
            const auto values =
                solve_counting<T, Rounding, subject::distribution>(board, *asked.moves, *asked.from, made);
            return asked.square ? answer{{describe(values(*asked.square))}} : described(values);
        }
    }
    if (asked.square)
        return described(solve_counting<T, Rounding, subject::one_square>(board, *asked.moves, *asked.square, made));
    return described(solve_counting<T, Rounding, subject::every_square>(board, *asked.moves, {}, made));
}

template <class T, class Board>
answer solve_rounded(const Board& board, const request& asked, move_count& made) {
    if (asked.round == kw::rounding::down) return solve_in<T, kw::rounding::down>(board, asked, made);
    if (asked.round == kw::rounding::up) return solve_in<T, kw::rounding::up>(board, asked, made);
    return solve_in<T, kw::rounding::nearest>(board, asked, made);
}

template <class Board>
answer solve_typed(const Board& board, const request& asked, move_count& made) {
    switch (asked.type) {
    case number_type::binary64: return solve_rounded<double>(board, asked, made);
    case number_type::binary32: return solve_rounded<float>(board, asked, made);
    case number_type::q7: return solve_rounded<kw::q7>(board, asked, made);
    case number_type::uq8: return solve_rounded<kw::uq8>(board, asked, made);
    case number_type::q15: return solve_rounded<kw::q15>(board, asked, made);
    case number_type::uq15: return solve_rounded<kw::uq15>(board, asked, made);
    case number_type::q31: return solve_rounded<kw::q31>(board, asked, made);
    case number_type::exact: break;
    }
    return solve_in<kw::rational, kw::rounding::nearest>(board, asked, made);
}

} // namespace

answer solve(const request& asked, move_count& made) {
    return with_board(asked, [&](const auto& board) { return solve_typed(board, asked, made); });
}

} // namespace cli
