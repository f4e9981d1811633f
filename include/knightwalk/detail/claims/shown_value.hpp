// What a false claim shows of the true value, to six decimal digits. Nothing is solved again: the value is known to lie
// in the interval of its stored encoding, and on the failing side of the threshold. The compiler and the command both
// show this.
#pragma once

#include "../number/decimal_digits.hpp"
#include "claim.hpp"

namespace knightwalk::detail {

/// The number significand x 10^exponent. The significand does not end in 0, unless it is 0.
struct short_decimal {
    int32 significand = 0;
    int32 exponent = 0;
};

/// The position of a non-negative number among the six-digit decimals. Those decimals have consecutive multiples of 4
/// as their ranks, and 1.00000 has rank 0. A number between two of them has the lower rank plus 1, or plus 2 if it is
/// nearer the upper one.
struct decimal_rank {
    static constexpr int32 least_digits = 100'000;
    static constexpr int64 in_a_decade = 9 * int64{least_digits};
    static constexpr int64 of_infinity = int64{1} << 60;
    static constexpr int64 of_zero = -of_infinity;

    template <class Digits>
    [[nodiscard]] static constexpr int64 of(const ratio<Digits>& value) {
        if (value == 0) return of_zero;
        decimal_digits<Digits> source{value};
        int32 leading = 0;
        for (int32 count = 0; count != 6; ++count) leading = 10 * leading + source.next();
        const int64 at_or_below = 4 * (source.exponent * in_a_decade + leading - least_digits);
        if (source.has_ended()) return at_or_below;
        return at_or_below + (source.next() >= 5 ? 2 : 1);
    }

    [[nodiscard]] static constexpr int64 down(int64 rank) noexcept { return rank & ~int64{3}; }
    [[nodiscard]] static constexpr int64 nearest(int64 rank) noexcept { return down(rank + 2); }
    [[nodiscard]] static constexpr int64 up(int64 rank) noexcept { return down(rank + 3); }

    /// The rank must be a multiple of 4.
    [[nodiscard]] static constexpr short_decimal decimal_at(int64 rank) noexcept {
        if (rank == of_zero) return {};
        const int64 in_decade = (rank / 4 % in_a_decade + in_a_decade) % in_a_decade;
        const auto decade = static_cast<int32>((rank / 4 - in_decade) / in_a_decade);
        short_decimal number{least_digits + static_cast<int32>(in_decade), decade - 5};
        for (; number.significand % 10 == 0; number.significand /= 10) ++number.exponent;
        return number;
    }
};

/// One end of what is shown.
struct shown_end {
    enum class kind : uint8_t { decimal, threshold, infinity };

    kind is = kind::decimal;
    short_decimal number{};
};

/// The true value is between the two ends or, if they are equal, rounds to that decimal. No decimal in the interval
/// would meet the claim.
struct shown_value {
    shown_end low;
    shown_end high;
    bool is_one_decimal = false;
};

/// `low` and `high` are the ranks of two numbers that the value is known to be between.
template <class Digits>
[[nodiscard]] constexpr shown_value shown_between(const claim_terms<Digits>& claim, int64 low, int64 high) {
    const int64 threshold = decimal_rank::of(claim.threshold);
    if (claim.maximum != no_maximum) high = smaller(high, decimal_rank::of(ratio_of(claim.maximum)));
    if (is_floor(claim.claimed)) {
        high = smaller(high, threshold);
    } else {
        low = larger(low, threshold);
    }

    const auto end_at = [&](int64 rank) -> shown_end {
        if (rank == decimal_rank::of_infinity) return {shown_end::kind::infinity};
        order side = order::equal;
        if (rank != threshold) side = rank < threshold ? order::below : order::above;
        if (claim.judge(side) == judgement::holds) return {shown_end::kind::threshold};
        return {shown_end::kind::decimal, decimal_rank::decimal_at(rank)};
    };
    const shown_end rounded = end_at(decimal_rank::nearest(low));
    if (decimal_rank::nearest(low) == decimal_rank::nearest(high) && rounded.is == shown_end::kind::decimal)
        return {rounded, rounded, true};
    return {end_at(decimal_rank::down(low)), end_at(decimal_rank::up(high))};
}

template <class T, rounding Rounding>
[[nodiscard]] constexpr int64 rank_of(const boundary_after<T, Rounding>& point) {
    // A type's range extends further below 1 than above it, except that a boundary's own digits can take 66 bits.
    constexpr int32 most_bits = larger<int32>(66, 2 - value_traits<T>::min_exponent);
    ratio<fixed_digits<most_bits / 32 + 1>> value{{}, {}, 2};
    const int32 fraction_bits = larger<int32>(-point.exponent, 0);
    copy_bits(value.numerator.number(), {point.digits, 3}, -point.exponent - fraction_bits);
    value.denominator.digits[fraction_bits / 32] = uint64{1} << fraction_bits % 32;
    return decimal_rank::of(value);
}

/// For a value that makes the claim false, and was rounded to this encoding.
template <class T, rounding Rounding, class Digits>
[[nodiscard]] constexpr shown_value shown_from_stored(const claim_terms<Digits>& claim, uint64 encoding) {
    const stored_interval<T, Rounding> interval{encoding, claim.counts_moves};
    const int64 low = interval.starts_at_zero ? decimal_rank::of_zero : rank_of(interval.lower);
    const int64 high = interval.has_upper_end ? rank_of(interval.upper) : decimal_rank::of_infinity;
    return shown_between(claim, low, high);
}

/// The same for an exact value.
template <class Digits, class ValueDigits>
[[nodiscard]] constexpr shown_value shown_from_exact(const claim_terms<Digits>& claim,
                                                     const ratio<ValueDigits>& value) {
    const int64 rank = decimal_rank::of(value);
    return shown_between(claim, rank, rank);
}

} // namespace knightwalk::detail
