// A map as it was written: a picture or a size, an edge, and rules. Its shape is found when it is made. Everything else
// is checked where it is used, by map_checks.hpp.
#pragma once

#include "map_checks.hpp"

namespace knightwalk::detail {

/// The picture of a map that is given by its size. packed_picture.hpp and text_picture.hpp have the other two kinds,
/// with the same members.
struct no_picture {
    /// The letter of a square, or 0 if it has none.
    template <class Map>
    [[nodiscard]] static constexpr uint8_t letter_at(const Map& /*drawn*/, square /*at*/) noexcept {
        return 0;
    }

    /// Calls visit(index of the square, index of its rule, its letter) for each square in turn, until it meets a
    /// problem. It ignores the squares that rules list.
    template <class Map, class Visit>
    [[nodiscard]] static constexpr map_problem each_square(const Map& drawn, const Visit& visit) noexcept {
        const uint32 fallback = drawn.default_rule();
        for (int32 at = 0, squares = drawn.rows * drawn.columns; at != squares; ++at) visit(at, fallback, uint8_t{0});
        return {};
    }

    /// Finds a square that has no rule.
    template <class Map>
    [[nodiscard]] static constexpr map_problem problem(const Map& drawn) noexcept {
        return drawn.default_rule() == no_rule ? first_square_without_rule(drawn) : map_problem{};
    }

    [[nodiscard]] static constexpr bool has_any(const letter_set& /*letters*/) noexcept { return false; }

    /// The index of the square that has this letter, plus 1; or 0 if no square has it, and -1 if several do.
    template <class Map>
    [[nodiscard]] static constexpr int32 place_of(const Map& /*drawn*/, uint8_t /*letter*/) noexcept {
        return 0;
    }
};

template <class Picture, class Rules>
struct map : map_base {
    static constexpr bool has_picture = !lib::is_same_v<Picture, no_picture>;

    int32 rows;
    int32 columns;
    edge edges;
    bool was_right;            ///< The map was valid when it was made.
    square drawn_size;         ///< The rows and columns that were found when the map was made.
    map_problem shape_problem; ///< Why the picture or the size gave the map no shape. No later edit can correct this.
    Picture picture;
    Rules rules;

    /// The map's error, with the square and the letter at fault.
    [[nodiscard]] constexpr map_problem problem() const noexcept {
        const map_problem of_parts = problem_with_parts(*this);
        return of_parts.error != error::none ? of_parts : picture.problem(*this);
    }

    /// A square off the board, or a bad map, is a compile error in a constant and a trap otherwise.
    [[nodiscard]] constexpr square_kind kind_at(square at) const noexcept {
        enforce_readable();
        enforce(contains(*this, at) ? error::none : error::square_off_board);
        const uint8_t letter = picture.letter_at(*this, at);
        if (has_picture && letter == 0) enforce(error::picture_changed);
        // The later rule wins, but one that lists the square wins over any that has its letter.
        bool has_rule = false;
        uint32 kind = 0;
        for (uint32 after = rule_count(); after != 0; --after) {
            const rule_view one = rule_numbered(after - 1);
            if (one.lists(at)) return public_kind(one.head.kind);
            if (has_rule) continue;
            has_rule = has_picture ? one.head.letters.has(letter) : one.head.is_default;
            kind = one.head.kind;
        }
        if (!has_rule) enforce(has_picture ? error::picture_changed : error::square_without_rule);
        return public_kind(kind);
    }

    [[nodiscard]] constexpr square_kind kind_at(argument row, argument column) const noexcept {
        return kind_at({row, column});
    }

    /// The square of a letter that appears exactly once in the picture. Any other letter is a compile error or a trap.
    [[nodiscard]] constexpr square find(char letter) const noexcept {
        enforce_readable();
        const int32 place = picture.place_of(*this, static_cast<uint8_t>(letter));
        if (place == 0) enforce(error::letter_not_found);
        if (place < 0) enforce(error::letter_repeated);
        return square_at(*this, place - 1);
    }

    // The remaining members are for the library's own use.

    /// Whether a user has assigned to `rows` or `columns`, which no longer match the picture.
    [[nodiscard]] constexpr bool was_resized() const noexcept {
        return has_picture && (rows != drawn_size.row || columns != drawn_size.column);
    }

    [[nodiscard]] constexpr uint32 rule_count() const noexcept { return static_cast<uint32>(rules.size()); }

    [[nodiscard]] constexpr rule_view rule_numbered(uint32 index) const noexcept {
        return rules.at(static_cast<size_t>(index));
    }

    [[nodiscard]] constexpr legend meanings() const noexcept {
        legend made;
        for (uint32 index = 0, count = rule_count(); index != count; ++index)
            made.add(rule_numbered(index).head.letters, index);
        return made;
    }

    [[nodiscard]] constexpr bool names_letter(uint8_t letter) const noexcept {
        uint32 index = 0;
        while (index != rule_count() && !rule_numbered(index).head.letters.has(letter)) ++index;
        return index != rule_count() && letter != '\n' && letter != '\r';
    }

    /// The rule for the squares that no other names, in a map with no picture.
    [[nodiscard]] constexpr uint32 default_rule() const noexcept {
        for (uint32 after = rule_count(); after != 0; --after) {
            if (rule_numbered(after - 1).head.is_default) return after - 1;
        }
        return no_rule;
    }

    /// The map's error, if any, for this question.
    [[nodiscard]] constexpr map_problem problem_for(measure asked) const noexcept {
        const map_problem own = problem();
        if (own.error != error::none || asked != measure::reach) return own;
        return names_a_goal(*this) ? error::none : error::no_goal;
    }

private:
    /// kind_at and find read no leap, and use no listed square as an index. So no edit to a span can mislead them, and
    /// they skip the full check for a map that was valid when it was made.
    constexpr void enforce_readable() const noexcept {
        if (!was_right || was_resized()) enforce_with_place(problem_with_parts(*this));
    }
};

} // namespace knightwalk::detail
