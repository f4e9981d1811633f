// Small numbers packed into an array of words, lowest bits first.
#pragma once

#include "standard.hpp"

namespace knightwalk::detail {

/// The bits in which to pack a number below `count`. They divide 64, so no field spans two words.
[[nodiscard]] constexpr int32 packed_bits(size_t count) noexcept {
    if (count <= 2) return 1;
    if (count <= 4) return 2;
    if (count <= 16) return 4;
    return 8;
}

template <class Words>
[[nodiscard]] constexpr uint32 field_at(const Words& words, int32 bits, int32 index) noexcept {
    return static_cast<uint32>(words[index * bits >> 6] >> (index * bits & 63)) & ((1U << bits) - 1);
}

/// Flips those of a field's bits that are set in `change`. So it writes a value into a field that is 0.
template <class Words>
constexpr void flip_field(Words& words, int32 bits, int32 index, uint64 change) noexcept {
    words[index * bits >> 6] ^= change << (index * bits & 63);
}

} // namespace knightwalk::detail
