// The floor plan with a nook: one square of ground between a goal, a hazard and two walls. Its chance of
// reaching the goal settles on 1/2, so to round it down takes bits in proportion to K.
#pragma once

#include "plan.hpp"

inline constexpr auto nook =
    kw::reach(plan_with(kw::goal({3, 21}), kw::hazard({5, 21}), kw::wall({4, 20}), kw::wall({4, 22})));
