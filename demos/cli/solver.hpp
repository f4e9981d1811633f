// Asks the library. Walks and maps are compiled apart, since each takes every type and rounding.
#pragma once

#include "answer.hpp"
#include "board.hpp"

#include <knightwalk/solve.hpp>

#include <algorithm>

namespace cli {

value describe(double stored);
value describe(float stored);
value describe(const kw::rational& exact);
value describe_raw(std::int64_t raw, double chance);

template <class Rep, int FractionBits>
value describe(kw::fixed_point<Rep, FractionBits> stored) {
    return describe_raw(stored.raw, static_cast<double>(stored));
}

/// A question has no distribution.
template <class Board>
concept can_spread = std::is_same_v<Board, any_walk> || std::is_same_v<Board, any_map>;

template <class T, kw::rounding Rounding, class Board>
answer rounded_answer(const Board& board, const request& asked) {
    if (asked.square && !asked.from)
        return {{describe(kw::probability<T, Rounding>(board, asked.moves, asked.square->row, asked.square->column))}};
    const kw::board<T> values = [&] {
        if constexpr (can_spread<Board>) {
            if (asked.from) return kw::solve_distribution<T, Rounding>(board, asked.moves, *asked.from);
        }
        return kw::solve<T, Rounding>(board, asked.moves);
    }();
    if (asked.square) return {{describe(values(*asked.square))}};
    answer all;
    for (const T* first = values.begin(); first != values.end(); first += values.columns) {
        std::transform(first, first + values.columns, std::back_inserter(all.emplace_back()),
                       [](const T& each) { return describe(each); });
    }
    return all;
}

template <class T, class Board>
answer typed_answer(const Board& board, const request& asked) {
    if (asked.round == "down") return rounded_answer<T, kw::rounding::down>(board, asked);
    if (asked.round == "up") return rounded_answer<T, kw::rounding::up>(board, asked);
    return rounded_answer<T, kw::rounding::nearest>(board, asked);
}

template <class Board>
answer answer_on(const Board& board, const request& asked) {
    if (asked.type == "exact") return rounded_answer<kw::rational, kw::rounding::nearest>(board, asked);
    using whole = kw::fixed_point<std::uint8_t, 0>; // It is for the command's own use, and is never rounded to nearest.
    if (asked.type == "whole" && asked.round == "up") return rounded_answer<whole, kw::rounding::up>(board, asked);
    if (asked.type == "whole") return rounded_answer<whole, kw::rounding::down>(board, asked);
    if (asked.type == "float") return typed_answer<float>(board, asked);
    if (asked.type == "q15") return typed_answer<kw::q15>(board, asked);
    if (asked.type == "uq15") return typed_answer<kw::uq15>(board, asked);
    if (asked.type == "q31") return typed_answer<kw::q31>(board, asked);
    return typed_answer<double>(board, asked);
}

answer walk_answer(const request& asked);
answer map_answer(const request& asked);

} // namespace cli
