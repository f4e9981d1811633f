// The chance of docking on the clinic, with one wall laid over it. The code of each function is counted.
#pragma once

#include "../floor_map.hpp"
#include "../floors.hpp"

#include <knightwalk/bounds.hpp>
#include <knightwalk/overlay.hpp>
#include <knightwalk/runtime.hpp>

namespace kw = knightwalk;

inline constexpr auto plan = map_of_floor<baseline::clinic>;
inline constexpr int moves = 100;

/// A bound in this type is within limits::bound_bits for the clinic's weights.
using value = kw::fixed_point<std::uint16_t, 12>;

extern "C" bool solve_clinic(int row, int column, value* out, std::uint64_t* workspace, std::size_t words);

/// The bound is rounded down.
extern "C" bool bound_clinic(int row, int column, value* out, std::uint64_t* workspace, std::size_t words);

inline constexpr std::size_t squares = std::size_t{plan.rows} * plan.columns;
