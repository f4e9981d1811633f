// Access to 32-bit numbers in a workspace, whose elements have 64 bits.
//
// At run time they are accessed through a pointer of another type. Constant evaluation allows no such cast, so there
// they are shifted and masked. Each half is at the same address either way, since the compiler may begin a job that a
// CPU finishes.
#pragma once

#include "../support/standard.hpp"

namespace knightwalk::detail {

/// Without the attribute, an optimiser could assume that a store of this type changes no word.
struct [[gnu::may_alias]] half_word {
    alignas(uint32) uint32 bits;

    [[gnu::always_inline]] constexpr operator uint32() const noexcept { return bits; }
    [[gnu::always_inline]] constexpr void operator=(uint32 value) noexcept { bits = value; }
};

/// Replaces a reference to a half_word in constant evaluation.
struct masked_half {
    uint64& whole;
    int32 shift;

    constexpr operator uint32() const noexcept { return static_cast<uint32>(whole >> shift); }
    constexpr void operator=(uint32 value) const noexcept { whole ^= uint64{uint32{*this} ^ value} << shift; }
};

/// Replaces a pointer to a half_word in constant evaluation.
struct masked_pointer {
    uint64* words;
    int32 index;

    constexpr masked_half operator*() const noexcept {
        const bool is_high = (index % 2 == 1) == (__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__);
        return {words[index / 2], is_high ? 32 : 0};
    }
    constexpr masked_pointer operator+(int32 offset) const noexcept { return {words, index + offset}; }
    constexpr masked_half operator[](int32 offset) const noexcept { return *(*this + offset); }
    constexpr void operator++() noexcept { ++index; }
    friend constexpr bool operator==(const masked_pointer&, const masked_pointer&) noexcept = default;
};

/// Calls use(a pointer to the first half of these words).
template <class Use>
[[gnu::always_inline]] constexpr void with_halves(uint64* words, const Use& use) noexcept {
    if (__builtin_is_constant_evaluated()) return use(masked_pointer{words, 0});
    return use(reinterpret_cast<half_word*>(words));
}

/// The half of a word that starts at this bit, which is 0 or 32.
[[nodiscard, gnu::always_inline]] constexpr uint32 half_of(const uint64* word, int32 bit) noexcept {
    if (__builtin_is_constant_evaluated()) return static_cast<uint32>(*word >> bit);
    const bool is_second = (bit == 32) == (__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__);
    return reinterpret_cast<const half_word*>(word)[is_second ? 1 : 0];
}

} // namespace knightwalk::detail
