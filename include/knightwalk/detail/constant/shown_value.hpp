// What a false claim shows. Compilers print the template arguments of the part of a concept that failed, so the verdict
// is a type that has a square and its true value in its name.
#pragma once

#include "../number/figures.hpp"
#include "../round/claim.hpp"
#include "evaluate.hpp"

namespace knightwalk::detail {

namespace where {
/// A value to six figures. It is rounded to nearest, but never onto the side where the claim would hold.
template <int32 Figures, class Scale>
struct value {};
template <int32 Exponent>
struct times_ten_to_the {};
struct infinity {};
struct above_zero_but_below_1e_minus_307 {};
struct value_is_past_the_limits {};

template <class Row, class Column, class Value>
struct false_at {
    static constexpr bool meets_the_claim = false;
};

struct nowhere_false {
    static constexpr bool meets_the_claim = true;
};

template <class Verdict>
concept claim = Verdict::meets_the_claim;
} // namespace where

// The decimals of six figures are numbered in order, so that the next one up is always one more. Number 0 is 1.00000.
inline constexpr int32 least_figures = 100'000;
inline constexpr int64 decimals_in_a_decade = 9 * least_figures;

/// Where a ratio that is above 0 is, among those decimals.
struct decimal_place {
    int64 at_or_below = 0;
    bool is_exact = false;
    bool is_nearer_the_next = false;
};

template <class Digits>
[[nodiscard]] constexpr decimal_place decimal_place_of(const ratio<Digits>& value) noexcept {
    figures<Digits> source{value};
    int32 leading = 0;
    for (int32 count = 0; count != 6; ++count) leading = 10 * leading + source.next();
    decimal_place place{source.exponent * decimals_in_a_decade + leading - least_figures, source.has_ended()};
    place.is_nearer_the_next = source.next() >= 5;
    return place;
}

struct six_figures {
    int32 figures = 0;
    int32 exponent = 0;
};

/// `value` is at or very near one that does not meet the claim.
template <class Digits, class Terms>
[[nodiscard]] constexpr six_figures six_figures_of(const ratio<Digits>& value, const Terms& claim) noexcept {
    if (value == 0) return {};
    const decimal_place place = decimal_place_of(value);
    int64 shown = place.at_or_below + (place.is_nearer_the_next ? 1 : 0);
    if (claim.threshold != 0) {
        const decimal_place limit = decimal_place_of(claim.threshold);
        if (claim.bound == bound_is::least) shown = smaller(shown, limit.at_or_below - (limit.is_exact ? 1 : 0));
        if (claim.bound == bound_is::most) shown = larger(shown, limit.at_or_below + 1);
    }
    const int64 in_decade = (shown % decimals_in_a_decade + decimals_in_a_decade) % decimals_in_a_decade;
    const auto decade = static_cast<int32>((shown - in_decade) / decimals_in_a_decade);
    return {least_figures + static_cast<int32>(in_decade), decade - 5};
}

/// A finite double, as an exact number.
[[nodiscard]] constexpr auto ratio_of(binary64 number) noexcept {
    // An encoding's value is its boundary for rounding up.
    const boundary_after<binary64, rounding::up> point{number.bits};
    constexpr int32 fraction_bits = 1 - value_traits<binary64>::min_exponent;
    // A double reaches less far above 1 than below it.
    ratio<fixed_digits<2 * fraction_bits / 32 + 1>> value{{}, {}, 2};
    copy_bits(value.numerator.number(), {point.digits, 3}, -point.exponent - fraction_bits);
    value.denominator.digits[fraction_bits / 32] = uint64{1} << fraction_bits % 32;
    return value;
}

/// The type that shows one cell's true value, which is worked out for this purpose as a double.
template <class Problem, int32 Cell, const auto& Claim>
constexpr auto shown_value() noexcept {
    constexpr const auto& nearest = rounded_cells<Problem, binary64, rounding::nearest, Cell, Cell + 1>;
    constexpr uint64 least_normal = uint64{1} << (value_traits<binary64>::significant_bits - 1);
    if constexpr (nearest.failure != error::none) {
        return where::value_is_past_the_limits{};
    } else if constexpr (nearest.out.at[0] == value_traits<binary64>::infinity) {
        return where::infinity{};
    } else if constexpr (nearest.out.at[0] >= least_normal) {
        constexpr six_figures shown = six_figures_of(ratio_of(binary64{nearest.out.at[0]}), Claim);
        return where::value<shown.figures, where::times_ten_to_the<shown.exponent>>{};
    } else {
        constexpr const auto& ceiling = rounded_cells<Problem, fixed_point<uint32, 0>, rounding::up, Cell, Cell + 1>;
        using zero = where::value<0, where::times_ten_to_the<0>>;
        using tiny = lib::conditional_t<ceiling.out.at[0] == 0, zero, where::above_zero_but_below_1e_minus_307>;
        return lib::conditional_t<ceiling.failure == error::none, tiny, where::value_is_past_the_limits>{};
    }
}

} // namespace knightwalk::detail
