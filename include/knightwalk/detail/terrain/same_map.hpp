// Whether a map, however it is drawn, is a given terrain. It needs no workspace.
#pragma once

#include "../board/same_leaps.hpp"
#include "map_terrain.hpp"

namespace knightwalk::detail {

template <class Land>
[[nodiscard]] constexpr bool is_of_kind(const Land& known, const rule_view& one, uint32 kind) noexcept {
    if (kind < ground_kind || one.head.kind < ground_kind) return kind == one.head.kind;
    return are_of_kind(known, one.leaps, kind);
}

/// The map must be right.
template <is_map Land, is_map Map>
[[nodiscard]] constexpr bool same_board(const Land& known, const Map& drawn) noexcept {
    if (known.rows != drawn.rows || known.columns != drawn.columns || known.edges != drawn.edges) return false;
    uint8_t after_kind[256]{}; // This is one more than the kind that a rule has been found to be of.
    bool same = true;
    const auto compare = [&](int32 at, uint32 index) {
        const uint32 kind = known.kind_at(at);
        if (!same || after_kind[index] == kind + 1) return;
        same = is_of_kind(known, drawn.rule_numbered(index), kind);
        after_kind[index] = static_cast<uint8_t>(kind + 1);
    };
    return with_listed_squares(drawn, [&](auto& listed) {
        listed.each(compare);
        static_cast<void>(drawn.picture.each_square(drawn, [&](int32 at, uint32 by_letter, uint8_t /*letter*/) {
            if (same && !listed.has(at)) compare(at, by_letter);
        }));
        return same;
    });
}

} // namespace knightwalk::detail
