// Fixed-point values, for targets with no floating-point unit.
#pragma once

#include "detail/support/begin.inc"

#include "detail/support/integer.hpp"

namespace knightwalk {
namespace detail {

template <class T>
concept floating = lib::is_floating_point_v<T>;

/// A floating-point number has been rounded already, so a comparison with it is not the one that was written. Such
/// comparisons are deleted, and take the number as this, since a compiler prints the name in its error.
struct write_0_01_prob_not_a_floating_point_number {
    constexpr write_0_01_prob_not_a_floating_point_number(floating auto /*number*/) noexcept {}
};

/// An integer could be meant as the value or as its raw bits, so that comparison is deleted in the same way.
struct write_0_prob_or_compare_raw_not_an_integer {
    constexpr write_0_prob_or_compare_raw_not_an_integer(integer auto /*number*/) noexcept {}
};

} // namespace detail

/// The number raw / 2^FractionBits. A probability above the largest such number is stored as the largest.
template <class Rep, int FractionBits>
struct fixed_point {
    static_assert(detail::lib::is_integral_v<Rep> && !detail::lib::is_same_v<Rep, bool> && sizeof(Rep) <= 8,
                  "knightwalk: a fixed-point type is stored in an integer of at most 64 bits");
    static_assert(FractionBits >= 0 && FractionBits <= 1022,
                  "knightwalk: a fixed-point type has 0 to 1022 fraction bits");

    using rep = Rep;
    static constexpr int fraction_bits = FractionBits;

    Rep raw;

    /// For printing. Exact if Rep has at most 53 bits.
    constexpr explicit operator double() const noexcept {
        constexpr double unit = [] {
            double power = 1;
            for (int count = 0; count != FractionBits; ++count) power /= 2;
            return power;
        }();
        return static_cast<double>(raw) * unit;
    }

    friend constexpr bool operator==(fixed_point, fixed_point) noexcept = default;
    KNIGHTWALK_DETAIL_DIFFERS friend constexpr detail::lib::strong_ordering operator<=>(fixed_point a,
                                                                                        fixed_point b) noexcept {
        if (a.raw < b.raw) return detail::ordering_of(-1);
        return detail::ordering_of(a.raw > b.raw ? 1 : 0);
    }

    friend int operator<=>(fixed_point, detail::write_0_01_prob_not_a_floating_point_number) = delete;
    friend bool operator==(fixed_point, detail::write_0_01_prob_not_a_floating_point_number) = delete;
    // GCC would rewrite these from the one above, and then give a second error that is false.
    friend bool operator!=(fixed_point, detail::write_0_01_prob_not_a_floating_point_number) = delete;
    friend bool operator==(detail::write_0_01_prob_not_a_floating_point_number, fixed_point) = delete;
    friend bool operator!=(detail::write_0_01_prob_not_a_floating_point_number, fixed_point) = delete;

    friend int operator<=>(fixed_point, detail::write_0_prob_or_compare_raw_not_an_integer) = delete;
    friend bool operator==(fixed_point, detail::write_0_prob_or_compare_raw_not_an_integer) = delete;
    friend bool operator!=(fixed_point, detail::write_0_prob_or_compare_raw_not_an_integer) = delete;
    friend bool operator==(detail::write_0_prob_or_compare_raw_not_an_integer, fixed_point) = delete;
    friend bool operator!=(detail::write_0_prob_or_compare_raw_not_an_integer, fixed_point) = delete;
};

/// Laid out as q7_t, q15_t and q31_t are in CMSIS-DSP.
using q7 = fixed_point<int8_t, 7>;
using q15 = fixed_point<int16_t, 15>;
using q31 = fixed_point<int32_t, 31>;

/// The finest spacing that a byte has for a chance. It saturates, so 1 is 255.
using uq8 = fixed_point<uint8_t, 8>;

/// These have the spacing of q7 and q15, and hold 1. So a table of risks can be rounded up in them.
using uq7 = fixed_point<uint8_t, 7>;
using uq15 = fixed_point<uint16_t, 15>;

} // namespace knightwalk

#include "detail/support/end.inc"
