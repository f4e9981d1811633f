// The precision of each attempt, the accuracy that it guarantees, and its cost.
//
// By the matrix-tree theorem, a value is a ratio of two polynomials that have no negative coefficient and are of degree
// one in each row. So a relative change of e in one row's weights changes a value by at most 2e, and the denominator by
// at most e.
//
// Let e bound the relative error of one operation. A row with d neighbours is within (d + 3)e once it is divided by its
// sum, and changes each of d later rows by (d + 4)e. That makes 3d(d + 4)e for a value and the denominator together.
// Finding its value adds (2d + 5)e, and its sum adds (d + 3)e to the denominator. In all that is less than 3(d + 4)^2
// e.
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

/// Every value, numerator and denominator has a relative error of at most 2^-accuracy, in either direction.
[[nodiscard]] constexpr int32 accuracy_with(int32 bits, const pattern_size& size) noexcept {
    return bits - lost_bits(size);
}

/// A value that is not on a boundary differs from it by a relative amount of more than 2^-(exact bits + boundary bits).
/// So at this accuracy, which includes 6 guard bits, an undecided value is exactly on the boundary.
[[nodiscard]] constexpr int32 accuracy_for_ties(int32 exact_bits, int32 boundary_bits) noexcept {
    return exact_bits + boundary_bits + 6;
}

[[nodiscard]] constexpr int32 whole_digits(int32 bits) noexcept {
    return (bits + 31) / 32 * 32;
}

/// The precision of the last attempt, which decides every value.
[[nodiscard]] constexpr int32 last_bits(const pattern_size& size, const needs& reader) noexcept {
    const int32 boundary_bits = larger(reader.boundary_bits, needs{}.boundary_bits);
    return whole_digits(accuracy_for_ties(size.exact_bits, boundary_bits) + lost_bits(size));
}

/// The work of an attempt, as the limits measure it. The result saturates far above the limits.
[[nodiscard]] constexpr int64 work_of(int64 products, int32 bits) noexcept {
    constexpr int64 far_above = int64{1} << 60;
    const int64 side = long_floats::digits_for(bits) + 2;
    int64 each = side * side;
    // On a 32-bit target these two types are the same, and the second line applies.
    if (bits == two_word_floats::precision_bits) each = limits::two_word_work;
    if (bits == one_word_floats::precision_bits) each = limits::one_word_work;
    return products > far_above / each ? far_above : products * each;
}

/// A lower bound on the work of any attempt.
[[nodiscard]] constexpr int64 least_work(int64 products) noexcept {
    return work_of(products, one_word_floats::precision_bits);
}

/// The sequence of attempts at one job, each with more precision than the one before.
struct attempt_ladder {
    pattern_size size;
    needs reader;
    int64 work_left = 0;
    /// A constant never uses two-word floats. Not every target has them, and all targets must accept the same
    /// constants.
    bool takes_two_words = false;
    int32 bits = 0; ///< The precision of the current attempt, or 0 before the first.

    /// Returns the ladder at its next attempt, with that attempt's work deducted.
    [[nodiscard]] constexpr attempt_ladder next() const noexcept {
        attempt_ladder after = *this;
        after.bits = next_bits();
        after.work_left -= work_of(size.products, after.bits);
        return after;
    }

    [[nodiscard]] constexpr bool is_past_limit() const noexcept { return work_left < 0; }

private:
    /// The precision of the shortest floats that have at least `wanted` bits.
    [[nodiscard]] constexpr int32 at_least(int32 wanted) const noexcept {
        if (wanted <= one_word_floats::precision_bits) return one_word_floats::precision_bits;
        if (takes_two_words && wanted <= two_word_floats::precision_bits) return two_word_floats::precision_bits;
        return whole_digits(wanted);
    }

    [[nodiscard]] constexpr int32 next_bits() const noexcept {
        const int32 last = last_bits(size, reader);
        if (reader.exact) return last;
        // These guard bits make it unlikely that any value is undecided by chance.
        const int32 margin_bits = bit_length(static_cast<uint32>(size.cells)) + 3;
        if (bits == 0) return smaller(at_least(reader.significant_bits + margin_bits + lost_bits(size)), last);

        const int32 doubled = at_least(2 * bits);
        const int64 left_after_last = work_left - work_of(size.products, last);
        // If the last attempt is past the limit, more bits may still decide a near tie.
        if (left_after_last < 0) return smaller(doubled, last);
        // Otherwise an intermediate attempt is made only if it costs far less than the last one, and leaves enough work
        // for it.
        return 2 * doubled <= last && work_of(size.products, doubled) <= left_after_last ? doubled : last;
    }
};

} // namespace knightwalk::detail
