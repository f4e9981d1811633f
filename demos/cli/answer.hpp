// Asks the library, and holds its answer in a form that does not depend on the value type.
#pragma once

#include "request.hpp"

namespace cli {

struct value {
    std::string text;    ///< reads back as the stored value: the shortest decimal, a raw integer or a fraction
    std::string brief;   ///< short enough for a heat map
    std::string literal; ///< exact, in C
    double chance = 0;
    bool blocked = false;
};

/// Row by row. For one square, one row of one value.
using answer = std::vector<std::vector<value>>;

answer work_out(const request& asked);

} // namespace cli
