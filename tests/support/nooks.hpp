// Seeded maps with many nooks. In a nook the walk soon settles on a round number, which is on a rounding boundary.
#pragma once

#include "dice.hpp"
#include "oracle.hpp"

#include <knightwalk/grid_map.hpp>

/// Its leaps are four equal steps. Every fourth map is its own mirror image, so that it folds.
inline sketch nooks(std::uint64_t seed) {
    dice die{seed};
    sketch made{die.roll(7, 12), die.roll(7, 12), static_cast<int>(seed % 3)};
    made.leaps = {{{0, 1}, {0, -1}, {1, 0}, {-1, 0}}};
    for (int at = 0; at != made.rows * made.columns; ++at) {
        const int column = at % made.columns;
        const bool is_image = seed % 4 == 0 && 2 * column >= made.columns;
        made.letters +=
            is_image ? made.letters.data()[at + made.columns - 1 - 2 * column] : "aaaaaa####GH"[die.roll(0, 11)];
    }
    return made;
}

/// The library's map for a sketch.
inline auto map_of(const sketch& plain) {
    std::string picture;
    for (int at = 0; const char letter : plain.letters) {
        picture += letter;
        ++at;
        if (at % plain.columns == 0) picture += '\n';
    }
    std::vector<kw::rule> rules{kw::hazard("H"), kw::wall("#"), kw::goal("G")};
    for (char letter = 'a'; const std::vector<kw::leap>& leaps : plain.leaps) {
        rules.emplace_back(kw::ground(letter, leaps));
        ++letter;
    }
    return kw::grid_map(picture, static_cast<kw::edge>(plain.edge), rules);
}
