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

// A rover that has lost its guidance tends to slip east. Each weight is a number of times in 10.
inline constexpr kw::leap east{0, 1}, west{0, -1}, north{-1, 0}, south{1, 0}, stay{0, 0};
inline constexpr kw::leap on_wood[]{east.weighted(5), north.weighted(2), south.weighted(2), west};
inline constexpr kw::leap on_carpet[]{east.weighted(3), north, south, west, stay.weighted(4)};
inline constexpr kw::leap on_ramp[]{east.weighted(8), north, south};

/// In the plan, S is where the rover parks, A is the aisle, c is carpet, r is a ramp, # is a wall, x is a stairwell,
/// and G is the dock.
inline constexpr auto plan = kw::grid_map(plan_text, kw::ground(".SA", on_wood), kw::ground("c", on_carpet),
                                          kw::ground("r", on_ramp), kw::wall("#"), kw::hazard("x"), kw::goal("G"));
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
