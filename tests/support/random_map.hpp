// Seeded random maps of every awkward kind. They are the same in a constant and at run time.
#pragma once

#include "dice.hpp"

#include <knightwalk/grid_map.hpp>

/// The letters are those of the oracle's sketch.
struct random_map {
    int rows = 0;
    int columns = 0;
    knightwalk::edge edge{};
    char picture[64]{};
    knightwalk::leap leaps[3][4]{};

    constexpr explicit random_map(uint64_t seed) {
        dice die{seed};
        rows = die.roll(1, 6);
        columns = die.roll(0, 1) == 0 ? (rows < 2 ? 2 : rows) : die.roll(2, 7);
        edge = static_cast<knightwalk::edge>(seed % 3);
        const bool mirrored = die.roll(0, 3) == 0;
        for (auto& rule : leaps) {
            const int reach = die.roll(0, 3) == 0 ? 15 : 1; // The long ones wrap more than once.
            const int heaviest = die.roll(0, 2) == 0 ? 1 : die.roll(0, 3) == 0 ? 200 : 4;
            for (auto& step : rule) {
                const int down = die.roll(-reach, reach);
                const int right = die.roll(-reach, reach);
                step = knightwalk::leap{down, right}.weighted(die.roll(1, heaviest));
            }
            if (mirrored) rule[2] = rule[0], rule[3] = rule[1], rule[2].columns *= -1, rule[3].columns *= -1;
        }
        // Many walls make closed rooms, and goals that cannot be reached.
        const char* const letters = seed % 9 < 3 ? "aaaaabbcH#G" : seed % 9 < 6 ? "aaab#####GH" : "aaaaaaaaaaG";
        char* next = picture;
        for (int row = 0; row != rows; ++row, *next++ = '\n') {
            for (int column = 0; column != columns; ++column, ++next)
                *next = mirrored && 2 * column >= columns ? next[columns - 1 - 2 * column] : letters[die.roll(0, 10)];
        }
        picture[0] = 'G';
        if (mirrored) picture[columns - 1] = 'G';
    }

    [[nodiscard]] constexpr auto drawn() const {
        namespace kw = knightwalk;
        return kw::grid_map(picture, edge, kw::ground("a", leaps[0]), kw::ground("b", leaps[1]),
                            kw::ground("c", leaps[2]), kw::hazard("H"), kw::wall("#"), kw::goal("G"));
    }
};
