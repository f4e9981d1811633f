// Floats of any precision, for attempts that need more than a machine word.
//
// A number is `size` digits, lowest first, and then an exponent. Its value is digits x 2^(32 x exponent). Its most
// significant digit is 0 only if the number is 0, and its other words are then ignored.
//
// Each operation truncates at most three times, and each time by less than 2^(-32 x (size - 1)) of the result. So the
// precision is 32 x (size - 1) bits.
#pragma once

#include "../number/long_division.hpp"

namespace knightwalk::detail {

struct long_floats {
    using word = uint64;

    int32 size;
    int32 stride;
    uint64* scratch;

    /// The precision is a multiple of 32 bits.
    [[nodiscard]] static constexpr int32 digits_for(int32 bits) noexcept { return bits / 32 + 1; }
    [[nodiscard]] static constexpr int32 number_words(int32 bits) noexcept { return digits_for(bits) + 1; }
    [[nodiscard]] static constexpr int32 scratch_words(int32 bits) noexcept { return 4 * digits_for(bits) + 2; }

    /// A product has a loop over pairs of digits, and a few over the digits.
    [[nodiscard]] static constexpr int64 product_steps(int32 bits) noexcept {
        const int64 digits = digits_for(bits);
        return 50 + 16 * digits + 5 * digits * digits;
    }

    constexpr long_floats(int32 bits, uint64* room) noexcept
        : size{digits_for(bits)}, stride{number_words(bits)}, scratch{room} {}

    [[nodiscard]] constexpr bool is_zero(const uint64* number) const noexcept { return number[size - 1] == 0; }

    struct borrowed_digits {
        natural_view digits;

        [[nodiscard]] constexpr natural_view number() const noexcept { return digits; }
    };

    [[nodiscard]] constexpr borrowed_digits digits_of(const uint64* number) const noexcept { return {{number, size}}; }
    [[nodiscard]] constexpr int32 exponent_of(const uint64* number) const noexcept { return 32 * place_of(number); }

    constexpr void set_zero(uint64* number) const noexcept { number[size - 1] = 0; }

    constexpr void add_integer(uint64* to, uint32 value) const noexcept {
        if (value == 0) return;
        assign({scratch, size}, 0);
        scratch[size - 1] = value;
        add_digits(to, scratch, 1 - size);
    }

    constexpr void add(uint64* to, const uint64* addend) const noexcept {
        if (!is_zero(addend)) add_digits(to, addend, place_of(addend));
    }

    /// to = to + a x b.
    constexpr void add_product(uint64* to, const uint64* a, const uint64* b) const noexcept {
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
        add_digits(to, whole.digits + dropped, dropped + 1 - 2 * size - place_of(number));
    }

private:
    [[nodiscard]] constexpr int32 place_of(const uint64* number) const noexcept {
        return static_cast<int32>(number[size]);
    }

    /// Adds a nonzero number whose exponent is passed separately.
    constexpr void add_digits(uint64* to, const uint64* addend, int32 exponent) const noexcept {
        const int32 digits = size;
        const uint64* kept = addend;
        const uint64* shifted = to;
        // The number of digits by which the smaller number is shifted down. A 0 is shifted out entirely.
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
