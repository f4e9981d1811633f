// A constant map with some squares changed at run time. Its type holds the constant's terrain, so the object itself is
// only the rules that change it.
#pragma once

#include "map_checks.hpp"

namespace knightwalk::detail {

/// `Plan` is the canonical terrain of the constant, and `Rules` is a rule_list of walls, hazards and goals.
template <auto Plan, bool PlanNamesGoal, class Rules>
struct overlaid : overlay_base {
    static constexpr int32 rows = Plan.rows;
    static constexpr int32 columns = Plan.columns;
    static constexpr edge edges = Plan.edges;

    Rules rules;

    /// The overlay's error, if any: a listed square that is off the board.
    [[nodiscard]] constexpr map_problem problem() const noexcept { return first_square_off_board(*this); }

    /// A square off the board, or a bad overlay, is a compile error in a constant and a trap otherwise.
    [[nodiscard]] constexpr square_kind kind_at(square at) const noexcept {
        enforce_with_place(problem());
        enforce(contains(*this, at) ? error::none : error::square_off_board);
        for (uint32 after = rule_count(); after != 0; --after) {
            const rule_view one = rule_numbered(after - 1);
            if (one.lists(at)) return public_kind(one.head.kind);
        }
        return public_kind(Plan.kind_at(at.row * columns + at.column));
    }

    [[nodiscard]] constexpr square_kind kind_at(argument row, argument column) const noexcept {
        return kind_at({row, column});
    }

    // The remaining members are for the library's own use.

    [[nodiscard]] static constexpr const auto& plan_terrain() noexcept { return Plan; }

    [[nodiscard]] constexpr uint32 rule_count() const noexcept { return static_cast<uint32>(rules.size()); }

    [[nodiscard]] constexpr rule_view rule_numbered(uint32 index) const noexcept {
        return rules.at(static_cast<size_t>(index));
    }

    /// The overlay's error, if any, for this question. A goal rule counts even if its list is empty, so that the
    /// contents of the lists can never make `reach` fail.
    [[nodiscard]] constexpr map_problem problem_for(measure asked) const noexcept {
        const map_problem own = problem();
        if (own.error != error::none || asked != measure::reach || PlanNamesGoal) return own;
        for (uint32 index = 0; index != rule_count(); ++index) {
            if (rule_numbered(index).head.kind == goal_kind) return own;
        }
        return error::no_goal;
    }
};

enum class overlay_rule : uint8_t { lists_squares, names_letters, is_ground, unknown };

/// What the type of an argument says about it.
template <class Rule>
inline constexpr overlay_rule overlay_rule_of = overlay_rule::unknown;
template <class Squares, class Leaps>
inline constexpr overlay_rule overlay_rule_of<typed_rule<Squares, Leaps>> =
    !lib::is_same_v<Leaps, no_items<leap>>      ? overlay_rule::is_ground
    : lib::is_same_v<Squares, no_items<square>> ? overlay_rule::names_letters
                                                : overlay_rule::lists_squares;

[[nodiscard]] constexpr overlay_rule first_fault() noexcept {
    return overlay_rule::lists_squares;
}

template <class... Rest>
[[nodiscard]] constexpr overlay_rule first_fault(overlay_rule first, Rest... rest) noexcept {
    return first != overlay_rule::lists_squares ? first : first_fault(rest...);
}

/// Makes compilation fail, with one error.
template <overlay_rule Fault>
constexpr void refuse_overlay_rule() noexcept {
    static_assert(Fault != overlay_rule::is_ground,
                  "knightwalk: an overlay cannot add ground; draw the square as ground in the plan, and close it with "
                  "a wall");
    static_assert(Fault != overlay_rule::names_letters,
                  "knightwalk: an overlay has no picture, so its rules list squares, not letters");
    static_assert(Fault != overlay_rule::unknown,
                  "knightwalk: an overlay takes what wall, hazard and goal return, not an edge, a kw::rule or a list "
                  "of rules");
}

} // namespace knightwalk::detail
