// A map as it was written: a picture or a size, an edge, and rules. It is checked when it is made, and keeps what is
// wrong with it for whoever uses it.
#pragma once

#include "coverage.hpp"
#include "legend.hpp"
#include "rule_list.hpp"

namespace knightwalk::detail {

/// The picture of a map that is given by its size. packed_picture.hpp and text_picture.hpp have the other two kinds.
struct no_picture {
    /// The index of a square's rule, before any rule that lists the square is taken into account.
    template <class Map>
    [[nodiscard]] static constexpr uint32 rule_at(const Map& drawn, square /*at*/) noexcept {
        return drawn.default_rule();
    }

    /// Calls visit(index of the square, that index of a rule, its letter) for each square in turn, until it meets a
    /// problem.
    template <class Map, class Visit>
    [[nodiscard]] static constexpr map_problem each_square(const Map& drawn, const Visit& visit) noexcept {
        const uint32 fallback = drawn.default_rule();
        for (int32 at = 0, squares = drawn.rows * drawn.columns; at != squares; ++at) visit(at, fallback, uint8_t{0});
        return {};
    }

    /// One more than the index of the square that has this letter; 0 if none has, and -1 if several have.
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
    map_problem flaw; ///< This is what was found when the map was made, which is all but a square with no rule.
    Picture picture;
    Rules rules;

    /// What is wrong with the map, with the square and the letter that an error has no room for.
    [[nodiscard]] constexpr map_problem problem() const noexcept {
        if constexpr (!has_picture) {
            if (flaw.error == error::none && default_rule() == no_rule) return first_square_without_rule(*this);
        }
        return flaw;
    }

    /// A square off the board, or a bad map, is a compile error in a constant and a trap otherwise.
    [[nodiscard]] constexpr square_kind kind_at(square at) const noexcept {
        enforce(flaw.error);
        enforce(contains(*this, at) ? error::none : error::square_off_board);
        const uint32 index = rule_after_lists(at, picture.rule_at(*this, at));
        if (index == no_rule) enforce(has_picture ? error::picture_changed : error::square_without_rule);
        return public_kind(rule_numbered(index).head.kind);
    }

    [[nodiscard]] constexpr square_kind kind_at(argument row, argument column) const noexcept {
        return kind_at({row, column});
    }

    /// The square of a letter that the picture has exactly once. Any other letter breaks a rule in the same way.
    [[nodiscard]] constexpr square find(char letter) const noexcept {
        enforce(flaw.error);
        const int32 place = picture.place_of(*this, static_cast<uint8_t>(letter));
        if (place == 0) enforce(error::letter_not_found);
        if (place < 0) enforce(error::letter_repeated);
        return square_at(*this, place - 1);
    }

    // The rest is for the library.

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

    [[nodiscard]] constexpr uint32 rule_of_letter(uint8_t letter) const noexcept {
        return last_rule_where([letter](const rule_view& one) { return one.head.letters.has(letter); });
    }

    /// The rule for the squares that no other names, in a map with no picture.
    [[nodiscard]] constexpr uint32 default_rule() const noexcept {
        return last_rule_where([](const rule_view& one) { return one.head.is_default; });
    }

    /// The rule of one square, given the one that the picture has for it. A rule that lists the square comes first.
    [[nodiscard]] constexpr uint32 rule_after_lists(square at, uint32 by_picture) const noexcept {
        const uint32 listing = last_rule_where([at](const rule_view& one) { return one.lists(at); });
        return listing != no_rule ? listing : by_picture;
    }

    /// The letters whose last rule is of this kind.
    [[nodiscard]] constexpr letter_set letters_of(uint32 kind) const noexcept {
        letter_set letters;
        for (uint32 index = 0, count = rule_count(); index != count; ++index) {
            const rule_head head = rule_numbered(index).head;
            letters.low = head.kind == kind ? letters.low | head.letters.low : letters.low & ~head.letters.low;
            letters.high = head.kind == kind ? letters.high | head.letters.high : letters.high & ~head.letters.high;
        }
        return letters;
    }

    /// What is wrong with the map once this is asked of it.
    [[nodiscard]] constexpr map_problem problem_for(measure asked) const noexcept {
        const map_problem own = problem();
        if (own.error != error::none || asked != measure::reach) return own;
        return has_goal() ? error::none : error::no_goal;
    }

private:
    [[nodiscard]] constexpr bool has_goal() const noexcept {
        const auto ends_as_goal = [this](square at, uint32 by_picture) {
            return rule_numbered(rule_after_lists(at, by_picture)).head.kind == goal_kind;
        };
        bool is_goal[no_rule + 1]{};
        for (uint32 index = 0, count = rule_count(); index != count; ++index) {
            const rule_view one = rule_numbered(index);
            if (one.head.kind != goal_kind) continue;
            is_goal[index] = true;
            for (const square& at : one.named()) {
                if (ends_as_goal(at, index)) return true;
            }
        }
        bool is_found = false;
        const map_problem changed = picture.each_square(*this, [&](int32 at, uint32 index, uint8_t /*letter*/) {
            if (is_goal[index] && !is_found) is_found = ends_as_goal(square_at(*this, at), index);
        });
        // A picture that has changed is reported where the map is used.
        return is_found || changed.error != error::none;
    }

    template <class Test>
    [[nodiscard]] constexpr uint32 last_rule_where(const Test& test) const noexcept {
        for (uint32 after = rule_count(); after != 0; --after) {
            if (test(rule_numbered(after - 1))) return after - 1;
        }
        return no_rule;
    }
};

/// What is wrong with the size, or with the squares that the rules list.
template <class Picture, class Rules>
[[nodiscard]] constexpr map_problem problem_on_board(const map<Picture, Rules>& drawn) noexcept {
    if (drawn.rows < 1 || drawn.columns < 1) return error::board_too_small;
    if (squares_of(drawn) > limits::squares) return error::past_squares_limit;
    for (uint32 index = 0, count = drawn.rule_count(); index != count; ++index) {
        const rule_view one = drawn.rule_numbered(index);
        for (const square& at : one.named()) {
            if (!contains(drawn, at)) return {error::rule_square_off_board, at};
        }
    }
    return {};
}

} // namespace knightwalk::detail
