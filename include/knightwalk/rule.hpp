// The rules of a map. Each says what some squares are: those with certain letters, one square, or a list of squares.
//
// A rule refers to the arrays that it is given, unless they are temporaries. A map copies the arrays of its rules, and
// refers to the elements of spans and vectors.
#pragma once

#include "detail/support/begin.inc"

#include "detail/board/rule_parts.hpp"
#include "edge.hpp"

namespace knightwalk {

/// What a square of a map is.
enum class square_kind : uint8_t { ground, hazard, wall, goal };

/// Any rule, in a form that owns nothing. A span of these makes a map whose rules are known only at run time.
struct rule : detail::typed_rule<detail::view<square>, detail::view<leap>> {
    /// It names no square.
    constexpr rule() noexcept : typed_rule{detail::rule_head{}, {}, {}} {}

    template <class Squares, class Leaps>
    constexpr rule(const detail::typed_rule<Squares, Leaps>& other) noexcept
        : typed_rule{
              other.head, {other.squares.data(), other.squares.size()}, {other.leaps.data(), other.leaps.size()}} {}

    /// It would refer to the copy that a temporary rule has of a temporary array.
    template <class Squares, class Leaps>
        requires(detail::owns<Squares> || detail::owns<Leaps>)
    rule(const detail::typed_rule<Squares, Leaps>&& other) = delete;
};

/// From these squares a move takes one of these leaps. `where` is letters, a square, or an array or span of squares.
template <class Where = square, class Leaps>
[[nodiscard]] constexpr auto ground(Where&& where, Leaps&& leaps) noexcept {
    return detail::make_rule(detail::ground_kind, static_cast<Where&&>(where),
                             detail::held<leap>(static_cast<Leaps&&>(leaps)));
}

/// The same for every square that no other rule names, in a map that is given by its size.
template <class Leaps>
[[nodiscard]] constexpr auto ground(Leaps&& leaps) noexcept {
    auto made = knightwalk::ground("", static_cast<Leaps&&>(leaps));
    made.head.is_default = true;
    return made;
}

/// A leap that lands here ends the walk, lost.
template <class Where = square>
[[nodiscard]] constexpr auto hazard(Where&& where) noexcept {
    return detail::make_rule(detail::hazard_kind, static_cast<Where&&>(where), detail::none<leap>{});
}

/// A leap that would land here is spent, and the walker stays where it was.
template <class Where = square>
[[nodiscard]] constexpr auto wall(Where&& where) noexcept {
    return detail::make_rule(detail::wall_kind, static_cast<Where&&>(where), detail::none<leap>{});
}

/// A leap that lands here ends the walk, safe for good.
template <class Where = square>
[[nodiscard]] constexpr auto goal(Where&& where) noexcept {
    return detail::make_rule(detail::goal_kind, static_cast<Where&&>(where), detail::none<leap>{});
}

} // namespace knightwalk

#include "detail/support/end.inc"
