// Seeded maps with many rules of ground and any symmetry. They are the same in a constant and at run time.
#pragma once

#include "dice.hpp"
#include "oracle.hpp"

#include <knightwalk/grid_map.hpp>

#include <algorithm>

/// The letters are those of the oracle's sketch.
struct many_rules {
    static constexpr int most_rules = 20;

    int rows = 0;
    int columns = 0;
    kw::edge edge{};
    int rule_count = 0;
    char picture[96]{};
    kw::leap leaps[most_rules][24]{};
    std::size_t leap_counts[most_rules]{};

    /// The seed chooses the edge, and one of the ten groups of symmetries that a square can have.
    constexpr explicit many_rules(std::uint64_t seed, int rules = most_rules) : rule_count{rules} {
        constexpr unsigned groups[]{0x01, 0x03, 0x05, 0x09, 0x0F, 0x11, 0x81, 0x99, 0x69, 0xFF};
        const unsigned group = groups[seed % 10];
        dice die{seed};
        edge = static_cast<kw::edge>(seed % 3);
        rows = die.roll(4, 9);
        columns = group > 0x0F ? rows : die.roll(3, 9);
        for (int rule = 0; rule != rules; ++rule) make_rule(die, group, rule);
        for (int row = 0; row != rows; ++row) {
            for (int column = 0; column != columns; ++column) {
                const int roll = die.roll(0, 15);
                const char ground = static_cast<char>('a' + die.roll(0, rules - 1));
                draw(group, {row, column}, roll < 4 ? "##HG"[roll] : ground);
            }
            picture[row * (columns + 1) + columns] = '\n';
        }
        draw(group, {0, 1}, 'G');
    }

    [[nodiscard]] sketch sketched() const {
        sketch plain{rows, columns, static_cast<int>(edge), picture};
        std::erase(plain.letters, '\n');
        for (int rule = 0; rule != rule_count; ++rule)
            plain.leaps.emplace_back(leaps[rule], leaps[rule] + leap_counts[rule]);
        return plain;
    }

private:
    /// Bit 2 of a symmetry transposes, and then bits 0 and 1 flip the rows and the columns.
    static constexpr kw::square image(unsigned symmetry, kw::square at, kw::square last) {
        if ((symmetry & 4) != 0) at = {at.column, at.row};
        return {(symmetry & 1) != 0 ? last.row - at.row : at.row,
                (symmetry & 2) != 0 ? last.column - at.column : at.column};
    }

    constexpr void draw(unsigned group, kw::square at, char letter) {
        for (unsigned symmetry = 0; symmetry != 8; ++symmetry) {
            const kw::square twin = image(symmetry, at, {rows - 1, columns - 1});
            if ((group >> symmetry & 1) != 0) picture[twin.row * (columns + 1) + twin.column] = letter;
        }
    }

    /// Each rule's weights sum to 240, so that the rules' common sum stays small. What is left over stays put.
    constexpr void make_rule(dice& die, unsigned group, int rule) {
        std::size_t& count = leap_counts[rule];
        int left = 240;
        for (int orbits = group == 1 ? die.roll(0, rule == 0 ? 23 : 7) : die.roll(1, 2); orbits != 0; --orbits) {
            const int down = die.roll(-2, 2);
            const int right = die.roll(-2, 2);
            const int weight = die.roll(1, 10);
            for (unsigned symmetry = 0; symmetry != 8; ++symmetry) {
                if ((group >> symmetry & 1) == 0) continue;
                const kw::square twin = image(symmetry, {down, right}, {});
                leaps[rule][count] = kw::leap{twin.row, twin.column}.weighted(weight);
                ++count;
                left -= weight;
            }
        }
        leaps[rule][count] = kw::leap{0, 0}.weighted(left);
        ++count;
    }
};

template <const many_rules& Map, std::size_t Rule>
inline constexpr auto leaps_in_rule = [] {
    std::array<kw::leap, Map.leap_counts[Rule]> own;
    std::copy_n(Map.leaps[Rule], own.size(), own.begin());
    return own;
}();

template <const many_rules& Map>
inline constexpr auto constant_map_of = []<std::size_t... Rule>(std::index_sequence<Rule...>) {
    return kw::grid_map(Map.picture, Map.edge, kw::ground(static_cast<char>('a' + Rule), leaps_in_rule<Map, Rule>)...,
                        kw::hazard("H"), kw::wall("#"), kw::goal("G"));
}(std::make_index_sequence<Map.rule_count>{});
