// A floor of floors.hpp, as a constant map.
#pragma once

#include "floor_text.hpp"

#include <knightwalk/grid_map.hpp>

#include <utility>

template <class Floor, std::size_t Index>
inline constexpr auto leaps_of_rule = [] {
    std::array<knightwalk::leap, Floor::rules[Index].count> leaps;
    for (const auto* step = Floor::rules[Index].leaps; knightwalk::leap & one : leaps) {
        one = knightwalk::leap{step->rows, step->columns}.weighted(step->weight);
        ++step;
    }
    return leaps;
}();

template <class Floor>
inline constexpr auto map_of_floor = []<std::size_t... Index>(std::index_sequence<Index...>) {
    namespace kw = knightwalk;
    return kw::grid_map(text_of<Floor>(), kw::ground(Floor::rules[Index].letters, leaps_of_rule<Floor, Index>)...,
                        kw::wall("#"), kw::hazard("x"), kw::goal("G"));
}(std::make_index_sequence<std::size(Floor::rules)>{});
