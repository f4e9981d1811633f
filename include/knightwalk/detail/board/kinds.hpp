// What a square of a board can be.
#pragma once

#include "../support/standard.hpp"

namespace knightwalk::detail {

// A walk has only hazards, which are its blocked squares, and ground. A map has a kind of ground for each set of leaps,
// numbered from ground_kind up.
inline constexpr uint32 hazard_kind = 0;
inline constexpr uint32 wall_kind = 1;
inline constexpr uint32 goal_kind = 2;
inline constexpr uint32 ground_kind = 3;

/// A value for each kind of square.
struct by_kind {
    uint32 lost = 0; ///< For hazards and walls.
    uint32 goal = 0;
    uint32 ground = 0;

    [[nodiscard]] constexpr uint32 of(uint32 kind) const noexcept {
        if (kind >= ground_kind) return ground;
        return kind == goal_kind ? goal : lost;
    }
};

} // namespace knightwalk::detail
