// The symmetries of a map, which are those that preserve each square's kind and each kind's leaps.
#pragma once

#include "terrain.hpp"

namespace knightwalk::detail {

template <class Land>
[[nodiscard]] constexpr bool keeps_leaps(const Land& land, symmetry which) noexcept {
    for (int32 index = 0; index != land.leap_count; ++index) {
        const kind_leap one_leap = land.leap_at(index);
        if (one_leap.rows == land.rows) continue; // The leap cannot land, and neither can its image.
        const square turned = image(which, {one_leap.rows, one_leap.columns}, {});
        const kind_leap twin =
            canonical_leap_on(land, {.rows = turned.row, .columns = turned.column, .kind = one_leap.kind});
        if (weight_if_at(land, place_of_leap(land, twin), twin) != one_leap.weight) return false;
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
