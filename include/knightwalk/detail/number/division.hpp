// Division of a natural number by one digit, and what is built on it: lowest terms, and decimal text.
#pragma once

#include "natural.hpp"

namespace knightwalk::detail {

/// Divides in place, and returns the remainder.
constexpr uint32 divide(natural number, uint32 divisor) noexcept {
    uint64 rest = 0;
    for (int32 index = top_digit(number); index >= 0; --index) {
        rest = rest << 32 | number.digits[index];
        number.digits[index] = rest / divisor;
        rest %= divisor;
    }
    return static_cast<uint32>(rest);
}

[[nodiscard]] constexpr uint32 common_divisor_with(natural_view number, uint32 divisor) noexcept {
    uint64 rest = 0;
    for (int32 index = top_digit(number); index >= 0; --index) rest = (rest << 32 | number.digits[index]) % divisor;
    return common_divisor(divisor, static_cast<uint32>(rest));
}

/// Brings a ratio to lowest terms, taking out as many factors of its base at a time as fit in a digit.
constexpr void reduce(natural top, natural bottom, uint32 base) noexcept {
    uint32 power = base;
    while (base != 1 && uint64{power} * base <= digit_mask) power *= base;
    for (;;) {
        const uint32 common = common_divisor_with(bottom, common_divisor_with(top, power));
        if (common == 1) return;
        divide(top, common);
        divide(bottom, common);
    }
}

/// Writes `number` in decimal so that it ends at `end`, and returns where it starts. It leaves the number 0, and needs
/// room for a multiple of nine digits.
constexpr char* write_decimal(natural number, char* end) noexcept {
    char* begin = end;
    do {
        uint32 nine = divide(number, 1'000'000'000);
        for (int32 count = 0; count != 9; ++count) {
            --begin;
            *begin = static_cast<char>('0' + nine % 10);
            nine /= 10;
        }
    } while (bit_length(number) != 0);
    while (begin != end - 1 && *begin == '0') ++begin;
    return begin;
}

} // namespace knightwalk::detail
