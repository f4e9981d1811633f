// Fixed-point values, for targets with no floating-point unit.
#pragma once

#include "detail/support/begin.inc"

#include "detail/number/encode.hpp"
#include "detail/support/require.hpp"

#if KNIGHTWALK_DETAIL_HAS_STD
#include <limits>
#endif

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

/// An integer that is given as the raw bits of a fixed-point value. Going through this type allows `q15 x = {1}` and
/// refuses `q15 x = 1`, which would read as the number 1.
template <class Rep>
struct raw_bits {
    Rep bits{};

    constexpr raw_bits(integer auto given) noexcept {
        // The built-in takes no plain char.
        decltype(+bits) wide = 0;
        const bool overflows = __builtin_add_overflow(+given, 0, &wide);
        bits = static_cast<Rep>(wide);
        enforce(overflows || bits != wide ? error::value_does_not_fit : error::none);
    }
};

/// The float that is nearest to raw x 2^exponent.
template <class Rep>
[[nodiscard]] constexpr float nearest_float(Rep raw, int32 exponent) noexcept {
    const bool is_negative = raw != 0 && !(raw > 0);
    const uint64 size = is_negative ? 0 - static_cast<uint64>(raw) : static_cast<uint64>(raw);
    const int32 spare = 64 - larger<int32>(bit_length(size), 1);
    const auto bits = static_cast<uint32>(encode<float, rounding::nearest>(size << spare, exponent - spare));
    return __builtin_bit_cast(float, is_negative ? bits | uint32{1} << 31 : bits);
}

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

    fixed_point() noexcept = default;

    /// From the raw bits, as in q15{16384}. An integer that Rep cannot hold is a compile error in a constant, and a
    /// trap otherwise.
    constexpr fixed_point(detail::raw_bits<Rep> given) noexcept : raw{given.bits} {}

    template <detail::floating Float>
    constexpr explicit fixed_point(Float /*number*/) noexcept : raw{} {
        static_assert(!detail::floating<Float>, "knightwalk: a floating-point number is not a fixed-point value; write "
                                                "round_to<q15>(0.5_prob), or give the raw bits as an integer");
    }

    /// Rounded once, to nearest.
    constexpr explicit operator float() const noexcept { return detail::nearest_float(raw, -FractionBits); }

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

/// The finest resolution for a probability in one byte. It saturates, so 1 is stored as 255.
using uq8 = fixed_point<uint8_t, 8>;

/// The resolution of q7 and q15, but able to hold 1, so that a table of risks can be rounded up.
using uq7 = fixed_point<uint8_t, 7>;
using uq15 = fixed_point<uint16_t, 15>;

} // namespace knightwalk

#if KNIGHTWALK_DETAIL_HAS_STD
/// As for the integer that holds the raw bits, so min() is the same as lowest(). epsilon() is the step between values.
template <class Rep, int FractionBits>
struct std::numeric_limits<knightwalk::fixed_point<Rep, FractionBits>> : std::numeric_limits<Rep> {
private:
    using type = knightwalk::fixed_point<Rep, FractionBits>;

public:
    static constexpr bool is_integer = FractionBits == 0;
    static constexpr bool is_modulo = false;
    static constexpr bool traps = false;
    static constexpr std::float_round_style round_style = std::round_to_nearest;

    static constexpr type min() noexcept { return {std::numeric_limits<Rep>::min()}; }
    static constexpr type lowest() noexcept { return min(); }
    static constexpr type max() noexcept { return {std::numeric_limits<Rep>::max()}; }
    static constexpr type epsilon() noexcept { return {1}; }

    // The standard makes these 0 where they have no meaning.
    static constexpr type round_error() noexcept { return {}; }
    static constexpr type infinity() noexcept { return {}; }
    static constexpr type quiet_NaN() noexcept { return {}; }
    static constexpr type signaling_NaN() noexcept { return {}; }
    static constexpr type denorm_min() noexcept { return {}; }
};
#endif

#include "detail/support/end.inc"
