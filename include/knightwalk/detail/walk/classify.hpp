// Turns a map into its terrain.
#pragma once

#include "terrain.hpp"

namespace knightwalk::detail {

/// Appends a rule's canonical leaps, with no common divisor, as a new kind; or finds the kind that has them.
template <class Terrain>
constexpr uint32 add_ground(Terrain& land, view<leap> leaps) noexcept {
    const int32 first = land.leap_count;
    const uint32 kind = square_kind::ground + static_cast<uint32>(land.ground_kinds);
    int32 end = first;
    for (const leap& spelled : leaps) {
        const auto [rows, columns] = canonical_offset(land, spelled.rows, spelled.columns);
        int32 place = first;
        kind_leap there;
        while (place != end &&
               ((there = land.leap_at(place)).rows != rows ? there.rows < rows : there.columns < columns))
            ++place;
        const bool repeats = place != end && there.rows == rows && there.columns == columns;
        for (int32 at = repeats ? place : end++; at != place; --at) land.set_leap(at, land.leap_at(at - 1));
        land.set_leap(place, {rows, columns, static_cast<uint32>(spelled.weight) + (repeats ? there.weight : 0), kind});
    }
    uint32 unit = 0;
    for (int32 at = first; at != end; ++at) unit = common_divisor(land.leap_at(at).weight, unit);
    for (int32 at = first; at != end; ++at) {
        kind_leap step = land.leap_at(at);
        step.weight /= unit;
        land.set_leap(at, step);
    }
    for (int32 start = 0, next = 0; start != first; start = next) {
        bool same = true;
        for (const uint32 other = land.leap_at(start).kind; land.leap_at(next).kind == other; ++next) {
            const kind_leap theirs = land.leap_at(next);
            const kind_leap ours = first + next - start < end ? land.leap_at(first + next - start) : kind_leap{};
            same = same && theirs.rows == ours.rows && theirs.columns == ours.columns && theirs.weight == ours.weight;
        }
        if (same && next - start == end - first) return land.leap_at(start).kind;
    }
    land.leap_count = end;
    ++land.ground_kinds;
    return kind;
}

/// Scales the weights to their common total, and gives each leap the first slot of its weight that its kind has free.
template <class Terrain>
constexpr void share_slots(Terrain& land) noexcept {
    const auto total_from = [&](int32 first) {
        uint32 total = 0;
        for (int32 at = first; at != land.leap_count && land.leap_at(at).kind == land.leap_at(first).kind; ++at)
            total += land.leap_at(at).weight;
        return total;
    };
    const auto starts_kind = [&](int32 at) { return at == 0 || land.leap_at(at).kind != land.leap_at(at - 1).kind; };
    for (int32 at = 0; at != land.leap_count; ++at) {
        if (starts_kind(at)) land.total_weight *= total_from(at) / common_divisor(land.total_weight, total_from(at));
    }
    // While slots are handed out, the high half of a slot's word has the last kind that took it.
    uint64* const slot_words = land.words.items + land.square_words() + 2 * land.leap_count;
    uint32 scale = 1;
    for (int32 at = 0; at != land.leap_count; ++at) {
        if (starts_kind(at)) scale = land.total_weight / total_from(at);
        kind_leap step = land.leap_at(at);
        step.weight *= scale;
        while (step.slot != land.slot_count &&
               (static_cast<uint32>(slot_words[step.slot]) != step.weight || slot_words[step.slot] >> 32 == step.kind))
            ++step.slot;
        land.slot_count = larger(land.slot_count, step.slot + 1);
        slot_words[step.slot] = uint64{step.kind} << 32 | step.weight;
        land.set_leap(at, step);
    }
    for (int32 slot = 0; slot != land.slot_count; ++slot) slot_words[slot] = static_cast<uint32>(slot_words[slot]);
}

/// Writes the index of each square's rule, a byte each, into words that must have started as 0.
template <class Map, class Words>
constexpr void draw_rules(const Map& drawn, Words& words) noexcept {
    drawn.each_square([&words](int32 at, uint64 index) { words[at >> 3] |= index << 8 * (at & 7); });
    drawn.rules.each([&](const rule& one, uint32 index) {
        for (const square& named : one.named()) {
            const int32 at = named.row * drawn.columns + named.column;
            const auto old = static_cast<uint32>(words[at >> 3] >> 8 * (at & 7) & 0xFF);
            if (drawn.overrides(index, old)) words[at >> 3] ^= uint64{old ^ index} << 8 * (at & 7);
        }
    });
}

/// Turns the rules that draw_rules wrote into kinds, and finishes the terrain.
template <class Map, class Terrain>
constexpr void classify(const Map& drawn, Terrain& land) noexcept {
    uint8_t kind_of[256]{}; // It has one more than the kind, once a rule has been met.
    const auto meet = [&](uint32 wanted) {
        drawn.rules.each([&](const rule& one, uint32 index) {
            if (index != wanted) return;
            const uint32 kind = one.head.kind == square_kind::ground ? add_ground(land, one.leaps) : one.head.kind;
            land.has_goal |= kind == square_kind::goal;
            land.has_wall |= kind == square_kind::wall;
            kind_of[index] = static_cast<uint8_t>(kind + 1);
        });
    };
    auto& words = unpacked(&land.words.items);
    for (int32 at = 0, squares = land.rows * land.columns; at != squares; ++at) {
        const auto index = static_cast<uint32>(words[at >> 3] >> 8 * (at & 7) & 0xFF);
        if (kind_of[index] == 0) meet(index);
        words[at >> 3] ^= uint64{index ^ (kind_of[index] - 1U)} << 8 * (at & 7);
    }
    // A square that ends the walk stays as it is by the slots of the first kind of ground, so there must be one.
    const leap stay_put;
    if (land.ground_kinds == 0) add_ground(land, {&stay_put, 1});
    share_slots(land);
    if (measure_of<Map> == measure::reach && !land.has_goal) land.flaw = error::no_goal;
}

} // namespace knightwalk::detail
