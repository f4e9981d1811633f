// Whether a map, however it is drawn, is a given terrain. It needs no workspace.
#pragma once

#include "terrain.hpp"

namespace knightwalk::detail {

/// A kind's chances sum to 1, so a rule that agrees on each of its leaps has no others.
template <class Terrain>
[[nodiscard]] constexpr bool is_of_kind(const Terrain& known, const rule& one, uint32 kind) noexcept {
    if (kind < square_kind::ground || one.head.kind < square_kind::ground) return kind == one.head.kind;
    const int64 total = total_weight(one);
    for (int32 index = 0; index != known.leap_count; ++index) {
        const kind_leap wanted = known.leap_at(index);
        if (wanted.kind != kind) continue;
        int64 weight = 0;
        for (const leap& step : one.leaps) {
            if (canonical_offset(known, step.rows, step.columns) == square{wanted.rows, wanted.columns})
                weight += step.weight;
        }
        if (weight * known.total_weight != wanted.weight * total) return false;
    }
    return true;
}

template <is_map Terrain, is_map Map>
[[nodiscard]] constexpr bool same_walk(const Terrain& known, const Map& drawn) noexcept {
    if (known.rows != drawn.rows || known.columns != drawn.columns || known.edges != drawn.edges) return false;
    uint8_t kind_of[256]{}; // It has one more than the kind, once a rule has been found to be of it.
    bool same = true;
    drawn.each_square([&](int32 at, uint32 winner) {
        if (!same) return;
        drawn.rules.each([&](const rule& one, uint32 index) {
            for (const square& named : one.named()) {
                if (named.row * drawn.columns + named.column == at && drawn.overrides(index, winner)) winner = index;
            }
        });
        const uint32 kind = known.kind_at(at);
        if (kind_of[winner] == kind + 1) return;
        drawn.rules.each(
            [&](const rule& one, uint32 index) { same = same && (index != winner || is_of_kind(known, one, kind)); });
        kind_of[winner] = static_cast<uint8_t>(kind + 1);
    });
    return same;
}

} // namespace knightwalk::detail
