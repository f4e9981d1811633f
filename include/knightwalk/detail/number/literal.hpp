// Reads the text of a _prob literal.
#pragma once

#include "natural.hpp"

namespace knightwalk::detail {

/// The literal is (its digits, as a whole number) x 10^power.
struct decimal_literal {
    int32 digit_count = 0;
    int32 power = 0;
    bool is_decimal = true;
};

[[nodiscard]] constexpr bool is_digit(char letter) noexcept {
    return letter >= '0' && letter <= '9';
}

/// Reads what follows the digits, such as "e-5". A huge exponent is capped, and is then past limits::exact_bits.
[[nodiscard]] constexpr int32 read_exponent(const char* text) noexcept {
    int32 size = 0;
    int32 sign = 1;
    for (; *text != '\0'; ++text) {
        if (*text == '-') sign = -1;
        if (is_digit(*text)) size = smaller<int32>(10 * size + (*text - '0'), 1'000'000);
    }
    return sign * size;
}

[[nodiscard]] constexpr decimal_literal read_literal(const char* text) noexcept {
    decimal_literal read;
    bool after_point = false;
    for (; *text != '\0' && *text != 'e' && *text != 'E'; ++text) {
        if (is_digit(*text)) {
            ++read.digit_count;
            if (after_point) --read.power;
        } else if (*text == '.') {
            after_point = true;
        } else if (*text != '\'') {
            read.is_decimal = false;
        }
    }
    read.power += read_exponent(text);
    return read;
}

// These two take nine digits in each pass over the number, which keeps the longest literal within Clang's steps.

/// Writes the first `count` digits of the text after those of the number.
constexpr void append_decimal_digits(natural number, const char* text, int32 count) noexcept {
    uint32 factor = 1;
    uint32 addend = 0;
    for (; count != 0; ++text) {
        if (!is_digit(*text)) continue;
        factor *= 10;
        addend = 10 * addend + static_cast<uint32>(*text - '0');
        --count;
        if (count == 0 || factor == 1'000'000'000) {
            multiply_add(number, factor, addend);
            factor = 1;
            addend = 0;
        }
    }
}

/// A count below 1 changes nothing.
constexpr void append_zeros(natural number, int32 count) noexcept {
    for (; count >= 9; count -= 9) multiply_add(number, 1'000'000'000, 0);
    for (; count > 0; --count) multiply_add(number, 10, 0);
}

} // namespace knightwalk::detail
