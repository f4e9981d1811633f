// The direction of the one rounding that turns an exact probability into a stored value.
#pragma once

#include "detail/support/begin.inc"

#include "detail/support/standard.hpp"

namespace knightwalk {

enum class rounding : uint8_t {
    nearest, ///< ties go to the even neighbour
    down,    ///< never above the exact value
    up,      ///< never below the exact value
};

} // namespace knightwalk

#include "detail/support/end.inc"
