// Exact numbers to make claims with: fraction{1, 16}, and decimals as they are written, 0.01_prob.
#pragma once

#include "detail/support/begin.inc"

#include "detail/number/literal.hpp"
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

template <char... Letters>
constexpr auto ratio_of_literal() noexcept {
    constexpr char text[]{Letters..., '\0'};
    constexpr decimal_literal read = read_literal(text);
    static_assert(read.is_decimal, "knightwalk: a _prob literal is written in decimal");
    constexpr int32 bits = larger(read.digit_count + larger<int32>(read.power, 0), -read.power) * 10 / 3 + 1;
    if constexpr (accepted<(bits > limits::exact_bits) ? error::past_exact_bits_limit : error::none>()) {
        ratio<fixed_digits<bits / 32 + 1>> made{{}, {}, 10, false};
        // A literal can be a template argument, so every digit is written, for the reason in list.hpp.
        assign(made.numerator.number(), 0);
        assign(made.denominator.number(), 1);
        append_decimal_digits(made.numerator.number(), text, read.digit_count);
        append_zeros(made.numerator.number(), read.power);
        append_zeros(made.denominator.number(), -read.power);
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
