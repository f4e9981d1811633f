// A natural number's digits, on the heap.
#pragma once

#include "../support/buffer.hpp"
#include "natural.hpp"

namespace knightwalk::detail {

struct heap_digits {
    static constexpr int32 fixed_size = 0;

    buffer<uint64> digits;

    constexpr heap_digits() noexcept = default;
    constexpr explicit heap_digits(int32 size) : digits(size) {}
    constexpr explicit heap_digits(natural_view from) : digits(from.size) {
        for (int32 index = 0; index != from.size; ++index) digits.data()[index] = from.digits[index];
    }

    [[nodiscard]] constexpr natural number() noexcept { return {digits.data(), digits.size()}; }
    [[nodiscard]] constexpr natural_view number() const noexcept { return {digits.data(), digits.size()}; }
};

} // namespace knightwalk::detail
