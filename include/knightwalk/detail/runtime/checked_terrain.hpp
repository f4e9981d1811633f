// The terrain of a board that is given at run time, which is where both solvers begin.
#pragma once

#include "../plan/plan.hpp"
#include "memory.hpp"

namespace knightwalk::detail {

/// This is never called. It gives the type of a board's terrain.
template <class Board>
constexpr auto terrain_type(const Board* board, borrowed_memory* memory) noexcept {
    return terrain_of(as_walk(*board), *memory);
}

template <class Board>
using terrain_for = decltype(terrain_type<Board>(nullptr, nullptr));

/// What is wrong with a terrain, or else with the request for it.
template <terrain Land, subject About>
[[nodiscard]] constexpr error problem_with(const Land& land, const request<About>& asked) noexcept {
    if (const error failure = failure_for(land, About); failure != error::none) return failure;
    return validate_request(land, asked.moves, asked.start);
}

} // namespace knightwalk::detail
