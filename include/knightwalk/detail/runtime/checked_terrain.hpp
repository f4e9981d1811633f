// The terrain of a board that is given at run time. Both solvers start from it.
#pragma once

#include "../plan/plan.hpp"
#include "memory.hpp"

namespace knightwalk::detail {

/// Never called. Its return type is the type of a board's terrain.
template <class Board>
constexpr auto terrain_type(const Board* board, borrowed_memory* memory) noexcept {
    return terrain_of(as_walk(*board), *memory);
}

template <class Board>
using terrain_for = decltype(terrain_type<Board>(nullptr, nullptr));

/// The error in a terrain or, if there is none, in the request for it.
template <terrain Land, subject About>
[[nodiscard]] constexpr error problem_with(const Land& land, const request<About>& asked) noexcept {
    if (const error failure = failure_for(land, About); failure != error::none) return failure;
    return validate_request(land, asked.moves, asked.start);
}

} // namespace knightwalk::detail
