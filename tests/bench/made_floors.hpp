// Floors that are made from a seed, at any size. Each has the members of baseline::clinic.
#pragma once

#include "floors.hpp"

#include <array>

namespace baseline {

constexpr unsigned scrambled(unsigned number) {
    number = (number + 1) * 0x9E3779B1U;
    number = (number ^ number >> 15) * 0x85EBCA6BU;
    return number ^ number >> 13;
}

/// Rules of 4 to 8 short leaps, whose weights differ and sum to 100.
template <int Count>
inline constexpr auto varied_rules = [] {
    constexpr leap steps[]{{0, 1, 0}, {0, -1, 0}, {1, 0, 0}, {-1, 0, 0}, {0, 0, 0}, {1, 1, 0}, {-1, -1, 0}, {1, -1, 0}};
    const char* const letters = "a\0b\0c\0d\0e\0f\0g\0h\0i\0j\0k\0l\0m\0n\0o\0p\0q\0r\0s\0t";
    std::array<rule, Count> rules{};
    for (int index = 0; rule & one : rules) {
        one = {letters + 2 * index, 4 + index % 5, 100, {}};
        int left = 100;
        for (int at = 0; at != one.count; ++at) {
            const int weight = 100 / one.count - 4 + static_cast<int>(scrambled(8 * index + at) % 7);
            one.leaps[at] = {steps[at].rows, steps[at].columns, at == one.count - 1 ? left : weight};
            left -= weight;
        }
        ++index;
    }
    return rules;
}();

/// One rule, with every leap of up to two squares.
inline constexpr auto long_rule = [] {
    std::array<rule, 1> rules{{{"a", 0, 0, {}}}};
    rule& one = rules[0];
    for (int at = 0; at != 25; ++at) {
        if (at == 12) continue;
        one.leaps[one.count] = {at / 5 - 2, at % 5 - 2, 1 + at % 3};
        one.total += 1 + at % 3;
        ++one.count;
    }
    return rules;
}();

/// One rule, which drifts east.
inline constexpr std::array<rule, 1> drift_rule{{{"a", 4, 10, {{0, 1, 5}, {1, 0, 2}, {-1, 0, 2}, {0, -1, 1}}}}};

enum class layout : unsigned char {
    dealt,     ///< Each square has a rule at random, and one in 16 is a wall.
    rooms,     ///< Rooms of 12 x 12 with a door in each wall. Each room has one rule.
    corridors, ///< Five squares in six are wall.
};

template <int Rows, int Columns, const auto& Rules, layout Layout>
struct made_floor {
    static constexpr int rows = Rows, columns = Columns;
    static constexpr int start_row = 6, start_column = 6;
    static constexpr const auto& rules = Rules;

    static constexpr char letter_at(int row, int column) {
        if (row < 2 || column < 2 || row >= Rows - 2 || column >= Columns - 2) return '#';
        const unsigned roll = scrambled(static_cast<unsigned>(row * Columns + column));
        const unsigned room = scrambled(static_cast<unsigned>(row / 12 * Columns + column / 12));
        const bool is_door = row % 12 == 6 || column % 12 == 6;
        if (row == 6 && column == 9) return 'G';
        if (row == 6 && column == 6) return 'a';
        if (Layout == layout::dealt && roll % 16 == 0) return '#';
        if (Layout == layout::rooms && (row % 12 == 0 || column % 12 == 0) && !is_door) return '#';
        if (Layout == layout::corridors && !is_door) return '#';
        if (roll % 397 == 1) return 'x';
        return static_cast<char>('a' + (Layout == layout::dealt ? roll >> 8 : room) % Rules.size());
    }

    static constexpr void draw(char* text) {
        for (int row = 0; row != Rows; ++row) {
            for (int column = 0; column != Columns; ++column)
                text[row * (Columns + 1) + column] = letter_at(row, column);
            text[row * (Columns + 1) + Columns] = '\n';
        }
    }
};

// With a scale of 1 these have the clinic's size, and with 10 ten times its squares.
template <int Scale, const auto& Rules, layout Layout>
using scaled_floor = made_floor<Scale == 1 ? 38 : 120, Scale == 1 ? 54 : 171, Rules, Layout>;

template <int Scale>
using dealt = scaled_floor<Scale, varied_rules<5>, layout::dealt>;
template <int Scale>
using twenty_rules = scaled_floor<Scale, varied_rules<20>, layout::rooms>;
template <int Scale>
using long_leaps = scaled_floor<Scale, long_rule, layout::rooms>;
template <int Scale>
using mostly_wall = scaled_floor<Scale, varied_rules<5>, layout::corridors>;

template <int Rows, int Columns>
using rooms = made_floor<Rows, Columns, drift_rule, layout::rooms>;

} // namespace baseline
