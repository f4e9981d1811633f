// The result of reading one value from a finished elimination.
#pragma once

#include "../../error.hpp"
#include "../support/standard.hpp"

namespace knightwalk::detail {

struct unbounded_reading {
    error failure = error::none;
    bool is_undecided = false;
    int32 products = 12; ///< An upper bound on the compiler's cost for the reading, in products of long floats.
};

} // namespace knightwalk::detail
