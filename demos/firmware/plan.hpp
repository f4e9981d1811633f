// The floor plan, the questions about it, and their tables in flash. Including this computes no table.
#pragma once

#include <knightwalk/grid_map.hpp>
#include <knightwalk/table.hpp>

namespace kw = knightwalk;

inline constexpr unsigned char plan_text[]{
#ifdef __has_embed
#embed "floor_plan.txt"
#else
#include "floor_plan.inc"
#endif
};

/// A rover that has lost its guidance slips east 5 times in 10, north or south 2 times each, and west once.
inline constexpr kw::leap drift[]{kw::leap{0, 1}.weighted(5), kw::leap{1, 0}.weighted(2), kw::leap{-1, 0}.weighted(2),
                                  kw::leap{0, -1}};

/// In the plan, S is where the rover parks, A is the aisle, # is a wall, x is a stairwell, and G is the dock.
template <class Picture, class... MoreRules>
constexpr auto floor_map(const Picture& picture, const MoreRules&... more) {
    return kw::grid_map(picture, kw::ground(".SA", drift), kw::wall("#"), kw::hazard("x"), kw::goal("G"), more...);
}

inline constexpr auto plan = floor_map(plan_text);
inline constexpr auto docking = kw::reach(plan);
inline constexpr kw::square parking = plan.find('S');
inline constexpr int ticks = 100;

/// The chance of docking in time, from each square. It is rounded down, so that it never promises too much.
using docking_table = kw::table_type<docking, ticks, kw::uq8, kw::rounding::down>;
extern const docking_table odds;

inline constexpr auto falling = kw::risk(plan);
inline constexpr int reboot_ticks = 10;

/// The risk of being lost during a reboot. It is rounded up, so that no square is taken for safer than it is.
using risk_table = kw::table_type<falling, reboot_ticks, kw::uq7, kw::rounding::up>;
extern const risk_table risks;
