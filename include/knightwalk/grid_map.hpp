// A map: a board with hazards, walls, goals, and ground whose leaps may differ from place to place. It stands wherever
// a size or a walk does. Making one never fails; problem() says what is wrong with it, and so does any use of it.
#pragma once

#include "detail/support/begin.inc"

#include "detail/board/make_map.hpp"
#include "detail/constant/map_form.hpp"
#include "detail/runtime/map_layout.hpp"
#include "detail/terrain/same_map.hpp"
#include "fixed_point.hpp"
#include "question.hpp"
#include "rounding.hpp"
#include "rule.hpp"

namespace knightwalk {

/// A map from a picture: a string literal or another array of characters, which it copies, or a span, a string or a
/// string view, which it refers to. Then come an edge, rules and spans of `rule`. Later rules override earlier ones.
template <class Picture, class... Parts>
    requires requires(const Picture& picture) { detail::view_of(picture); }
[[nodiscard]] constexpr auto grid_map(Picture&& picture, Parts&&... parts) noexcept {
    using copy = typename detail::kept<detail::lib::remove_cvref_t<Picture>>::type;
    if constexpr (detail::owns<copy>) {
        return detail::map_from_array<copy::size()>(detail::view_of(picture), static_cast<Parts&&>(parts)...);
    } else {
        using letter = detail::lib::remove_cvref_t<decltype(*picture.data())>;
        return detail::map_from_text(detail::held<letter>(static_cast<Picture&&>(picture)),
                                     static_cast<Parts&&>(parts)...);
    }
}

/// A map from a size. Its rules name squares, and `ground(leaps)` alone is for all the rest.
template <class... Parts>
[[nodiscard]] constexpr auto grid_map(detail::argument rows, detail::argument columns, Parts&&... parts) noexcept {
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
