// Exact numbers, and their comparison. A ratio need not be in lowest terms.
#pragma once

#include "../../fixed_point.hpp"
#include "../support/require.hpp"
#include "natural.hpp"

namespace knightwalk::detail {

/// The magnitude of an integer of at most 64 bits.
template <class Integer>
[[nodiscard]] constexpr uint64 size_of(Integer value) noexcept {
    uint64 size = 0;
    bool overflows = false;
    if (+value > 0) {
        overflows = __builtin_add_overflow(0, +value, &size);
    } else {
        overflows = __builtin_sub_overflow(0, +value, &size);
    }
    enforce(overflows ? error::integer_too_wide : error::none);
    return size;
}

[[nodiscard]] constexpr fixed_digits<2> digits_of(uint64 value) noexcept {
    return {{value & digit_mask, value >> 32}};
}

/// An integer or a fixed-point value.
template <class T>
concept plain_exact = integer<T> || lib::is_same_v<T, fixed_point<typename T::rep, T::fraction_bits>>;

/// The base of a ratio whose common factors are unknown. Every prime divides 0.
inline constexpr uint32 any_base = 0;

/// The comparisons are friends, so that they come with the type even where a module exports nothing else.
template <class Digits>
struct ratio {
    alignas(uint64) Digits numerator;
    alignas(uint64) Digits denominator;
    uint32 base = 1;       ///< every prime that divides both numerator and denominator divides this
    bool negative = false; ///< never set for 0

    /// Returns -1, 0 or 1 as this is below, equal to or above other x 2^exponent.
    template <class Other>
    [[nodiscard]] constexpr int against(const ratio<Other>& other, int32 exponent = 0) const {
        if (negative != other.negative) return negative ? -1 : 1;
        // Denominators go first: they are often powers of two, and multiplication skips the first factor's zero digits.
        const auto left = product_of(other.denominator, numerator);
        const auto right = product_of(denominator, other.numerator);
        const order side = compare(left.number(), -exponent, right.number(), exactly);
        if (side == order::equal) return 0;
        const int by_size = side == order::below ? -1 : 1;
        return negative ? -by_size : by_size;
    }

    template <integer Integer>
    [[nodiscard]] constexpr int against(Integer whole, int32 exponent = 0) const {
        return against(ratio<fixed_digits<2>>{digits_of(size_of(whole)), digits_of(1), 1, whole != 0 && !(+whole > 0)},
                       exponent);
    }

    template <class Rep, int FractionBits>
    [[nodiscard]] constexpr int against(fixed_point<Rep, FractionBits> stored) const {
        return against(stored.raw, -FractionBits);
    }

    template <class Other>
    [[nodiscard]] friend constexpr lib::strong_ordering operator<=>(const ratio& a, const ratio<Other>& b) {
        return ordering_of(a.against(b));
    }
    template <class Other>
    [[nodiscard]] friend constexpr bool operator==(const ratio& a, const ratio<Other>& b) {
        return a.against(b) == 0;
    }

    template <plain_exact Other>
    [[nodiscard]] friend constexpr lib::strong_ordering operator<=>(const ratio& a, Other b) {
        return ordering_of(a.against(b));
    }
    template <plain_exact Other>
    [[nodiscard]] friend constexpr bool operator==(const ratio& a, Other b) {
        return a.against(b) == 0;
    }

    friend int operator<=>(const ratio&, write_0_01_prob_not_a_floating_point_number) = delete;
    friend bool operator==(const ratio&, write_0_01_prob_not_a_floating_point_number) = delete;
    // These are spelled out for the reason in fixed_point.hpp.
    friend bool operator!=(const ratio&, write_0_01_prob_not_a_floating_point_number) = delete;
    friend bool operator==(write_0_01_prob_not_a_floating_point_number, const ratio&) = delete;
    friend bool operator!=(write_0_01_prob_not_a_floating_point_number, const ratio&) = delete;
};

/// Any exact number as a ratio.
template <class Digits>
[[nodiscard]] constexpr const ratio<Digits>& ratio_of(const ratio<Digits>& value) noexcept {
    return value; // NOLINT(bugprone-return-const-ref-from-parameter)
}

template <integer Integer>
[[nodiscard]] constexpr ratio<fixed_digits<2>> ratio_of(Integer whole) noexcept {
    return {digits_of(size_of(whole)), digits_of(1), 1, whole != 0 && !(+whole > 0)};
}

template <class Rep, int FractionBits>
[[nodiscard]] constexpr auto ratio_of(fixed_point<Rep, FractionBits> stored) noexcept {
    ratio<fixed_digits<FractionBits / 32 + 2>> value{{}, {}, 2, stored.raw != 0 && !(stored.raw > 0)};
    copy_bits(value.numerator.number(), digits_of(size_of(stored.raw)).number(), 0);
    value.denominator.digits[FractionBits / 32] = uint64{1} << FractionBits % 32;
    return value;
}

} // namespace knightwalk::detail
