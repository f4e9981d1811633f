// A map's rules, in the order in which they were given, and their totals.
#pragma once

#include "../../rule.hpp"
#include "../board/validate.hpp"

namespace knightwalk::detail {

[[nodiscard]] constexpr square_kind public_kind(uint32 kind) noexcept {
    if (kind == hazard_kind) return square_kind::hazard;
    if (kind == wall_kind) return square_kind::wall;
    return kind == goal_kind ? square_kind::goal : square_kind::ground;
}

template <class Part>
concept is_one_rule = requires(const Part& part) { part.head; };

/// The rules in one of the arguments after a map's picture or size, which is a rule, a list of rules, or an edge.
template <class Part>
[[nodiscard]] constexpr size_t rules_in([[maybe_unused]] const Part& part) noexcept {
    if constexpr (is_one_rule<Part>) {
        return 1;
    } else if constexpr (lib::is_same_v<Part, edge>) {
        return 0;
    } else {
        return part.size();
    }
}

/// The most rules that an argument of this type can have.
template <class Part>
[[nodiscard]] constexpr size_t most_rules_in() noexcept {
    if (is_one_rule<Part>) return 1;
    return lib::is_same_v<Part, edge> ? 0 : size_t{limits::rules};
}

/// What a map keeps of one of the arguments after its picture or size.
template <class Part>
[[nodiscard]] constexpr auto keep_part(Part&& part) {
    using plain = lib::remove_cvref_t<Part>;
    if constexpr (lib::is_same_v<plain, edge> || is_one_rule<plain>) {
        return plain(static_cast<Part&&>(part));
    } else {
        return keep(static_cast<Part&&>(part));
    }
}

struct from_parts {};

/// Holds those arguments. It has size(), at(index), and the last edge among them.
template <class... Parts>
struct rule_list {
    static constexpr size_t most_rules = 0;

    constexpr explicit rule_list(from_parts /*tag*/) noexcept {}

    [[nodiscard]] static constexpr size_t size() noexcept { return 0; }
    [[nodiscard]] static constexpr rule_view at(size_t /*index*/) noexcept { return {rule_head{}, {}, {}}; }
    [[nodiscard]] static constexpr edge last_edge(edge earlier) noexcept { return earlier; }
};

template <class First, class... Rest>
struct rule_list<First, Rest...> {
    static constexpr size_t most_rules =
        smaller<size_t>(most_rules_in<First>() + rule_list<Rest...>::most_rules, limits::rules);

    First first;
    rule_list<Rest...> rest;

    template <class Head, class... Tail>
    constexpr rule_list(from_parts tag, Head&& head, Tail&&... tail)
        : first(keep_part(static_cast<Head&&>(head))), rest{tag, static_cast<Tail&&>(tail)...} {}

    [[nodiscard]] constexpr size_t size() const noexcept { return rules_in(first) + rest.size(); }

    [[nodiscard]] constexpr rule_view at(size_t index) const noexcept {
        if constexpr (is_one_rule<First>) {
            if (index == 0) return view_of_rule(first);
        } else if constexpr (!lib::is_same_v<First, edge>) {
            if (index < first.size()) return view_of_rule(first.data()[index]);
        }
        return rest.at(index - rules_in(first));
    }

    [[nodiscard]] constexpr edge last_edge(edge earlier) const noexcept {
        if constexpr (lib::is_same_v<First, edge>) {
            return rest.last_edge(first);
        } else {
            return rest.last_edge(earlier);
        }
    }
};

/// The totals of a map's rules, including unused rules.
struct rule_totals {
    size_t ground_rules = 0;
    size_t leaps = 0;
    size_t squares = 0; ///< The number of squares that the rules list.
    uint32 common_sum = 1;
    error failure = error::none;
};

constexpr error add_ground_rule(rule_totals& totals, view<leap> leaps) noexcept {
    ++totals.ground_rules;
    totals.leaps += leaps.size();
    if (totals.leaps > size_t{limits::leaps}) return error::past_leaps_limit;
    if (const error failure = validate_leaps(leaps); failure != error::none) return failure;
    const uint32 sum = static_cast<uint32>(sum_of_weights(leaps)) / common_divisor_of(leaps);
    const uint32 factor = sum / common_divisor(totals.common_sum, sum);
    // Dividing, here and in map_checks.hpp, saves a small core from linking the 64-bit multiplication routine.
    if (factor > uint32{limits::weight_sum} / totals.common_sum) return error::past_common_sum_limit;
    totals.common_sum *= factor;
    return error::none;
}

/// Stops at the first failure.
template <class Rules>
[[nodiscard]] constexpr rule_totals totals_of(const Rules& rules) noexcept {
    rule_totals totals;
    const size_t count = rules.size();
    if (count > size_t{limits::rules}) totals.failure = error::past_rules_limit;
    for (size_t index = 0; index != count && totals.failure == error::none; ++index) {
        const rule_view one = rules.at(index);
        totals.squares += one.named().size();
        if (one.head.kind == ground_kind) totals.failure = add_ground_rule(totals, one.leaps);
    }
    return totals;
}

} // namespace knightwalk::detail
