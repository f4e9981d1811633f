// How many digits each attempt takes, how accurate that makes it, and what it costs.
//
// By the matrix-tree theorem a value is a ratio of two polynomials with no negative coefficient, and of degree one in
// each row. So changing a row's weights by a proportion e changes a value by at most 2e, and the denominator by e.
//
// Let e bound one operation. A row with d neighbours is within (d + 3)e once it is divided by its sum, and changes each
// of d later rows by (d + 4)e. That makes 3d(d + 4)e for a value and the denominator together. Finding its value adds
// (2d + 5)e, and its sum adds (d + 3)e to the denominator. In all that is less than 3(d + 4)^2 e.
#pragma once

#include "../round/reader.hpp"
#include "pattern.hpp"

namespace knightwalk::detail {

/// By the above, and with e as four truncations, the error is below 16 truncations for each product.
[[nodiscard]] constexpr int32 lost_bits(const pattern_size& size) noexcept {
    return bit_length(static_cast<uint64>(size.products)) + 4;
}

/// Every value, numerator and denominator is within 2^-accuracy of itself, on either side.
[[nodiscard]] constexpr int32 accuracy_with(int32 digits, const pattern_size& size) noexcept {
    return 32 * (digits - 1) - lost_bits(size);
}

[[nodiscard]] constexpr int32 digits_for(int32 accuracy, const pattern_size& size) noexcept {
    return (accuracy + lost_bits(size) + 31) / 32 + 1;
}

/// A value that is not on a boundary differs from it by more than 2^-(exact bits + boundary bits) of itself. So with
/// these digits, which have 6 bits in hand, a value that is in doubt is on it.
[[nodiscard]] constexpr int32 exact_digits(const pattern_size& size, const needs& reader) noexcept {
    return digits_for(size.exact_bits + larger(reader.boundary_bits, needs{}.boundary_bits) + 6, size);
}

inline constexpr int32 fewest_digits = 3;

/// The work of an attempt, as the limits measure it. It is cut off far above them.
[[nodiscard]] constexpr int64 work_of(int64 products, int32 digits) noexcept {
    constexpr int64 far_above = int64{1} << 60;
    const int64 each = int64{digits + 2} * (digits + 2);
    return products > far_above / each ? far_above : products * each;
}

/// The digits of the attempt after one that had `tried`, which is 0 at first.
[[nodiscard]] constexpr int32 digits_after(int32 tried, const needs& reader, const pattern_size& size,
                                           int64 most_work) noexcept {
    const int32 last = exact_digits(size, reader);
    if (reader.exact) return last;
    // These spare bits make it unlikely that any value is in doubt by chance.
    const int32 margin_bits = bit_length(static_cast<uint32>(size.cells)) + 3;
    const int32 first = smaller(larger(digits_for(reader.significant_bits + margin_bits, size), fewest_digits), last);
    if (tried == 0) return first;
    // A second doubt is nearly always a tie, which only the last attempt settles. So more digits are then tried only
    // while they cost little.
    const int32 doubled = 2 * tried;
    const bool is_worth_trying = tried == first || work_of(size.products, doubled) <= most_work / 16;
    return is_worth_trying && 2 * doubled <= last ? doubled : last;
}

} // namespace knightwalk::detail
