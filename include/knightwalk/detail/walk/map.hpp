// A map as it was written: a picture or a size, an edge, and rules. It is checked when it is made, and keeps what is
// wrong with it for whoever uses it.
#pragma once

#include "../../rule.hpp"
#include "picture.hpp"
#include "validate.hpp"

namespace knightwalk::detail {

/// The arguments after a map's picture or size. Each is a rule of some type, a list of rules, or an edge.
template <class... Parts>
struct rule_list {
    template <class Visit>
    constexpr void each(const Visit& /*visit*/, uint32 /*index*/ = 0) const noexcept {}
};

template <class First, class... Rest>
struct rule_list<First, Rest...> {
    First first;
    rule_list<Rest...> rest;

    constexpr explicit rule_list(const First& head, const Rest&... tail) noexcept : first{head}, rest{tail...} {}

    /// Calls visit(rule, index) for each rule, in order.
    template <class Visit>
    constexpr void each(const Visit& visit, uint32 index = 0) const noexcept {
        if constexpr (requires { first.head; }) {
            visit(rule{first}, index++);
        } else if constexpr (!lib::is_enum_v<First>) {
            for (const rule& one : first) visit(one, index++);
        }
        rest.each(visit, index);
    }
};

/// The bits that an index below `count` is packed in. They divide 64.
[[nodiscard]] constexpr int32 packed_bits(size_t count) noexcept {
    return count <= 2 ? 1 : count <= 4 ? 2 : count <= 16 ? 4 : 8;
}

struct no_picture {};

/// A picture that has been read, as the index of each letter's rule. In a template argument, this makes the names of
/// symbols many times shorter than the letters would.
template <size_t Characters, int32 Bits>
struct packed_picture {
    static constexpr int32 bits = Bits;
    list<uint64, Characters / (64 / Bits) + 1> words;
};

template <class Picture, class Rules>
struct map : map_base {
    int32 rows;
    int32 columns;
    edge edges;
    map_problem flaw;
    Picture picture;
    Rules rules;

    /// What is wrong with the map, with the square and the letter that an error has no room for.
    [[nodiscard]] constexpr map_problem problem() const noexcept { return flaw; }

    [[nodiscard]] constexpr legend meanings() const noexcept {
        legend made;
        rules.each([&](const rule& one, uint32 index) { made.add(one.head, index); });
        return made;
    }

    /// Calls visit(index of the square, index of its rule) for each square, by its letter or by the default.
    template <class Visit>
    constexpr void each_square(const Visit& visit) const noexcept {
        if constexpr (lib::is_same_v<Picture, no_picture>) {
            uint32 fallback = 0; // If there is no default, other rules name every square.
            rules.each([&](const rule& one, uint32 index) { fallback = one.head.is_default ? index : fallback; });
            for (int32 at = 0, end = rows * columns; at != end; ++at) visit(at, fallback);
        } else if constexpr (requires { picture.words; }) {
            constexpr int32 bits = Picture::bits;
            for (int32 at = 0, end = rows * columns; at != end; ++at)
                visit(at,
                      static_cast<uint32>(picture.words.items[at * bits / 64] >> at * bits % 64) & ((1U << bits) - 1));
        } else {
            read_picture(picture, meanings(), int32_max, visit);
        }
    }

    /// Whether a rule that names a square wins over the one that it had.
    [[nodiscard]] static constexpr bool overrides(uint32 index, uint32 earlier) noexcept {
        return lib::is_same_v<Picture, no_picture> || index > earlier;
    }
};

/// What a map's rules come to in all, whether or not they are used.
struct rule_totals {
    size_t rules = 0;
    size_t ground_rules = 0;
    size_t leaps = 0;
    size_t squares = 0; ///< Those that the rules list.
    int64 common_sum = 1;
    bool has_default = false;
    error failure = error::none;
};

template <class Rules>
[[nodiscard]] constexpr rule_totals totals_of(const Rules& rules) noexcept {
    rule_totals sum;
    rules.each([&](const rule& one, uint32 /*index*/) {
        ++sum.rules;
        sum.squares += one.named().size();
        if (one.head.kind != square_kind::ground || sum.failure != error::none) return;
        sum.has_default |= one.head.is_default;
        ++sum.ground_rules;
        sum.leaps += one.leaps.size();
        sum.failure = sum.leaps > size_t{limits::leaps} ? error::past_leaps_limit : validate_leaps(one);
        if (sum.failure != error::none) return;
        int32 unit = 0;
        for (const leap& step : one.leaps) unit = common_divisor(step.weight, unit);
        const int32 total = static_cast<int32>(total_weight(one)) / unit;
        sum.common_sum *= total / common_divisor(static_cast<int32>(sum.common_sum), total);
        if (sum.common_sum > limits::weight_sum) sum.failure = error::past_common_sum_limit;
    });
    if (sum.rules > size_t{limits::rules}) sum.failure = error::past_rules_limit;
    return sum;
}

/// The first square that no rule names, or -1. With no memory to draw in, it marks 512 squares at a time.
template <class Map>
[[nodiscard]] constexpr int32 first_unnamed(const Map& drawn) noexcept {
    for (int32 first = 0; first < drawn.rows * drawn.columns; first += 512) {
        uint32 marks[16]{};
        drawn.rules.each([&](const rule& one, uint32 /*index*/) {
            for (const square& at : one.named()) {
                if (const auto index = static_cast<uint32>(at.row * drawn.columns + at.column - first); index < 512)
                    marks[index / 32] |= uint32{1} << index % 32;
            }
        });
        for (int32 index = 0; index != 512 && first + index != drawn.rows * drawn.columns; ++index) {
            if ((marks[index / 32] >> index % 32 & 1U) == 0) return first + index;
        }
    }
    return -1;
}

/// What is wrong with a map whose rules' totals and picture, if any, are right.
template <class Picture, class Rules>
[[nodiscard]] constexpr map_problem problem_on_board(const map<Picture, Rules>& drawn, bool has_default) noexcept {
    if (drawn.rows < 1 || drawn.columns < 1) return error::board_too_small;
    if (squares_of(drawn) > limits::squares) return error::past_squares_limit;
    map_problem first;
    drawn.rules.each([&](const rule& one, uint32 /*index*/) {
        for (const square& at : one.named()) {
            if (!contains(drawn, at) && first.error == error::none) first = {error::rule_square_off_board, at};
        }
    });
    if (first.error != error::none || has_default || !lib::is_same_v<Picture, no_picture>) return first;
    const int32 bare = first_unnamed(drawn);
    return bare < 0 ? first : map_problem{error::square_without_rule, {bare / drawn.columns, bare % drawn.columns}};
}

} // namespace knightwalk::detail
