// Division of one natural number by another, and the lowest terms of a ratio about which nothing is known.
#pragma once

#include "natural.hpp"

namespace knightwalk::detail {

/// number = number - other x factor, which must not be negative. `number` has one digit more than `other`.
constexpr void subtract_multiple(natural number, natural_view other, uint64 factor) noexcept {
    uint64 owed = 0;
    for (int32 index = 0; index != other.size; ++index) {
        owed += other.digits[index] * factor;
        const uint64 difference = number.digits[index] - (owed & digit_mask);
        number.digits[index] = difference & digit_mask;
        owed = (owed >> 32) + (difference >> 63);
    }
    number.digits[other.size] -= owed;
}

/// Subtracts the largest possible multiple of the divisor from `part`, and returns the multiplier. `part` has one digit
/// more than the divisor, and is less than 2^32 times it. The divisor's top digit is not 0.
constexpr uint64 take_quotient_digit(natural part, natural_view divisor) noexcept {
    // The leading bits give an estimate that is at most 3 too low.
    const int32 position = bit_length(divisor) - 32;
    uint64 digit = (bits_at(part, position + 32) << 32 | bits_at(part, position)) / (bits_at(divisor, position) + 1);
    subtract_multiple(part, divisor, digit);
    while (compare(part, 0, divisor, exactly) != order::below) {
        subtract_multiple(part, divisor, 1);
        ++digit;
    }
    return digit;
}

/// Leaves the remainder in `rest`, whose top digit must be 0. The quotient has room for as many digits as `rest` has.
constexpr void long_divide(natural rest, natural_view divisor, natural whole) noexcept {
    divisor.size = top_digit(divisor) + 1;
    assign(whole, 0);
    for (int32 place = top_digit(rest) + 1 - divisor.size; place >= 0; --place)
        whole.digits[place] = take_quotient_digit({rest.digits + place, divisor.size + 1}, divisor);
}

/// Brings a ratio to lowest terms, by Euclid's method. `room` is for three numbers, each with a digit more than either.
constexpr void reduce_fully(natural top, natural bottom, natural room) noexcept {
    const int32 size = room.size / 3;
    natural common{room.digits, size};
    natural rest{common.digits + size, size};
    const natural whole{rest.digits + size, size};
    copy_bits(common, top, 0);
    copy_bits(rest, bottom, 0);
    while (bit_length(rest) != 0) {
        long_divide(common, rest, whole);
        const natural remainder = common;
        common = rest;
        rest = remainder;
    }
    const natural both[]{top, bottom};
    for (const natural& each : both) {
        copy_bits(rest, each, 0);
        long_divide(rest, common, whole);
        copy_bits(each, whole, 0);
    }
}

} // namespace knightwalk::detail
