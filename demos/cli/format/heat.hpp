// The colours of a heat map.
#pragma once

#include "answer/value.hpp"
#include "problem/problem.hpp"

#include <algorithm>
#include <cmath>

namespace cli {

using colour = std::array<long, 3>;

/// Five points on viridis, by Stéfan van der Walt and Nathaniel Smith. It grows lighter all the way, so it reads the
/// same with any kind of colour blindness, and in grey.
inline constexpr std::array<colour, 5> palette{
    {{68, 1, 84}, {59, 82, 139}, {33, 145, 140}, {94, 201, 98}, {253, 231, 37}}};

/// The kinds of square but ground that a picture has, in the order of its legend.
inline std::vector<kw::square_kind> kinds_in(const answer& values) {
    std::vector<kw::square_kind> kinds;
    for (const kw::square_kind kind : {kw::square_kind::goal, kw::square_kind::hazard, kw::square_kind::wall}) {
        const auto has_kind = [kind](const std::vector<value>& row) {
            return std::ranges::count(row, kind, &value::kind) != 0;
        };
        if (std::ranges::any_of(values, has_kind)) kinds.push_back(kind);
    }
    return kinds;
}

/// A picture with no numbers has to show these apart from the highest value on its scale.
inline bool has_infinity(const answer& values) {
    return std::ranges::any_of(
        values, [](const std::vector<value>& row) { return std::ranges::any_of(row, &value::is_infinite); });
}

/// The hazards of a walk are its blocked squares.
inline std::string name_in_legend(const problem& asked, kw::square_kind kind) {
    return asked.needs_map() ? word_for(kind) : "blocked";
}

/// Spreads the palette from the lowest to the highest square that shows a value.
struct heat {
    const value* lowest = nullptr;
    const value* highest = nullptr;

    explicit heat(const answer& values) : lowest{values.front().data()}, highest{lowest} {
        for (const std::vector<value>& row : values) {
            for (const value& each : row) {
                if (!is_on_scale(each)) continue;
                if (!is_on_scale(*lowest) || each.number < lowest->number) lowest = &each;
                if (!is_on_scale(*highest) || each.number > highest->number) highest = &each;
            }
        }
    }

    /// An infinite number of moves would leave no room on the scale for the others.
    [[nodiscard]] static bool is_on_scale(const value& each) { return each.is_shown() && std::isfinite(each.number); }

    /// From 0 to 1.
    [[nodiscard]] double level(const value& each) const {
        if (!std::isfinite(each.number)) return 1;
        const double span = highest->number - lowest->number;
        return span > 0 ? (each.number - lowest->number) / span : std::min(each.number, 1.0);
    }

    [[nodiscard]] bool needs_dark_text(const value& each) const { return level(each) > 0.45; }

    [[nodiscard]] colour background(const value& each) const {
        const double place = level(each) * (palette.size() - 1);
        const std::size_t below = std::min(static_cast<std::size_t>(place), palette.size() - 2);
        colour mixed{};
        std::ranges::transform(palette[below], palette[below + 1], mixed.begin(), [&](long from, long to) {
            return from + std::lround(static_cast<double>(to - from) * (place - static_cast<double>(below)));
        });
        return mixed;
    }
};

} // namespace cli
