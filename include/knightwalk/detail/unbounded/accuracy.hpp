// How many sure bits each attempt takes, how accurate that makes it, and what it costs.
//
// By the matrix-tree theorem a value is a ratio of two polynomials with no negative coefficient, and of degree one in
// each row. So changing a row's weights by a proportion e changes a value by at most 2e, and the denominator by e.
//
// Let e bound one operation. A row with d neighbours is within (d + 3)e once it is divided by its sum, and changes each
// of d later rows by (d + 4)e. That makes 3d(d + 4)e for a value and the denominator together. Finding its value adds
// (2d + 5)e, and its sum adds (d + 3)e to the denominator. In all that is less than 3(d + 4)^2 e.
#pragma once

#include "../round/reader.hpp"
#include "long_float.hpp"
#include "pattern.hpp"
#include "word_float.hpp"

namespace knightwalk::detail {

using one_word_floats = word_floats<uint64>;
using two_word_floats = word_floats<double_word>;

/// By the above, and with e as 4 x 2^-bits, the error is below 16 x 2^-bits for each product.
[[nodiscard]] constexpr int32 lost_bits(const pattern_size& size) noexcept {
    return bit_length(static_cast<uint64>(size.products)) + 4;
}

/// Every value, numerator and denominator is within 2^-accuracy of itself, on either side.
[[nodiscard]] constexpr int32 accuracy_with(int32 bits, const pattern_size& size) noexcept {
    return bits - lost_bits(size);
}

/// A value that is not on a boundary differs from it by more than 2^-(exact bits + boundary bits) of itself. So with
/// this accuracy, which has 6 bits in hand, a value that is undecided is on it.
[[nodiscard]] constexpr int32 accuracy_for_ties(int32 exact_bits, int32 boundary_bits) noexcept {
    return exact_bits + boundary_bits + 6;
}

[[nodiscard]] constexpr int32 whole_digits(int32 bits) noexcept {
    return (bits + 31) / 32 * 32;
}

/// The sure bits of the last attempt, which settles everything.
[[nodiscard]] constexpr int32 last_bits(const pattern_size& size, const needs& reader) noexcept {
    const int32 boundary_bits = larger(reader.boundary_bits, needs{}.boundary_bits);
    return whole_digits(accuracy_for_ties(size.exact_bits, boundary_bits) + lost_bits(size));
}

/// The work of an attempt, as the limits measure it. It is cut off far above them.
[[nodiscard]] constexpr int64 work_of(int64 products, int32 bits) noexcept {
    constexpr int64 far_above = int64{1} << 60;
    const int64 side = long_floats::digits_for(bits) + 2;
    int64 each = side * side;
    // On a 32-bit target these two types are the same, and the second line holds.
    if (bits == two_word_floats::sure_bits) each = limits::two_word_work;
    if (bits == one_word_floats::sure_bits) each = limits::one_word_work;
    return products > far_above / each ? far_above : products * each;
}

/// No attempt does less.
[[nodiscard]] constexpr int64 least_work(int64 products) noexcept {
    return work_of(products, one_word_floats::sure_bits);
}

/// The attempts at one job, each with more sure bits than the one before.
struct attempt_ladder {
    pattern_size size;
    needs reader;
    int64 work_left = 0;
    /// A constant takes no floats of two words. Not every target has them, and all must accept or refuse it alike.
    bool takes_two_words = false;
    int32 bits = 0; ///< These are of the attempt in hand, and 0 before the first.

    /// Gives the ladder at its next attempt, with that attempt's work taken off.
    [[nodiscard]] constexpr attempt_ladder next() const noexcept {
        attempt_ladder after = *this;
        after.bits = next_bits();
        after.work_left -= work_of(size.products, after.bits);
        return after;
    }

    [[nodiscard]] constexpr bool is_past_limit() const noexcept { return work_left < 0; }

private:
    /// The sure bits of the shortest floats that have so many.
    [[nodiscard]] constexpr int32 at_least(int32 wanted) const noexcept {
        if (wanted <= one_word_floats::sure_bits) return one_word_floats::sure_bits;
        if (takes_two_words && wanted <= two_word_floats::sure_bits) return two_word_floats::sure_bits;
        return whole_digits(wanted);
    }

    [[nodiscard]] constexpr int32 next_bits() const noexcept {
        const int32 last = last_bits(size, reader);
        if (reader.exact) return last;
        // These spare bits make it unlikely that any value is undecided by chance.
        const int32 margin_bits = bit_length(static_cast<uint32>(size.cells)) + 3;
        if (bits == 0) return smaller(at_least(reader.significant_bits + margin_bits + lost_bits(size)), last);

        const int32 doubled = at_least(2 * bits);
        const int64 left_after_last = work_left - work_of(size.products, last);
        // Where the last attempt is past the limit, more bits may still settle a near tie.
        if (left_after_last < 0) return smaller(doubled, last);
        // Otherwise they are tried only if they cost far less than the last attempt, and leave room for it.
        return 2 * doubled <= last && work_of(size.products, doubled) <= left_after_last ? doubled : last;
    }
};

} // namespace knightwalk::detail
