// A map's leaps, indexed by offset, for the rows of a distribution.
//
// To find what arrives at a square, look back along each distinct offset, and take the weight that the ground there
// gives to that offset. The cost then does not grow with the number of rules. The table is an array of words:
//
//     the number of offsets | each offset, reversed | for each offset, a weight for each kind of ground
#pragma once

#include "../board/request.hpp"
#include "../plan/landing.hpp"

namespace knightwalk::detail {

/// `Counts` is a terrain, or anything else that plan.hpp accepts under that name. Only a map's distribution has a
/// table.
template <class Counts>
[[nodiscard]] constexpr int32 arrival_words(const Counts& land, direction flow) noexcept {
    if (Counts::uniform || flow == direction::backwards) return 0;
    return 1 + land.leap_count * (1 + land.ground_kinds);
}

/// Where the table has the weights for one offset. Add a kind of ground to find that kind's weight.
template <terrain Land>
[[nodiscard]] constexpr int32 arrival_weights_at(const Land& land, int32 offset_index) noexcept {
    return 1 + land.leap_count + offset_index * land.ground_kinds - int32{ground_kind};
}

/// The words must be 0.
template <terrain Land, class Words>
constexpr void write_arrivals(const Land& land, Words& words) noexcept {
    int32 count = 0;
    for (int32 leap_index = 0; leap_index != land.leap_count; ++leap_index) {
        const kind_leap back = reversed(land, land.leap_at(leap_index));
        const uint64 offset = uint64{static_cast<uint32>(back.rows)} << 32 | static_cast<uint32>(back.columns);
        int32 index = 0;
        while (index != count && words[1 + index] != offset) ++index;
        count = larger(count, index + 1);
        words[1 + index] = offset;
        words[arrival_weights_at(land, index) + static_cast<int32>(back.kind)] = back.weight;
    }
    words[0] = static_cast<uint64>(count);
}

} // namespace knightwalk::detail
