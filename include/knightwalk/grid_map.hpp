// A map: a board with hazards, walls, goals, and ground whose leaps may differ from place to place. It is accepted
// wherever a size or a walk is. Making one never fails; problem() says what is wrong with it, and so does any use of
// it.
#pragma once

#include "detail/support/begin.inc"

#include "detail/constant/map_form.hpp"
#include "detail/map/make_map.hpp"
#include "detail/runtime/map_layout.hpp"
#include "detail/terrain/same_map.hpp"
#include "fixed_point.hpp"
#include "question.hpp"
#include "rounding.hpp"
#include "rule.hpp"

namespace knightwalk {

/// A map from a picture, which is an array of characters, a string, a span or a string view. Then come an edge, rules
/// and lists of rules. A map refers to the elements of a span or a string view, and copies anything else.
///
/// A square that a rule lists has that rule, whatever its letter. Among lists, and among letters, the later rule wins.
template <class Picture, class... Parts>
    requires requires(const Picture& picture) { detail::view_of(picture); }
[[nodiscard]] constexpr auto grid_map(Picture&& picture, Parts&&... parts) {
    using plain = detail::lib::remove_cvref_t<Picture>;
    if constexpr (detail::is_array<plain>) {
        constexpr size_t size = detail::kept_as<plain>::size();
        return detail::map_from_array<size>(detail::view_of(picture), static_cast<Parts&&>(parts)...);
    } else {
        return detail::map_from_text(detail::keep(static_cast<Picture&&>(picture)), static_cast<Parts&&>(parts)...);
    }
}

/// A map from a size. Its rules name squares, and `ground(leaps)` alone is for all the rest.
template <class... Parts>
[[nodiscard]] constexpr auto grid_map(detail::argument rows, detail::argument columns, Parts&&... parts) {
    return detail::map_from_size(rows, columns, static_cast<Parts&&>(parts)...);
}

/// `auto picture = "..."` makes a pointer, which has lost the size that a constant needs. This says so in one error.
template <class Picture, class... Parts>
    requires detail::lib::is_pointer_v<Picture>
[[nodiscard]] constexpr auto grid_map(const Picture& /*picture*/, Parts&&... /*parts*/) noexcept {
    static_assert(!detail::lib::is_pointer_v<Picture>, "knightwalk: a picture cannot be a pointer; declare it as "
                                                       "char picture[], or at run time pass a string view");
    return detail::refused_map{};
}

} // namespace knightwalk

#include "detail/support/end.inc"
