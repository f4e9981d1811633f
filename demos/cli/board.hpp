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
    explicit map_holder(const request& asked);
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

/// Gives visit(board), where the board is a walk, a map, or a question about a map.
template <class Visit>
auto with_board(const request& asked, const Visit& visit) {
    if (!asked.needs_map()) return visit(walk_of(asked));
    const map_holder holder{asked};
    const any_map map = holder.map();
    if (asked.ask == question::risk) return visit(kw::risk(map));
    if (asked.ask == question::reach) return visit(kw::reach(map));
    if (asked.ask == question::moves) return visit(kw::expected_moves(map));
    return visit(map);
}

/// A question has no distribution.
template <class Board>
concept can_spread = std::is_same_v<Board, any_walk> || std::is_same_v<Board, any_map>;

/// What each square is, row by row.
std::vector<kw::square_kind> kinds_of(const request& asked);

/// Reads the map's file, if there is one, which gives the size. Then refuses a bad map, or a square that is off it.
void load_board(request& asked);

} // namespace cli
