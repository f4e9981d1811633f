// Turns a map into its terrain, in two passes: draw_rules finds each square's rule, and classify makes kinds of them.
#pragma once

#include "map_terrain.hpp"

namespace knightwalk::detail {

/// Until a terrain is packed as a constant, each square has a byte.
inline constexpr int32 loose_bits = 8;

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
        for (const square& named : one.named()) {
            const int32 at = named.row * drawn.columns + named.column;
            flip_field(words, loose_bits, at, land.kind_at(at) ^ index);
        }
    }
}

/// The leaps of one kind, as indexes.
struct leap_range {
    int32 first = 0;
    int32 end = 0;
};

/// The leaps of the kind whose first leap has this index.
template <class Land>
[[nodiscard]] constexpr leap_range kind_from(const Land& land, int32 first) noexcept {
    int32 end = first;
    while (end != land.leap_count && land.leap_at(end).kind == land.leap_at(first).kind) ++end;
    return {first, end};
}

template <class Land>
[[nodiscard]] constexpr uint32 sum_over(const Land& land, leap_range leaps) noexcept {
    uint32 sum = 0;
    for (int32 at = leaps.first; at != leaps.end; ++at) sum += land.leap_at(at).weight;
    return sum;
}

template <class Land>
[[nodiscard]] constexpr bool same_leaps(const Land& land, leap_range ours, leap_range theirs) noexcept {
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
    const leap_range added{first, land.leap_count};

    for (leap_range other = kind_from(land, 0); other.first != first; other = kind_from(land, other.end)) {
        if (same_leaps(land, added, other)) {
            land.leap_count = first;
            return land.leap_at(other.first).kind;
        }
    }
    ++land.ground_kinds;
    return kind;
}

/// Scales every kind's weights to the least total that they can share.
template <class Land>
constexpr void share_total(Land& land) noexcept {
    land.total_weight = 1;
    for (leap_range leaps = kind_from(land, 0); leaps.first != land.leap_count; leaps = kind_from(land, leaps.end)) {
        const uint32 sum = sum_over(land, leaps);
        land.total_weight *= sum / common_divisor(land.total_weight, sum);
    }
    for (leap_range leaps = kind_from(land, 0); leaps.first != land.leap_count; leaps = kind_from(land, leaps.end)) {
        const uint32 factor = land.total_weight / sum_over(land, leaps);
        for (int32 at = leaps.first; at != leaps.end; ++at) {
            kind_leap one_leap = land.leap_at(at);
            one_leap.weight *= factor;
            land.set_leap(at, one_leap);
        }
    }
}

/// Gives each leap the first slot of its weight that its kind has free.
template <class Land>
constexpr void share_slots(Land& land) noexcept {
    // While slots are handed out, the high half of a slot's word has the last kind that took it.
    uint64* const slot_words = land.words.items + land.square_words + 2 * land.leap_count;
    for (int32 at = 0; at != land.leap_count; ++at) {
        kind_leap one_leap = land.leap_at(at);
        while (one_leap.slot != land.slot_count && (static_cast<uint32>(slot_words[one_leap.slot]) != one_leap.weight ||
                                                    slot_words[one_leap.slot] >> 32 == one_leap.kind))
            ++one_leap.slot;
        if (one_leap.slot == land.slot_count) ++land.slot_count;
        slot_words[one_leap.slot] = uint64{one_leap.kind} << 32 | one_leap.weight;
        land.set_leap(at, one_leap);
    }
    for (int32 slot = 0; slot != land.slot_count; ++slot) slot_words[slot] = static_cast<uint32>(slot_words[slot]);
}

/// The kind of a rule that the map uses.
template <class Land>
constexpr uint32 add_rule(Land& land, const rule_view& one) noexcept {
    if (one.head.kind == ground_kind) return add_ground(land, one.leaps);
    if (one.head.kind == goal_kind) land.has_goal = true;
    if (one.head.kind != hazard_kind) land.holds_walker = true;
    return one.head.kind;
}

/// Turns the rules that draw_rules wrote into kinds, and finishes the terrain or gives it a flaw.
template <class Map, class Land>
constexpr void classify(const Map& drawn, Land& land) noexcept {
    if (land.flaw.error != error::none) return;
    land.holds_walker = land.edges == edge::bounce;
    // This is one more than a rule's kind, once the rule has been met.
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
    // A square that ends the walk stays as it is by the slots of the first kind of ground, so there must be one.
    const leap stay_put;
    if (land.ground_kinds == 0) add_ground(land, {&stay_put, 1});
    share_total(land);
    share_slots(land);
    if (measure_of<Map> == measure::reach && !land.has_goal) land.flaw = error::no_goal;
}

} // namespace knightwalk::detail
