// The three ways to make a map. Each checks the rules, finds the shape, and then checks the board.
#pragma once

#include "map.hpp"
#include "packed_picture.hpp"
#include "text_picture.hpp"

namespace knightwalk::detail {

/// `find_shape(map)` is called once the rules are known to be right.
template <class Picture, class FindShape, class... Parts>
[[nodiscard]] constexpr auto make_map(const FindShape& find_shape, Parts&&... parts) noexcept {
    do_not_fold();
    using rules = rule_list<decltype(kept_part(static_cast<Parts&&>(parts)))...>;
    map<Picture, rules> made{{}, 0, 0, edge::fall, {}, {}, rules{from_parts{}, static_cast<Parts&&>(parts)...}};
    made.edges = made.rules.last_edge(edge::fall);
    made.flaw = totals_of(made.rules).failure;
    if (made.flaw.error == error::none) {
        const picture_shape shape = find_shape(made);
        made.rows = shape.rows;
        made.columns = shape.columns;
        made.flaw = shape.problem;
    }
    if (made.flaw.error == error::none) made.flaw = problem_on_board(made);
    return made;
}

template <class... Parts>
[[nodiscard]] constexpr auto map_from_size(argument rows, argument columns, Parts&&... parts) noexcept {
    const bool too_wide = (!rows.fits && rows.value > 0) || (!columns.fits && columns.value > 0);
    const picture_shape shape{rows.value, columns.value, too_wide ? error::integer_too_wide : error::none};
    return make_map<no_picture>([shape](const auto& /*made*/) { return shape; }, static_cast<Parts&&>(parts)...);
}

/// The map refers to the text, and reads it again at each use.
template <class Char, class... Parts>
[[nodiscard]] constexpr auto map_from_text(view<Char> text, Parts&&... parts) noexcept {
    const auto read = [text](auto& made) -> picture_shape {
        if (text.size() > limits::picture) return {0, 0, error::past_picture_limit};
        return made.picture.read(text, made.meanings());
    };
    return make_map<text_picture<Char>>(read, static_cast<Parts&&>(parts)...);
}

/// The map reads an array of so many characters once, and keeps it packed.
template <size_t Characters, class Char, class... Parts>
[[nodiscard]] constexpr auto map_from_array(view<Char> text, Parts&&... parts) noexcept {
    constexpr bool fits = Characters <= limits::array_picture + 1; // A literal ends with a 0.
    constexpr int32 bits = packed_bits((size_t{0} + ... + most_rules_in<lib::remove_cvref_t<Parts>>()));
    const auto read = [text](auto& made) -> picture_shape {
        if (!fits) return {0, 0, error::past_array_picture_limit};
        return made.picture.read(text, made.meanings());
    };
    return make_map<packed_picture<fits ? Characters : 0, bits>>(read, static_cast<Parts&&>(parts)...);
}

/// Takes the place of a map once an error has been reported.
struct refused_map : refused_board {
    [[nodiscard]] static constexpr map_problem problem() noexcept { return {}; }
    [[nodiscard]] static constexpr square_kind kind_at(square /*at*/) noexcept { return {}; }
    [[nodiscard]] static constexpr square_kind kind_at(argument /*row*/, argument /*column*/) noexcept { return {}; }
    [[nodiscard]] static constexpr square find(char /*letter*/) noexcept { return {}; }
};

} // namespace knightwalk::detail
