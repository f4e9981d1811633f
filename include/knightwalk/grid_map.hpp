// A map: a board with hazards, walls, goals, and ground whose leaps may differ from place to place. It stands wherever
// a size or a walk does. Making one never fails; problem() says what is wrong with it, and so does any use of it.
#pragma once

#include "detail/support/begin.inc"

#include "detail/constant/map_form.hpp"
#include "detail/reference/map_textbook.hpp"
#include "detail/runtime/map_input.hpp"
#include "detail/walk/same_map.hpp"
#include "question.hpp"
#include "rule.hpp"

namespace knightwalk {
namespace detail {

/// What a map keeps of one of the arguments after its picture or size.
template <class Part>
[[nodiscard]] constexpr auto kept_part(Part&& part) noexcept {
    if constexpr (lib::is_same_v<lib::remove_cvref_t<Part>, edge>) {
        return part;
    } else if constexpr (requires { part.head; }) {
        using copy = typed_rule<decltype(for_keeps(part.squares)), decltype(for_keeps(part.leaps))>;
        return copy{part.head, for_keeps(part.squares), for_keeps(part.leaps)};
    } else {
        return for_keeps(held<rule>(static_cast<Part&&>(part)));
    }
}

/// `read(map)` gives the shape, once the rules are known to be right.
template <class Picture, class Read, class... Parts>
[[nodiscard]] constexpr auto make_map(const Picture& picture, const Read& read, const Parts&... parts) noexcept {
    do_not_fold();
    map<Picture, rule_list<Parts...>> made{{}, 0, 0, edge::fall, {}, picture, rule_list<Parts...>{parts...}};
    [[maybe_unused]] const auto take_edge = [&](const auto& part) {
        if constexpr (lib::is_same_v<decltype(part), const edge&>) made.edges = part;
    };
    (take_edge(parts), ...);
    const rule_totals totals = totals_of(made.rules);
    const picture_shape shape = totals.failure != error::none ? picture_shape{0, 0, totals.failure} : read(made);
    made.rows = shape.rows;
    made.columns = shape.columns;
    made.flaw = shape.problem.error != error::none ? shape.problem : problem_on_board(made, totals.has_default);
    return made;
}

template <class Part>
inline constexpr size_t most_rules = requires(Part part) { part.head; } ? 1
                                     : lib::is_enum_v<Part>             ? 0
                                                                        : limits::rules;

/// Takes the place of a map once an error has been reported.
struct refused_map : refused_board {
    [[nodiscard]] static constexpr map_problem problem() noexcept { return {}; }
};

} // namespace detail

/// A map from a picture: a string literal or another array of characters, which it copies, or a span, a string or a
/// string view, which it refers to. Then come an edge, rules and spans of `rule`. Later rules override earlier ones.
template <class Picture, class... Parts>
    requires requires(const Picture& picture) { detail::view_of(picture); }
[[nodiscard]] constexpr auto grid_map(Picture&& picture, Parts&&... parts) noexcept {
    using copy = typename detail::kept<detail::lib::remove_cvref_t<Picture>>::type;
    const auto text = detail::view_of(picture);
    if constexpr (detail::owns<copy>) {
        constexpr bool fits = copy::size() <= limits::array_picture + 1; // A literal ends with a 0.
        using packed = detail::packed_picture<fits ? copy::size() : 0,
                                              detail::packed_bits(
                                                  (0 + ... + detail::most_rules<detail::lib::remove_cvref_t<Parts>>))>;
        const auto read = [text](auto& made) -> detail::picture_shape {
            if (!fits) return {0, 0, error::past_array_picture_limit};
            return read_picture(text, made.meanings(), limits::array_rows, [&made](int32_t at, uint64_t index) {
                made.picture.words.items[at * packed::bits / 64] |= index << at * packed::bits % 64;
            });
        };
        return detail::make_map(packed{}, read, detail::kept_part(static_cast<Parts&&>(parts))...);
    } else {
        const auto read = [text](auto& made) -> detail::picture_shape {
            if (text.size() > limits::picture) return {0, 0, error::past_picture_limit};
            return read_picture(text, made.meanings(), detail::int32_max, [](int32_t, uint32_t) {});
        };
        using letter = detail::lib::remove_cvref_t<decltype(*text.data())>;
        return detail::make_map(detail::held<letter>(static_cast<Picture&&>(picture)), read,
                                detail::kept_part(static_cast<Parts&&>(parts))...);
    }
}

/// A map from a size. Its rules name squares, and `ground(leaps)` alone is for all the rest.
template <class... Parts>
[[nodiscard]] constexpr auto grid_map(detail::argument rows, detail::argument columns, Parts&&... parts) noexcept {
    const auto read = [&](auto& /*made*/) {
        const bool too_wide = (!rows.fits && rows.value > 0) || (!columns.fits && columns.value > 0);
        return detail::picture_shape{rows.value, columns.value, too_wide ? error::integer_too_wide : error::none};
    };
    return detail::make_map(detail::no_picture{}, read, detail::kept_part(static_cast<Parts&&>(parts))...);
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
