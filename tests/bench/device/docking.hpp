// The floor plan's map, from a picture in RAM, and the forms of the solver that the benchmark measures.
#pragma once

#include <knightwalk/bounds.hpp>
#include <knightwalk/grid_map.hpp>
#include <knightwalk/runtime.hpp>

#include <span>

namespace kw = knightwalk;

inline constexpr kw::leap drift[]{
    kw::leap{0, 1}.weighted(5), kw::leap{1, 0}.weighted(2), kw::leap{-1, 0}.weighted(2), {0, -1}};
inline constexpr int moves = 100;

constexpr auto docking_on(std::span<const char> picture) {
    return kw::reach(kw::grid_map(picture, kw::ground(".SA", drift), kw::wall("#"), kw::hazard("x"), kw::goal("G")));
}

/// try_solve, with the making of the map. The code of this function is what is counted.
extern "C" bool solve_plan(const char* picture, std::size_t length, kw::q15* out, std::size_t squares,
                           std::uint64_t* workspace, std::size_t words);

/// The same for try_bound, rounded down.
extern "C" bool bound_plan(const char* picture, std::size_t length, kw::uq15* out, std::size_t squares,
                           std::uint64_t* workspace, std::size_t words);
