#pragma once

#include "oracle.hpp"
#include "random_map.hpp"
#include "random_walk.hpp"

inline sketch sketch_of(const random_map& map) {
    sketch plain{map.rows, map.columns, static_cast<int>(map.edge), map.picture};
    std::erase(plain.letters, '\n');
    for (const auto& rule : map.leaps) plain.leaps.emplace_back(std::begin(rule), std::end(rule));
    return plain;
}
