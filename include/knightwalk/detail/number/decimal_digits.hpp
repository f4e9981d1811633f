// The decimal digits of a ratio, by long division.
#pragma once

#include "ratio.hpp"

namespace knightwalk::detail {

/// number = number - other. `other` must not be larger, and must have the same number of digits.
constexpr void subtract(natural number, natural_view other) noexcept {
    uint64 borrow = 0;
    for (int32 index = 0; index != number.size; ++index) {
        const uint64 difference = number.digits[index] - other.digits[index] - borrow;
        number.digits[index] = difference & digit_mask;
        borrow = difference >> 63;
    }
}

/// The ratio must not be 0. Its magnitude is d.ddd... x 10^exponent, where next() gives each d in turn.
template <class Digits>
class decimal_digits {
public:
    int32 exponent = 0;

    constexpr explicit decimal_digits(const ratio<Digits>& value) {
        if constexpr (Digits::fixed_size == 0) {
            top_ = room_for_both(value.numerator, value.denominator);
            bottom_ = top_;
        }
        copy_bits(top_.number(), value.numerator.number(), 0);
        copy_bits(bottom_.number(), value.denominator.number(), 0);
        // Each factor of 10^9 is under 30 bits, so these bring the two close without passing each other.
        int32 gap = bit_length(bottom_.number()) - bit_length(top_.number());
        for (; gap > 30; gap -= 30) {
            multiply_add(top_.number(), 1'000'000'000, 0);
            exponent -= 9;
        }
        for (; gap < -30; gap += 30) {
            multiply_add(bottom_.number(), 1'000'000'000, 0);
            exponent += 9;
        }
        for (; against_one() != order::below; ++exponent) multiply_add(bottom_.number(), 10, 0);
        for (; against_one() == order::below; --exponent) multiply_add(top_.number(), 10, 0);
    }

    constexpr int32 next() noexcept {
        int32 digit = 0;
        for (; against_one() != order::below; ++digit) subtract(top_.number(), bottom_.number());
        multiply_add(top_.number(), 10, 0);
        return digit;
    }

    /// Whether every digit still to come is 0.
    [[nodiscard]] constexpr bool has_ended() const noexcept { return bit_length(top_.number()) == 0; }

private:
    using room = lib::conditional_t<Digits::fixed_size == 0, Digits, fixed_digits<Digits::fixed_size + 1>>;

    alignas(uint64) room top_;
    alignas(uint64) room bottom_;

    [[nodiscard]] constexpr order against_one() const noexcept {
        return compare(top_.number(), 0, bottom_.number(), exactly);
    }
};

} // namespace knightwalk::detail
