// What is wrong with a map, and where.
#pragma once

#include "../../walk.hpp"

namespace knightwalk::detail {

/// The square is (-1, -1) and the letter is 0 where there is none to name.
struct map_problem {
    knightwalk::error error;
    knightwalk::square square;
    char letter;

    constexpr map_problem(knightwalk::error cause = knightwalk::error::none, knightwalk::square at = {-1, -1},
                          char culprit = 0) noexcept
        : error{cause}, square{at}, letter{culprit} {}
};

} // namespace knightwalk::detail
