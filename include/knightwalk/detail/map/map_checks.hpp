// Validates a map's rules, lists and letters. Each of those may be in a span, whose owner can change it at any time. So
// these checks run wherever a map is used, and their results are never cached.
#pragma once

#include "legend.hpp"
#include "listed_squares.hpp"
#include "map_problem.hpp"
#include "rule_list.hpp"

namespace knightwalk::detail {

/// Finds a square that a rule lists and that is not on the board.
template <class Map>
[[nodiscard]] constexpr map_problem first_square_off_board(const Map& drawn) noexcept {
    for (uint32 index = 0, count = drawn.rule_count(); index != count; ++index) {
        const rule_view one = drawn.rule_numbered(index);
        for (const square& at : one.named()) {
            if (!contains(drawn, at)) return {error::rule_square_off_board, at};
        }
    }
    return {};
}

/// Checks everything that must be valid before a square can be given its rule. It makes no pass over the board.
template <class Map>
[[nodiscard]] constexpr map_problem problem_with_parts(const Map& drawn) noexcept {
    if (const error failure = totals_of(drawn.rules).failure; failure != error::none) return failure;
    if (drawn.shape_problem.error != error::none) return drawn.shape_problem;
    if (drawn.was_resized()) return error::picture_changed;
    if (drawn.rows < 1 || drawn.columns < 1) return error::board_too_small;
    const uint32 most_rows = uint32{limits::squares} / static_cast<uint32>(drawn.columns);
    if (static_cast<uint32>(drawn.rows) > most_rows) return error::past_squares_limit;
    return first_square_off_board(drawn);
}

// The remaining functions take a map whose parts are valid. A solver finds the same faults while it draws its terrain.

/// For a map that has neither a picture nor a default rule.
template <class Map>
[[nodiscard]] constexpr map_problem first_square_without_rule(const Map& drawn) noexcept {
    return with_listed_squares(drawn, [&drawn](auto& listed) -> map_problem {
        for (int32 at = 0, squares = drawn.rows * drawn.columns; at != squares; ++at) {
            if (!listed.has(at)) return {error::square_without_rule, square_at(drawn, at)};
        }
        return {};
    });
}

/// Whether a goal's rule names any square, by a list or by a letter. Another rule may cover that square.
template <class Map>
[[nodiscard]] constexpr bool names_a_goal(const Map& drawn) noexcept {
    for (uint32 index = 0, count = drawn.rule_count(); index != count; ++index) {
        const rule_view one = drawn.rule_numbered(index);
        if (one.head.kind == goal_kind && (one.named().size() != 0 || drawn.picture.has_any(one.head.letters)))
            return true;
    }
    return false;
}

} // namespace knightwalk::detail
