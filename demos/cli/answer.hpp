// Asks the library, and holds its answer in a form that does not depend on the value type.
#pragma once

#include "request.hpp"

namespace cli {

struct value {
    std::string text;    ///< reads back as the stored value: the shortest decimal, a raw integer or a fraction
    std::string brief;   ///< short enough for a heat map
    std::string literal; ///< the same bits in any C or C++
    double chance = 0;
    std::string kind{}; ///< "hazard", "wall", "goal" or "blocked", in a picture; empty for ground
    bool is_start = false;
    bool collects = false; ///< It is a goal in a distribution.
    std::string roughly{}; ///< for a fraction that is too long for a picture
};

/// Row by row. For one square, one row of one value.
using answer = std::vector<std::vector<value>>;

answer work_out(const request& asked);

} // namespace cli
