// Floating-point numbers of any precision, which are never negative and are always truncated.
//
// A number is `size` digits, lowest first, and then an exponent. Its value is digits x 2^(32 x exponent). Its top digit
// is 0 only if it is 0, and then its other words mean nothing. No number underflows, so a 0 is always exact.
//
// Each operation truncates at most three times, and each time by less than 2^(-32 x (size - 1)) of the result.
#pragma once

#include "../number/long_division.hpp"

namespace knightwalk::detail {

struct long_floats {
    int32 size;
    uint64* scratch;

    [[nodiscard]] static constexpr int32 scratch_words(int32 size) noexcept { return 4 * size + 2; }

    [[nodiscard]] constexpr bool is_zero(const uint64* number) const noexcept { return number[size - 1] == 0; }

    [[nodiscard]] constexpr int32 exponent_of(const uint64* number) const noexcept {
        return static_cast<int32>(number[size]);
    }

    constexpr void set_zero(uint64* number) const noexcept { number[size - 1] = 0; }

    constexpr void set(uint64* number, uint32 value) const noexcept {
        set_zero(number);
        add_integer(number, value);
    }

    constexpr void add_integer(uint64* to, uint32 value) const noexcept {
        if (value == 0) return;
        assign({scratch, size}, 0);
        scratch[size - 1] = value;
        add_digits(to, scratch, 1 - size);
    }

    constexpr void add(uint64* to, const uint64* addend) const noexcept {
        if (!is_zero(addend)) add_digits(to, addend, exponent_of(addend));
    }

    /// to = to + a x b.
    [[gnu::always_inline]] constexpr void add_product(uint64* to, const uint64* a, const uint64* b) const noexcept {
        const int32 digits = size;
        if (a[digits - 1] == 0 || b[digits - 1] == 0) return;
        multiply({scratch, 2 * digits}, {a, digits}, {b, digits});
        const int32 dropped = scratch[2 * digits - 1] != 0 ? digits : digits - 1;
        add_digits(to, scratch + dropped, static_cast<int32>(a[digits] + b[digits]) + dropped);
    }

    /// to = 1 / number, which is not 0.
    constexpr void set_reciprocal(uint64* to, const uint64* number) const noexcept {
        // A power of 2^32 that has 2 x size digits gives a quotient of size digits, or of one more.
        const natural power{scratch, 2 * size + 1};
        const natural whole{power.digits + power.size, power.size};
        assign(power, 0);
        power.digits[2 * size - 1] = 1;
        long_divide(power, {number, size}, whole);
        const int32 dropped = whole.digits[size] != 0 ? 1 : 0;
        set_zero(to);
        add_digits(to, whole.digits + dropped, dropped + 1 - 2 * size - exponent_of(number));
    }

private:
    /// Adds a number that is not 0, and whose exponent is given apart.
    [[gnu::always_inline]] constexpr void add_digits(uint64* to, const uint64* addend, int32 exponent) const noexcept {
        const int32 digits = size;
        const uint64* kept = addend;
        const uint64* shifted = to;
        // The smaller number is shifted down by so many digits. All of a 0 is shifted out.
        int32 gap = to[digits - 1] == 0 ? digits : exponent - static_cast<int32>(to[digits]);
        if (gap < 0) {
            kept = to;
            shifted = addend;
            gap = -gap;
            exponent += gap;
        }
        uint64 carry = 0;
        for (int32 index = 0; index != digits; ++index) {
            carry += kept[index] + (index + gap < digits ? shifted[index + gap] : 0);
            to[index] = carry & digit_mask;
            carry >>= 32;
        }
        if (carry != 0) {
            for (int32 index = 1; index != digits; ++index) to[index - 1] = to[index];
            to[digits - 1] = carry;
            ++exponent;
        }
        to[digits] = static_cast<uint64>(exponent);
    }
};

} // namespace knightwalk::detail
