// The canonical form of a set of leaps, for walks and maps. Each leap has its canonical offset, equal leaps are merged,
// the leaps are sorted, and their weights have no common divisor.
#pragma once

#include "../../edge.hpp"
#include "kinds.hpp"
#include "validate.hpp"

namespace knightwalk::detail {

/// A leap of one kind of ground.
struct kind_leap {
    int32 rows = 0;
    int32 columns = 0;
    uint32 weight = 0; ///< 0 for a leap that does not exist.
    uint32 kind = 0;
};

/// The indexes from `first` up to, but not including, `end`.
struct index_range {
    int32 first = 0;
    int32 end = 0;
};

// In this file, `Leaps` has a board's rows, columns and edges, with leap_count and leap_at(index), and set_leap(index,
// leap) if it is modified. Divisions are unsigned, so that a small core links only one library routine.

/// The offset modulo `length`, from 0 to length - 1.
[[nodiscard]] constexpr int32 wrapped(int32 offset, int32 length) noexcept {
    const auto rest = static_cast<int32>(static_cast<uint32>(magnitude(offset)) % static_cast<uint32>(length));
    return offset < 0 && rest != 0 ? length - rest : rest;
}

/// On a wrapping board, a leap becomes the shortest equivalent one that goes down and right. A leap that can never land
/// becomes a leap of the board's whole height.
template <class Leaps>
[[nodiscard]] constexpr kind_leap canonical_leap_on(const Leaps& board, kind_leap one_leap) noexcept {
    if (board.edges == edge::wrap) {
        one_leap.rows = wrapped(one_leap.rows, board.rows);
        one_leap.columns = wrapped(one_leap.columns, board.columns);
    } else if (!can_land(board, {one_leap.rows, one_leap.columns})) {
        one_leap.rows = board.rows;
        one_leap.columns = 0;
    }
    return one_leap;
}

[[nodiscard]] constexpr bool same_offset(const kind_leap& a, const kind_leap& b) noexcept {
    return a.rows == b.rows && a.columns == b.columns;
}

[[nodiscard]] constexpr bool comes_before(const kind_leap& a, const kind_leap& b) noexcept {
    if (a.kind != b.kind) return a.kind < b.kind;
    return a.rows != b.rows ? a.rows < b.rows : a.columns < b.columns;
}

/// The index of the first leap that does not come before `wanted`; or leap_count.
template <class Leaps>
[[nodiscard]] constexpr int32 place_of_leap(const Leaps& sorted, const kind_leap& wanted) noexcept {
    int32 low = 0;
    int32 high = sorted.leap_count;
    while (low != high) {
        const int32 middle = (low + high) >> 1;
        if (comes_before(sorted.leap_at(middle), wanted)) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

/// The weight of the leap at `place`, if that has this kind and offset; or else 0.
template <class Leaps>
[[nodiscard]] constexpr uint32 weight_if_at(const Leaps& sorted, int32 place, const kind_leap& wanted) noexcept {
    if (place == sorted.leap_count) return 0;
    const kind_leap there = sorted.leap_at(place);
    return there.kind == wanted.kind && same_offset(there, wanted) ? there.weight : 0;
}

/// Appends valid leaps in canonical form, as a kind that is higher than any so far.
template <class Leaps>
constexpr void append_kind(Leaps& sorted, view<leap> spelled, uint32 kind) noexcept {
    const int32 first = sorted.leap_count;
    for (const leap& given : spelled) {
        kind_leap one_leap =
            canonical_leap_on(sorted, {given.rows, given.columns, static_cast<uint32>(given.weight), kind});
        const int32 place = place_of_leap(sorted, one_leap);
        const uint32 earlier = weight_if_at(sorted, place, one_leap);
        if (earlier == 0) {
            for (int32 at = sorted.leap_count; at != place; --at) sorted.set_leap(at, sorted.leap_at(at - 1));
            ++sorted.leap_count;
        }
        one_leap.weight += earlier;
        sorted.set_leap(place, one_leap);
    }

    uint32 unit = 0;
    for (int32 at = first; at != sorted.leap_count; ++at) unit = common_divisor(sorted.leap_at(at).weight, unit);
    for (int32 at = first; at != sorted.leap_count && unit != 1; ++at) {
        kind_leap one_leap = sorted.leap_at(at);
        one_leap.weight /= unit;
        sorted.set_leap(at, one_leap);
    }
}

} // namespace knightwalk::detail
