// The rules of a map. Each says what some squares are: those with certain letters, one square, or a list of squares.
//
// A rule refers to the elements of a span, and copies anything else that it is given.
#pragma once

#include "detail/support/begin.inc"

#include "detail/map/any_list.hpp"
#include "edge.hpp"

namespace knightwalk {

/// What a square of a map is.
enum class square_kind : uint8_t { ground, hazard, wall, goal };

/// Any rule, as one type. A list of these makes a map whose rules are known only at run time. It holds an array of up
/// to eight leaps or squares in itself, and uses the heap only for a vector or a longer array.
struct rule : detail::typed_rule<detail::any_list<square>, detail::any_list<leap>> {
    /// It names no square.
    constexpr rule() noexcept : typed_rule{detail::rule_head{}, {}, {}} {}

    template <class Squares, class Leaps>
    constexpr rule(const detail::typed_rule<Squares, Leaps>& other)
        : typed_rule{other.head, detail::any_list<square>{other.squares}, detail::any_list<leap>{other.leaps}} {}
};

/// From these squares a move takes one of these leaps. `where` is letters, a square, or a list of squares.
template <class Where = square, class Leaps>
[[nodiscard]] constexpr auto ground(Where&& where, Leaps&& leaps) {
    return detail::make_ground(static_cast<Where&&>(where), static_cast<Leaps&&>(leaps));
}

/// The same for every square that no other rule names, in a map that is given by its size.
template <class Leaps = square>
[[nodiscard]] constexpr auto ground(Leaps&& leaps) {
    if constexpr (detail::range_of<Leaps, leap>) {
        auto made = detail::make_ground("", static_cast<Leaps&&>(leaps));
        made.head.is_default = true;
        return made;
    } else {
        // The argument says where, so it is the leaps that were left out.
        return detail::make_ground(leaps, nullptr);
    }
}

/// A leap that lands here ends the walk, lost.
template <class Where = square>
[[nodiscard]] constexpr auto hazard(Where&& where) {
    return detail::make_rule(detail::hazard_kind, static_cast<Where&&>(where), detail::no_items<leap>{});
}

/// A leap that would land here uses up the move, and the walker stays where it was.
template <class Where = square>
[[nodiscard]] constexpr auto wall(Where&& where) {
    return detail::make_rule(detail::wall_kind, static_cast<Where&&>(where), detail::no_items<leap>{});
}

/// A leap that lands here ends the walk, safe for good.
template <class Where = square>
[[nodiscard]] constexpr auto goal(Where&& where) {
    return detail::make_rule(detail::goal_kind, static_cast<Where&&>(where), detail::no_items<leap>{});
}

// The same four for a braced list of squares, as in goal({{0, 4}, {2, 1}}).

template <size_t Count, class Leaps>
[[nodiscard]] constexpr auto ground(square (&&where)[Count], Leaps&& leaps) {
    return knightwalk::ground(where, static_cast<Leaps&&>(leaps));
}

template <size_t Count>
[[nodiscard]] constexpr auto hazard(square (&&where)[Count]) {
    return knightwalk::hazard(where);
}

template <size_t Count>
[[nodiscard]] constexpr auto wall(square (&&where)[Count]) {
    return knightwalk::wall(where);
}

template <size_t Count>
[[nodiscard]] constexpr auto goal(square (&&where)[Count]) {
    return knightwalk::goal(where);
}

} // namespace knightwalk

#include "detail/support/end.inc"
