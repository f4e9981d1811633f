// A natural number's digits, on the heap.
#pragma once

#include "../support/buffer.hpp"
#include "natural.hpp"

namespace knightwalk::detail {

struct heap_digits {
    static constexpr int32 fixed_size = 0;

    buffer<uint64> digits;
    /// This is the number once its digits have been moved away, so a ratio is never left as 0 / 0.
    alignas(uint64) uint64 only = 1;

    constexpr heap_digits() noexcept = default;
    constexpr explicit heap_digits(int32 size) : digits(size) {}
    constexpr explicit heap_digits(natural_view from) : digits(from.size) {
        for (int32 index = 0; index != from.size; ++index) digits.data()[index] = from.digits[index];
    }

    [[nodiscard]] constexpr natural number() noexcept {
        return digits.size() != 0 ? natural{digits.data(), digits.size()} : natural{&only, 1};
    }
    [[nodiscard]] constexpr natural_view number() const noexcept {
        return digits.size() != 0 ? natural_view{digits.data(), digits.size()} : natural_view{&only, 1};
    }
};

} // namespace knightwalk::detail
