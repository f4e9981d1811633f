// The three ways to make a map. Each keeps the rules, and then finds the shape.
#pragma once

#include "map.hpp"
#include "packed_picture.hpp"
#include "text_picture.hpp"

namespace knightwalk::detail {

/// The number of ground squares, by letter or by list. Any number above 1 may be returned as 2.
template <class Map>
[[nodiscard]] constexpr size_t ground_squares(const Map& drawn, const legend& meanings) noexcept {
    size_t count = 0;
    for (uint32 index = 0, rules = drawn.rule_count(); index != rules; ++index) {
        const rule_view one = drawn.rule_numbered(index);
        if (one.head.kind != ground_kind) continue;
        count += one.named().size();
        count += drawn.picture.squares_with_rule(meanings, index);
    }
    return count;
}

/// Refuses a picture whose blanks were evidently meant as floor. That is the case if it has blanks between its letters
/// and no ground; or just one ground square, such as a start, and letters that do not line up.
template <class Map>
[[nodiscard]] constexpr picture_shape unless_floor_is_blank(const Map& drawn, const legend& meanings,
                                                            picture_shape shape) noexcept {
    if (shape.problem.error != error::none || shape.spaced_row < 0) return shape;
    if (ground_squares(drawn, meanings) <= (shape.lines_up ? 0U : 1U))
        shape.problem = {error::space_without_rule, {shape.spaced_row, 1}};
    return shape;
}

/// `find_shape(map)` is called if there are no more rules than a legend can tell apart.
template <class Picture, class FindShape, class... Parts>
[[nodiscard]] constexpr auto make_map(const FindShape& find_shape, Parts&&... parts) {
    do_not_fold();
    using rules = rule_list<decltype(keep_part(static_cast<Parts&&>(parts)))...>;
    map<Picture, rules> made{
        {}, 0, 0, edge::fall, false, {}, {}, {}, rules{from_parts{}, static_cast<Parts&&>(parts)...}};
    made.edges = made.rules.last_edge(edge::fall);
    if (made.rules.size() > size_t{limits::rules}) return made;

    const picture_shape shape = find_shape(made);
    made.rows = shape.rows;
    made.columns = shape.columns;
    made.drawn_size = {shape.rows, shape.columns};
    made.shape_problem = shape.problem;
    made.was_right = problem_with_parts(made).error == error::none;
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
        const legend meanings = made.meanings();
        return unless_floor_is_blank(made, meanings, made.picture.read(meanings));
    };
    return make_map<text_picture<Text>>(read, static_cast<Parts&&>(parts)...);
}

/// The map reads an array of `Characters` characters once, and stores it packed.
template <size_t Characters, class Char, class... Parts>
[[nodiscard]] constexpr auto map_from_array(view<Char> text, Parts&&... parts) {
    constexpr bool fits = Characters <= limits::array_picture + 1; // A string literal includes its terminating NUL.
    const auto read = [text](auto& made) -> picture_shape {
        if (!fits) return {0, 0, error::past_array_picture_limit};
        const legend meanings = made.meanings();
        return unless_floor_is_blank(made, meanings, made.picture.read(text, meanings));
    };
    return make_map<packed_picture<fits ? Characters : 0>>(read, static_cast<Parts&&>(parts)...);
}

/// Replaces a map once a compile error has been reported.
struct refused_map : refused_board {
    [[nodiscard]] static constexpr map_problem problem() noexcept { return {}; }
    [[nodiscard]] static constexpr square_kind kind_at(square /*at*/) noexcept { return {}; }
    [[nodiscard]] static constexpr square_kind kind_at(argument /*row*/, argument /*column*/) noexcept { return {}; }
    [[nodiscard]] static constexpr square find(char /*letter*/) noexcept { return {}; }
};

} // namespace knightwalk::detail
