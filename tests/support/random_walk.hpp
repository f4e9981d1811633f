// Seeded random walks of every awkward kind. They are the same in a constant and at run time.
#pragma once

#include "dice.hpp"

#include <knightwalk/walk.hpp>

#include <array>
#include <cstdint>

/// The seed's remainder by 8 picks the kind. Repeats in the arrays make for any number of distinct items.
constexpr auto random_walk(std::uint64_t seed) {
    enum { lopsided, weighted, heavy, blocked, one_row, walled, long_leaps, never_leaves };
    const auto kind = static_cast<int>(seed % 8);
    dice die{seed};
    const int rows = kind == one_row ? 1 : die.roll(2, 7);
    const int columns = die.roll(0, 1) == 0 && kind != one_row ? rows : die.roll(3, 9);
    const int reach = kind == never_leaves ? 0 : kind == long_leaps ? 9 : kind == walled ? 1 : 2;
    const int heaviest = kind == lopsided ? 1 : kind == heavy ? 100'000'000 : 6;

    std::array<knightwalk::leap, 10> leaps;
    const int distinct = die.roll(1, 10);
    for (int index = 0; auto& step : leaps) {
        const knightwalk::leap fresh{die.roll(-reach, reach), die.roll(-reach, reach)};
        step = index++ < distinct ? fresh.weighted(die.roll(1, heaviest)) : leaps[0];
    }
    std::array<knightwalk::square, 7> squares;
    const int wall = die.roll(0, columns - 1);
    for (int index = 0; auto& at : squares) {
        const knightwalk::square fresh{die.roll(0, rows - 1), die.roll(0, columns - 1)};
        at = kind == walled                  ? knightwalk::square{index % rows, wall}
             : kind == blocked || index == 0 ? fresh
                                             : squares[0];
        ++index;
    }
    return knightwalk::walk{rows, columns, leaps, squares};
}
