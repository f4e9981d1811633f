// How the sources are stored at run time. A cell's follow each other, and the next cell's start a new word. Each is the
// index of its cell's word in a lane.
#pragma once

#include "precision.hpp"

namespace knightwalk::detail {

struct source_packing {
    int32 bits;
    int32 words_per_cell;

    constexpr explicit source_packing(const move_facts& facts) noexcept
        : bits{facts.cells <= 32'768 ? 16 : 32}, words_per_cell{(facts.slot_count * bits + 63) >> 6} {}
};

/// Adds one slot's sources, given as cells, to `packed`, which must have started as 0.
constexpr void pack_sources(const move_facts& facts, int32 stride, int32 slot, const uint64* sources,
                            uint64* packed) noexcept {
    const source_packing packing{facts};
    // The stride is 1 or 2, so one more bit of shift multiplies by it.
    const int32 shift = (slot * packing.bits & 63) + stride - 1;
    packed += slot * packing.bits >> 6;
    for (int32 cell = 0, end = facts.cells; cell != end; ++cell)
        packed[cell * packing.words_per_cell] |= sources[cell] << shift;
}

/// One of the sources that start at `packed`, taken out of its word. It stays a whole word, since GCC's vectorised move
/// is a fifth slower if it has to narrow it and widen it again.
template <int32 Bits>
[[nodiscard]] constexpr uint64 shifted_source(const uint64* packed, int32 slot) noexcept {
    constexpr uint64 mask = ~uint64{0} >> (64 - Bits);
    return packed[slot * Bits >> 6] >> (slot * Bits & 63) & mask;
}

/// The same, but loaded by itself where that can be done.
template <int32 Bits>
[[nodiscard]] constexpr uint32 loaded_source(const uint64* packed, int32 slot) noexcept {
    if (__BYTE_ORDER__ != __ORDER_LITTLE_ENDIAN__ || __builtin_is_constant_evaluated())
        return static_cast<uint32>(shifted_source<Bits>(packed, slot));
    lib::conditional_t<Bits == 16, uint16_t, uint32> source = 0;
    const auto* const bytes = static_cast<const char*>(__builtin_assume_aligned(packed, sizeof source));
    __builtin_memcpy(&source, bytes + slot * (Bits / 8), sizeof source);
    return source;
}

} // namespace knightwalk::detail
