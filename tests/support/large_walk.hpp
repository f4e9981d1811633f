// Seeded random walks whose values are many orders of magnitude apart.
#pragma once

#include "oracle.hpp"
#include "random_walk.hpp"

/// The seed's remainder by 4 picks the kind.
inline any_walk large_walk(std::uint64_t seed) {
    enum { maze, drift, pocket, corridor };
    const auto kind = static_cast<int>(seed % 4);
    dice die{seed};
    const int rows = kind == corridor ? die.roll(1, 2) : die.roll(10, 24);
    const int columns = kind == corridor ? die.roll(100, 260) : die.roll(10, 24);
    any_walk made{rows, columns, std::vector<kw::leap>{{0, 1}, {0, -1}, {1, 0}, {-1, 0}}};
    if (kind == corridor) made.leaps = {{0, 1}, {0, -1}, {0, 0}};
    if (kind == pocket) {
        made.leaps.assign(kw::king.begin(), kw::king.end());
        made.blocked = {{2, 0}, {2, 1}, {2, 2}, {1, 2}, {0, 2}};
    }
    if (kind == drift) made.leaps[0].weight = die.roll(0, 1) == 0 ? 9990 : 40;
    if (die.roll(0, 1) == 0) made.leaps[1].weight = die.roll(2, 7);
    for (int count = kind == maze ? rows * columns / 3 : kind == drift ? 5 : 0; count != 0; --count) {
        const int row = die.roll(0, rows - 1);
        made.blocked.emplace_back(row, die.roll(0, columns - 1));
    }
    return made;
}
