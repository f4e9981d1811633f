// How a walk's rows are stored at run time. All have the same weights, so only the sources are stored, in 16 or 32 bits
// each. A row starts a new word. A source is stored as the index of its word in a lane.
#pragma once

#include "precision.hpp"

namespace knightwalk::detail {

struct source_packing {
    int32 bits;
    int32 words_per_row;

    constexpr explicit source_packing(const move_facts& facts) noexcept
        : bits{facts.cells <= 32'768 ? 16 : 32}, words_per_row{(facts.row_length * bits + 63) >> 6} {}
};

/// Writes rows into words that start as 0.
class source_writer {
public:
    constexpr source_writer(const move_facts& facts, int32 stride, uint64* words) noexcept
        : packing_{facts}, stride_{static_cast<uint32>(stride)}, words_{words} {}

    constexpr void begin_row(int32 row) noexcept {
        row_ = words_ + row * packing_.words_per_row;
        next_bit_ = 0;
    }

    constexpr void add(uint32 source, uint32 /*weight*/) noexcept {
        row_[next_bit_ >> 6] |= uint64{source * stride_} << (next_bit_ & 63);
        next_bit_ += packing_.bits;
    }

private:
    source_packing packing_;
    uint32 stride_;
    uint64* words_;
    uint64* row_ = nullptr;
    int32 next_bit_ = 0;
};

/// One source of the row that starts at `packed`, taken out of its word. It stays a whole word, since GCC's vectorised
/// move is a fifth slower if it has to narrow it and widen it again.
template <int32 Bits>
[[nodiscard]] constexpr uint64 shifted_source(const uint64* packed, int32 term) noexcept {
    constexpr uint64 mask = ~uint64{0} >> (64 - Bits);
    return packed[term * Bits >> 6] >> (term * Bits & 63) & mask;
}

/// The same, but with a narrow load where that is possible.
template <int32 Bits>
[[nodiscard]] constexpr uint32 loaded_source(const uint64* packed, int32 term) noexcept {
    if (__BYTE_ORDER__ != __ORDER_LITTLE_ENDIAN__ || __builtin_is_constant_evaluated())
        return static_cast<uint32>(shifted_source<Bits>(packed, term));
    lib::conditional_t<Bits == 16, uint16_t, uint32> source = 0;
    const auto* const bytes = static_cast<const char*>(__builtin_assume_aligned(packed, sizeof source));
    __builtin_memcpy(&source, bytes + term * (Bits / 8), sizeof source);
    return source;
}

} // namespace knightwalk::detail
