// The colours of a heat map.
#pragma once

#include "answer.hpp"

#include <algorithm>
#include <cmath>

namespace cli {

using colour = std::array<long, 3>;

/// Five points on viridis, by Stéfan van der Walt and Nathaniel Smith. It grows lighter all the way, so it reads the
/// same with any kind of colour blindness, and in grey.
inline constexpr std::array<colour, 5> palette{
    {{68, 1, 84}, {59, 82, 139}, {33, 145, 140}, {94, 201, 98}, {253, 231, 37}}};

/// Spreads the palette from the lowest to the highest square that is not blocked.
struct heat {
    const value* lowest = nullptr;
    const value* highest = nullptr;
    std::size_t widest = 1; ///< the longest brief text

    explicit heat(const answer& values) : lowest{values.front().data()}, highest{lowest} {
        for (const std::vector<value>& row : values) {
            for (const value& each : row) {
                if (each.blocked) continue;
                if (lowest->blocked || each.chance < lowest->chance) lowest = &each;
                if (highest->blocked || each.chance > highest->chance) highest = &each;
                widest = std::max(widest, each.brief.size());
            }
        }
    }

    /// From 0 to 1.
    [[nodiscard]] double level(const value& each) const {
        const double span = highest->chance - lowest->chance;
        return span > 0 ? (each.chance - lowest->chance) / span : each.chance;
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
