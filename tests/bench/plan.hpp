// A 30 x 40 plan with one kind of ground. Compile with the bytes of floor_plan.txt in floor_plan.inc.
#pragma once

#include <knightwalk/grid_map.hpp>
#include <knightwalk/table.hpp>

namespace kw = knightwalk;

inline constexpr unsigned char plan_text[]{
#include "floor_plan.inc"
};

inline constexpr kw::leap drift[]{
    kw::leap{0, 1}.weighted(5), kw::leap{1, 0}.weighted(2), kw::leap{-1, 0}.weighted(2), {0, -1}};

template <class... MoreRules>
constexpr auto plan_with(const MoreRules&... more) {
    return kw::grid_map(plan_text, kw::ground(".S", drift), kw::wall("#"), kw::hazard("x"), kw::goal("G"), more...);
}

inline constexpr auto docking = kw::reach(plan_with());
inline constexpr kw::square parking = docking.find('S');
