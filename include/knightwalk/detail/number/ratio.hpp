// Exact numbers, and their comparison. A ratio need not be in lowest terms.
#pragma once

#include "natural.hpp"

namespace knightwalk::detail {

template <int32 Size>
struct fixed_digits {
    uint64 digits[static_cast<std::size_t>(Size)]{};

    [[nodiscard]] constexpr natural number() noexcept { return {digits, Size}; }
    [[nodiscard]] constexpr natural_view number() const noexcept { return {digits, Size}; }
};

template <int32 A, int32 B>
[[nodiscard]] constexpr fixed_digits<A + B> room_for_product(const fixed_digits<A>& /*a*/,
                                                             const fixed_digits<B>& /*b*/) noexcept {
    return {};
}

template <class A, class B>
[[nodiscard]] constexpr auto product_of(const A& a, const B& b) {
    auto product = room_for_product(a, b);
    multiply(product.number(), a.number(), b.number());
    return product;
}

template <class Digits>
struct ratio {
    Digits numerator;
    Digits denominator;
    uint32 base = 1;       ///< every prime that divides both numerator and denominator divides this
    bool negative = false; ///< never set for 0
};

template <class A, class B>
[[nodiscard]] constexpr std::strong_ordering operator<=>(const ratio<A>& a, const ratio<B>& b) {
    if (a.negative != b.negative) return b.negative <=> a.negative;
    // Denominators go first: they are often powers of two, and multiplication skips the first factor's zero digits.
    const auto left = product_of(b.denominator, a.numerator);
    const auto right = product_of(a.denominator, b.numerator);
    const order found = compare(left.number(), 0, right.number(), exactly);
    return a.negative ? order::equal <=> found : found <=> order::equal;
}

template <class A, class B>
[[nodiscard]] constexpr bool operator==(const ratio<A>& a, const ratio<B>& b) {
    return std::is_eq(a <=> b);
}

// A floating-point number has been rounded already, so a claim about it is not the claim that was written.
struct compare_with_a_fraction_or_a_prob_literal_not_with_floating_point {};

template <class Digits, class Float>
    requires std::is_floating_point_v<Float>
compare_with_a_fraction_or_a_prob_literal_not_with_floating_point operator<=>(const ratio<Digits>&, Float) = delete;

template <class Digits, class Float>
    requires std::is_floating_point_v<Float>
compare_with_a_fraction_or_a_prob_literal_not_with_floating_point operator==(const ratio<Digits>&, Float) = delete;

} // namespace knightwalk::detail
