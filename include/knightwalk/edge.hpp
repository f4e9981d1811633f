// What happens to a leap that leaves the board.
#pragma once

#include "detail/support/begin.inc"

#include "detail/support/standard.hpp"

namespace knightwalk {

enum class edge : uint8_t {
    fall,   ///< The edge is a hazard.
    bounce, ///< The edge is a wall.
    wrap,   ///< The leap comes back in on the other side.
};

} // namespace knightwalk

#include "detail/support/end.inc"
