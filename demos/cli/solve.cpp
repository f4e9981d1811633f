// The request's board, type and rounding are known only at run time, and the library takes them as types. So each is
// turned into one here, in turn.
#include "solve.hpp"
#include "board.hpp"
#include "describe.hpp"

#include <knightwalk/solve.hpp>
#include <knightwalk/unbounded.hpp>

namespace cli {
namespace {

template <class T>
answer described(const kw::board<T>& values) {
    answer all(static_cast<std::size_t>(values.rows));
    for (std::int32_t row = 0; std::vector<value> & line : all) {
        for (std::int32_t column = 0; column != values.columns; ++column) line.push_back(describe(values(row, column)));
        ++row;
    }
    return all;
}

template <class T, kw::rounding Rounding, class Board, class Moves>
answer solve_after(const Board& board, Moves moves, const request& asked) {
    if (asked.square) return {{describe(kw::probability<T, Rounding>(board, moves, *asked.square))}};
    return described(kw::solve<T, Rounding>(board, moves));
}

template <class T, kw::rounding Rounding, class Board>
answer solve_in(const Board& board, const request& asked) {
    if (!asked.moves) return solve_after<T, Rounding>(board, kw::unbounded, asked);
    if constexpr (can_spread<Board>) {
        if (asked.from) {
            const kw::board<T> values = kw::solve_distribution<T, Rounding>(board, *asked.moves, *asked.from);
            return asked.square ? answer{{describe(values(*asked.square))}} : described(values);
        }
    }
    return solve_after<T, Rounding>(board, *asked.moves, asked);
}

template <class T, class Board>
answer solve_rounded(const Board& board, const request& asked) {
    if (asked.round == kw::rounding::down) return solve_in<T, kw::rounding::down>(board, asked);
    if (asked.round == kw::rounding::up) return solve_in<T, kw::rounding::up>(board, asked);
    return solve_in<T, kw::rounding::nearest>(board, asked);
}

template <class Board>
answer solve_typed(const Board& board, const request& asked) {
    switch (asked.type) {
    case number_type::binary64: return solve_rounded<double>(board, asked);
    case number_type::binary32: return solve_rounded<float>(board, asked);
    case number_type::q7: return solve_rounded<kw::q7>(board, asked);
    case number_type::uq8: return solve_rounded<kw::uq8>(board, asked);
    case number_type::q15: return solve_rounded<kw::q15>(board, asked);
    case number_type::uq15: return solve_rounded<kw::uq15>(board, asked);
    case number_type::q31: return solve_rounded<kw::q31>(board, asked);
    case number_type::exact: break;
    }
    return solve_in<kw::rational, kw::rounding::nearest>(board, asked);
}

} // namespace

answer solve(const request& asked) {
    return with_board(asked, [&](const auto& board) { return solve_typed(board, asked); });
}

} // namespace cli
