// Turns a map into its terrain, in two passes: draw_rules finds each square's rule, and classify makes kinds of them.
#pragma once

#include "map_terrain.hpp"

namespace knightwalk::detail {

/// Until a terrain is packed as a constant, each square has a byte.
inline constexpr int32 loose_bits = 8;

/// Replaces what one square holds: the index of its rule, or later its kind.
template <class Land>
constexpr void redraw_square(Land& land, const square& named, uint32 drawn) noexcept {
    const int32 at = named.row * land.columns + named.column;
    flip_field(unpacked(&land.words.items), loose_bits, at, land.kind_at(at) ^ drawn);
}

/// Gives the terrain the map's shape, and writes the index of each square's rule in place of its kind. The words
/// must be 0.
template <class Map, class Land>
constexpr void draw_rules(const Map& drawn, Land& land) noexcept {
    land.rows = drawn.rows;
    land.columns = drawn.columns;
    land.edges = drawn.edges;
    land.set_bits(loose_bits);
    auto& words = unpacked(&land.words.items);
    land.flaw = drawn.picture.each_square(
        drawn, [&words](int32 at, uint32 index, uint8_t /*letter*/) { flip_field(words, loose_bits, at, index); });
    for (uint32 index = 0, count = drawn.rule_count(); index != count; ++index) {
        const rule_view one = drawn.rule_numbered(index);
        for (const square& named : one.named()) redraw_square(land, named, index);
    }
}

/// The leaps of the kind whose first leap has this index.
template <class Land>
[[nodiscard]] constexpr index_range kind_from(const Land& land, int32 first) noexcept {
    int32 end = first;
    while (end != land.leap_count && land.leap_at(end).kind == land.leap_at(first).kind) ++end;
    return {first, end};
}

template <class Land>
[[nodiscard]] constexpr uint32 sum_over(const Land& land, index_range leaps) noexcept {
    uint32 sum = 0;
    for (int32 at = leaps.first; at != leaps.end; ++at) sum += land.leap_at(at).weight;
    return sum;
}

template <class Land>
[[nodiscard]] constexpr bool same_leaps(const Land& land, index_range ours, index_range theirs) noexcept {
    if (ours.end - ours.first != theirs.end - theirs.first) return false;
    for (int32 offset = 0; offset != ours.end - ours.first; ++offset) {
        const kind_leap a = land.leap_at(ours.first + offset);
        const kind_leap b = land.leap_at(theirs.first + offset);
        if (!same_offset(a, b) || a.weight != b.weight) return false;
    }
    return true;
}

/// Appends a rule's canonical leaps, with no common divisor, as a new kind; or finds the kind that has them.
template <class Land>
constexpr uint32 add_ground(Land& land, view<leap> leaps) noexcept {
    const uint32 kind = ground_kind + static_cast<uint32>(land.ground_kinds);
    const int32 first = land.leap_count;
    append_kind(land, leaps, kind);
    const index_range added{first, land.leap_count};

    for (index_range other = kind_from(land, 0); other.first != first; other = kind_from(land, other.end)) {
        if (same_leaps(land, added, other)) {
            land.leap_count = first;
            return land.leap_at(other.first).kind;
        }
    }
    ++land.ground_kinds;
    return kind;
}

/// Scales every kind's weights to the least total that they can share, and records where its leaps are.
template <class Land>
constexpr void finish_kinds(Land& land) noexcept {
    land.total_weight = 1;
    for (index_range leaps = kind_from(land, 0); leaps.first != land.leap_count; leaps = kind_from(land, leaps.end)) {
        const uint32 sum = sum_over(land, leaps);
        land.total_weight *= sum / common_divisor(land.total_weight, sum);
    }
    for (index_range leaps = kind_from(land, 0); leaps.first != land.leap_count; leaps = kind_from(land, leaps.end)) {
        const uint32 factor = land.total_weight / sum_over(land, leaps);
        for (int32 at = leaps.first; at != leaps.end; ++at) {
            kind_leap one_leap = land.leap_at(at);
            one_leap.weight *= factor;
            land.set_leap(at, one_leap);
        }
        land.set_leaps_of(land.leap_at(leaps.first).kind, leaps);
        land.most_leaps = larger(land.most_leaps, leaps.end - leaps.first);
    }
}

/// Records that some square is a hazard, a wall or a goal.
template <class Land>
constexpr void note_kind(Land& land, uint32 kind) noexcept {
    if (kind == goal_kind) land.has_goal = true;
    if (kind != hazard_kind) land.holds_walker = true;
}

/// The kind of a rule that the map uses.
template <class Land>
constexpr uint32 add_rule(Land& land, const rule_view& one) noexcept {
    if (one.head.kind == ground_kind) return add_ground(land, one.leaps);
    note_kind(land, one.head.kind);
    return one.head.kind;
}

/// Turns the rules that draw_rules wrote into kinds, and finishes the terrain or gives it a flaw.
template <class Map, class Land>
constexpr void classify(const Map& drawn, Land& land) noexcept {
    if (land.flaw.error != error::none) return;
    land.holds_walker = land.edges == edge::bounce;
    // Each rule's kind plus 1, or 0 until the rule has been seen.
    constexpr uint32 most_rules = decltype(drawn.rules)::most_rules;
    uint8_t after_kind[most_rules + 1]{};
    auto& words = unpacked(&land.words.items);
    for (int32 at = 0, squares = land.rows * land.columns; at != squares; ++at) {
        const uint32 index = land.kind_at(at);
        if (index > most_rules || after_kind[index] == 0) {
            if (index == no_rule) {
                land.flaw = {error::square_without_rule, square_at(land, at)};
                return;
            }
            after_kind[index] = static_cast<uint8_t>(add_rule(land, drawn.rule_numbered(index)) + 1);
        }
        flip_field(words, loose_bits, at, index ^ (after_kind[index] - 1U));
    }
    // Later stages assume that there is at least one leap.
    const leap stay_put;
    if (land.ground_kinds == 0) add_ground(land, {&stay_put, 1});
    finish_kinds(land);
    if (measure_of<Map> == measure::reach && !land.has_goal && !names_a_goal(drawn)) land.flaw = error::no_goal;
}

} // namespace knightwalk::detail
