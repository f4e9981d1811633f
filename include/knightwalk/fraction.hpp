// Exact numbers to make claims with: fraction{1, 16}, and decimals as they are written, 0.01_prob.
#pragma once

#include "detail/support/begin.inc"

#include "detail/number/ratio.hpp"
#include "detail/support/require.hpp"
#include "limits.hpp"

namespace knightwalk {

/// Numerator and denominator are integers of either sign and at most 64 bits. A zero denominator is a compile error
/// in a constant, and a trap otherwise.
struct fraction : detail::ratio<detail::fixed_digits<2>> {
    template <detail::integer Top, detail::integer Bottom = int>
    constexpr fraction(Top top, Bottom bottom = 1) noexcept {
        const uint64_t above = detail::size_of(top);
        const uint64_t below = detail::size_of(bottom);
        detail::enforce(below == 0 ? error::zero_denominator : error::none);
        const uint64_t common = detail::common_divisor(above, below);
        numerator = detail::digits_of(above / common);
        denominator = detail::digits_of(below / common);
        negative = above != 0 && (+top > 0) != (+bottom > 0);
    }
};

namespace detail {

/// A literal's text, read as (its digits) x 10^power.
struct decimal {
    int32 digits = 0;
    int32 power = 0;
    bool valid = true;
};

[[nodiscard]] constexpr bool is_digit(char letter) noexcept {
    return letter >= '0' && letter <= '9';
}

[[nodiscard]] constexpr decimal read_decimal(const char* text) noexcept {
    decimal read;
    for (bool after_point = false; *text != '\0' && *text != 'e' && *text != 'E'; ++text) {
        after_point = after_point || *text == '.';
        read.valid = read.valid && (is_digit(*text) || *text == '.' || *text == '\'');
        read.digits += is_digit(*text) ? 1 : 0;
        read.power -= is_digit(*text) && after_point ? 1 : 0;
    }
    int32 exponent = 0;
    int32 sign = 1;
    for (; *text != '\0'; ++text) {
        if (*text == '-') sign = -1;
        if (is_digit(*text)) exponent = smaller<int32>(10 * exponent + (*text - '0'), 1'000'000);
    }
    read.power += sign * exponent;
    return read;
}

/// Appends `count` decimal digits, nine at a time: those of `text`, or zeros if it is null.
constexpr void append_digits(natural number, const char* text, int32 count) noexcept {
    while (count > 0) {
        uint32 factor = 1;
        uint32 addend = 0;
        for (; count != 0 && factor != 1'000'000'000; --count, factor *= 10) {
            while (text != nullptr && !is_digit(*text)) ++text;
            addend = 10 * addend + (text != nullptr ? static_cast<uint32>(*text++ - '0') : 0);
        }
        multiply_add(number, factor, addend);
    }
}

template <char... Letters>
constexpr auto ratio_of_literal() noexcept {
    constexpr char text[]{Letters..., '\0'};
    constexpr decimal read = read_decimal(text);
    static_assert(read.valid, "knightwalk: a _prob literal is written in decimal");
    constexpr int32 bits = larger(read.digits + larger<int32>(read.power, 0), -read.power) * 10 / 3 + 1;
    if constexpr (accepted<(bits > limits::exact_bits) ? error::past_exact_bits_limit : error::none>()) {
        ratio<fixed_digits<bits / 32 + 1>> made{{}, {}, 10, false};
        // A literal can be a template argument, so every digit is written, for the reason in list.hpp.
        assign(made.numerator.number(), 0);
        assign(made.denominator.number(), 1);
        append_digits(made.numerator.number(), text, read.digits);
        append_digits((read.power > 0 ? made.numerator : made.denominator).number(), nullptr, magnitude(read.power));
        return made;
    } else {
        return fraction{0};
    }
}

template <char... Letters>
inline constexpr auto literal = ratio_of_literal<Letters...>();

} // namespace detail

inline namespace literals {

/// The decimal exactly as written: 0.1_prob is one tenth, which no double is.
template <char... Letters>
constexpr auto operator""_prob() noexcept {
    return detail::literal<Letters...>;
}

} // namespace literals
} // namespace knightwalk

#include "detail/support/end.inc"
