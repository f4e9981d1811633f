// The three ways to make a map. Each checks the rules, finds the shape, and then checks the board.
#pragma once

#include "map.hpp"
#include "packed_picture.hpp"
#include "text_picture.hpp"

namespace knightwalk::detail {

/// Whether any square is ground, by its letter or by a list.
template <class Map>
[[nodiscard]] constexpr bool names_ground(const Map& drawn) noexcept {
    for (uint32 index = 0, count = drawn.rule_count(); index != count; ++index) {
        const rule_view one = drawn.rule_numbered(index);
        if (one.head.kind == ground_kind && one.named().size() != 0) return true;
    }
    return drawn.picture.has_any(drawn.letters_of(ground_kind));
}

/// `find_shape(map)` is called once the rules are known to be right.
template <class Picture, class FindShape, class... Parts>
[[nodiscard]] constexpr auto make_map(const FindShape& find_shape, Parts&&... parts) {
    do_not_fold();
    using rules = rule_list<decltype(keep_part(static_cast<Parts&&>(parts)))...>;
    map<Picture, rules> made{{}, 0, 0, edge::fall, {}, {}, rules{from_parts{}, static_cast<Parts&&>(parts)...}};
    made.edges = made.rules.last_edge(edge::fall);
    made.flaw = totals_of(made.rules).failure;
    if (made.flaw.error != error::none) return made;

    const picture_shape shape = find_shape(made);
    made.rows = shape.rows;
    made.columns = shape.columns;
    made.flaw = shape.problem;
    if constexpr (map<Picture, rules>::has_picture) {
        // With blanks between its letters and no ground, a picture was surely meant to have the blanks as its floor.
        if (made.flaw.error == error::none && shape.spaced_row >= 0 && !names_ground(made))
            made.flaw = {error::space_without_rule, {shape.spaced_row, 1}};
    }
    if (made.flaw.error == error::none) made.flaw = problem_on_board(made);
    return made;
}

template <class... Parts>
[[nodiscard]] constexpr auto map_from_size(argument rows, argument columns, Parts&&... parts) {
    const bool too_wide = (!rows.fits && rows.value > 0) || (!columns.fits && columns.value > 0);
    const picture_shape shape{rows.value, columns.value, too_wide ? error::integer_too_wide : error::none};
    return make_map<no_picture>([shape](const auto& /*made*/) { return shape; }, static_cast<Parts&&>(parts)...);
}

/// The map takes the text, which is a view or a copy, and reads it again at each use.
template <class Text, class... Parts>
[[nodiscard]] constexpr auto map_from_text(Text text, Parts&&... parts) {
    const auto read = [&text](auto& made) {
        made.picture.text = static_cast<Text&&>(text);
        return made.picture.read(made.meanings());
    };
    return make_map<text_picture<Text>>(read, static_cast<Parts&&>(parts)...);
}

/// The map reads an array of so many characters once, and keeps it packed.
template <size_t Characters, class Char, class... Parts>
[[nodiscard]] constexpr auto map_from_array(view<Char> text, Parts&&... parts) {
    constexpr bool fits = Characters <= limits::array_picture + 1; // A literal ends with a 0.
    const auto read = [text](auto& made) -> picture_shape {
        if (!fits) return {0, 0, error::past_array_picture_limit};
        return made.picture.read(text, made.meanings());
    };
    return make_map<packed_picture<fits ? Characters : 0>>(read, static_cast<Parts&&>(parts)...);
}

/// Takes the place of a map once an error has been reported.
struct refused_map : refused_board {
    [[nodiscard]] static constexpr map_problem problem() noexcept { return {}; }
    [[nodiscard]] static constexpr square_kind kind_at(square /*at*/) noexcept { return {}; }
    [[nodiscard]] static constexpr square_kind kind_at(argument /*row*/, argument /*column*/) noexcept { return {}; }
    [[nodiscard]] static constexpr square find(char /*letter*/) noexcept { return {}; }
};

} // namespace knightwalk::detail
