// What a square of a board can be.
#pragma once

#include "../support/standard.hpp"

namespace knightwalk::detail {

/// A walk has only hazards, which are its blocked squares, and ground. A map numbers its ground rules from `ground` up.
namespace square_kind {
inline constexpr uint32 hazard = 0;
inline constexpr uint32 wall = 1;
inline constexpr uint32 goal = 2;
inline constexpr uint32 ground = 3;
} // namespace square_kind

/// Something for each kind of square, in that order.
struct by_kind {
    uint32 of[4];
};

} // namespace knightwalk::detail
