// The request's board, in the library's terms.
#pragma once

#include "request.hpp"

#include <knightwalk/grid_map.hpp>

#include <span>

namespace cli {

using any_walk = kw::walk<std::vector<kw::leap>, std::vector<kw::square>>;
using any_map = decltype(kw::grid_map(std::span<const char>{}, kw::edge{}, std::span<const kw::rule>{}));

any_walk walk_of(const request& asked);

/// Owns what a map refers to, apart from the request.
class map_holder {
public:
    /// With `only`, the squares of that kind are goals, and all others are hazards.
    explicit map_holder(const request& asked, const std::string& only = "");
    map_holder(const map_holder&) = delete;
    map_holder& operator=(const map_holder&) = delete;

    [[nodiscard]] any_map map() const;

private:
    std::string picture_;
    kw::edge edge_;
    std::vector<kw::leap> leaps_;
    std::vector<kw::square> squares_;
    std::vector<kw::rule> rules_;
};

/// Reads the map's file, if there is one, which gives the size. Then refuses a bad map, or a square that is off it.
void load_board(request& asked);

} // namespace cli
