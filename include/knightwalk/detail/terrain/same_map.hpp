// Whether a map, however it is drawn, equals a given terrain. The comparison needs no workspace.
#pragma once

#include "../board/same_leaps.hpp"
#include "map_terrain.hpp"

namespace knightwalk::detail {

template <class Land>
[[nodiscard]] constexpr bool is_of_kind(const Land& known, const rule_view& one, uint32 kind) noexcept {
    if (kind < ground_kind || one.head.kind < ground_kind) return kind == one.head.kind;
    return are_of_kind(known, one.leaps, kind);
}

/// The map must be valid.
template <is_map Land, is_map Map>
[[nodiscard]] constexpr bool same_board(const Land& known, const Map& drawn) noexcept {
    if (known.rows != drawn.rows || known.columns != drawn.columns || known.edges != drawn.edges) return false;
    uint8_t after_kind[256]{}; // For each rule, the kind that it has been matched with, plus 1.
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

/// Whether a kind of one terrain is the same as a kind of another, on the same board.
template <class Land, class Other>
[[nodiscard]] constexpr bool same_kind(const Land& known, uint32 kind, const Other& other, uint32 other_kind) noexcept {
    if (kind < ground_kind || other_kind < ground_kind) return kind == other_kind;
    const index_range ours = known.leaps_of(kind);
    const index_range theirs = other.leaps_of(other_kind);
    if (ours.end - ours.first != theirs.end - theirs.first) return false;
    for (int32 offset = 0; offset != ours.end - ours.first; ++offset) {
        const kind_leap a = known.leap_at(ours.first + offset);
        const kind_leap b = other.leap_at(theirs.first + offset);
        if (!same_offset(a, b) || uint64{a.weight} * other.total_weight != uint64{b.weight} * known.total_weight)
            return false;
    }
    return true;
}

/// The overlay must be valid.
template <is_map Land, is_overlay Overlay>
[[nodiscard]] constexpr bool same_board(const Land& known, const Overlay& edited) noexcept {
    if (known.rows != edited.rows || known.columns != edited.columns || known.edges != edited.edges) return false;
    const auto& constant = Overlay::plan_terrain();
    return with_listed_squares(edited, [&](auto& listed) {
        bool same = true;
        listed.each(
            [&](int32 at, uint32 index) { same &= known.kind_at(at) == edited.rule_numbered(index).head.kind; });
        for (int32 at = 0; same && at != edited.rows * edited.columns; ++at)
            same = listed.has(at) || same_kind(known, known.kind_at(at), constant, constant.kind_at(at));
        return same;
    });
}

} // namespace knightwalk::detail
