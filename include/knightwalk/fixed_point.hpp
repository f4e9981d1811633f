// Fixed-point values, for targets with no floating-point unit.
#pragma once

#include "detail/support/begin.inc"

#include "detail/support/standard.hpp"

namespace knightwalk {

/// The number raw / 2^FractionBits. A probability above the largest such number is stored as the largest.
template <class Rep, int FractionBits>
struct fixed_point {
    static_assert(std::is_integral_v<Rep> && !std::is_same_v<Rep, bool> && sizeof(Rep) <= 8,
                  "knightwalk: a fixed-point type is stored in an integer of at most 64 bits");
    static_assert(FractionBits >= 0 && FractionBits <= 1022,
                  "knightwalk: a fixed-point type has 0 to 1022 fraction bits");

    using rep = Rep;
    static constexpr int fraction_bits = FractionBits;

    Rep raw;

    /// For printing. Exact if Rep has at most 53 bits.
    constexpr explicit operator double() const noexcept {
        constexpr auto unit = __builtin_bit_cast(double, static_cast<std::uint64_t>(1023 - FractionBits) << 52);
        return static_cast<double>(raw) * unit;
    }

    friend constexpr auto operator<=>(fixed_point, fixed_point) noexcept = default;
};

/// Laid out as q15_t and q31_t are in CMSIS-DSP.
using q15 = fixed_point<std::int16_t, 15>;
using q31 = fixed_point<std::int32_t, 31>;

/// It has the steps of q15, and holds 1.
using uq15 = fixed_point<std::uint16_t, 15>;

} // namespace knightwalk

#include "detail/support/end.inc"
