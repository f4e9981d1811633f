// The order of a map's leaps, and the symmetries that keep each square's kind and each kind's leaps.
#pragma once

#include "terrain.hpp"

namespace knightwalk::detail {

// Division here is unsigned, which spares a small core a second library routine.

/// The step from 0 up to `length` that ends where this one does, around a ring of that length.
[[nodiscard]] constexpr int32 wrapped(int32 step, int32 length) noexcept {
    const auto rest = static_cast<int32>(static_cast<uint32>(magnitude(step)) % static_cast<uint32>(length));
    return step < 0 && rest != 0 ? length - rest : rest;
}

/// A leap wraps to the shortest that goes down and right. Those that cannot land become one of a whole board's height.
template <class Land>
[[nodiscard]] constexpr kind_leap canonical_leap_on(const Land& land, kind_leap step) noexcept {
    if (land.edges == edge::wrap) {
        step.rows = wrapped(step.rows, land.rows);
        step.columns = wrapped(step.columns, land.columns);
    } else if (!can_land(land, {step.rows, step.columns})) {
        step.rows = land.rows;
        step.columns = 0;
    }
    return step;
}

[[nodiscard]] constexpr bool same_offset(const kind_leap& a, const kind_leap& b) noexcept {
    return a.rows == b.rows && a.columns == b.columns;
}

/// The index of the first leap that is not before `wanted`, by kind, rows and columns; or leap_count.
template <class Land>
[[nodiscard]] constexpr int32 place_of_leap(const Land& land, const kind_leap& wanted) noexcept {
    int32 low = 0;
    int32 high = land.leap_count;
    while (low != high) {
        const int32 middle = (low + high) >> 1;
        const kind_leap there = land.leap_at(middle);
        bool is_before = there.columns < wanted.columns;
        if (there.rows != wanted.rows) is_before = there.rows < wanted.rows;
        if (there.kind != wanted.kind) is_before = there.kind < wanted.kind;
        if (is_before) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

/// The weight of the leap that has this kind and offset, or 0.
template <class Land>
[[nodiscard]] constexpr uint32 weight_of_leap(const Land& land, const kind_leap& wanted) noexcept {
    const int32 place = place_of_leap(land, wanted);
    if (place == land.leap_count) return 0;
    const kind_leap there = land.leap_at(place);
    return there.kind == wanted.kind && same_offset(there, wanted) ? there.weight : 0;
}

template <class Land>
[[nodiscard]] constexpr bool keeps_leaps(const Land& land, symmetry which) noexcept {
    for (int32 index = 0; index != land.leap_count; ++index) {
        const kind_leap step = land.leap_at(index);
        if (step.rows == land.rows) continue; // It cannot land, and nor can its image.
        const square turned = image(which, {step.rows, step.columns}, {});
        const kind_leap twin =
            canonical_leap_on(land, {.rows = turned.row, .columns = turned.column, .kind = step.kind});
        if (weight_of_leap(land, twin) != step.weight) return false;
    }
    return true;
}

template <class Land>
[[nodiscard]] constexpr bool keeps_squares(const Land& land, symmetry which) noexcept {
    // The first bit of the image of (row, column) is origin + row x down + column x across.
    const auto first_bit_of_image = [&](square at) {
        const square twin = image(which, at, {land.rows - 1, land.columns - 1});
        return (twin.row * land.columns + twin.column) * land.bits;
    };
    const int32 origin = first_bit_of_image({0, 0});
    const int32 down = first_bit_of_image({1, 0}) - origin;
    const int32 across = first_bit_of_image({0, 1}) - origin;

    // Clang may run this nine times over 65,536 squares in one evaluation, which leaves one statement for each square.
    // So the loop compares two kinds' bits with no call to kind_at.
    const auto& words = unpacked(&land.words.items);
    const auto columns = static_cast<uint32>(land.columns);
    const int32 squares = land.rows * land.columns;
    const int32 to_next_row = down - (land.columns - 1) * across;
    const int32 bits = land.bits;
    const uint64 mask = (uint64{1} << bits) - 1;
    int32 twin = origin;
    int32 at = 0;
    for (; at != squares && ((words[at * bits >> 6] >> (at * bits & 63) ^ words[twin >> 6] >> (twin & 63)) & mask) == 0;
         ++at)
        twin += static_cast<uint32>(at + 1) % columns == 0 ? to_next_row : across;
    return at == squares;
}

} // namespace knightwalk::detail
