// Where values stop rounding to one encoding and start rounding to the next.
#pragma once

#include "../../rounding.hpp"
#include "../number/natural.hpp"
#include "encoding.hpp"

namespace knightwalk::detail {

/// The boundary after an encoding is its own value, the point halfway to the next, or the next: digits x 2^exponent.
template <class T, rounding Rounding>
struct boundary_after {
    alignas(uint64) uint64 digits[3];
    int32 exponent;
    bool tie_is_past; ///< Whether a value that is exactly on it rounds to the next.

    constexpr explicit boundary_after(uint64 encoding) noexcept {
        using type = value_traits<T>;
        const int32 field = type::floating ? static_cast<int32>(encoding >> (type::digits - 1)) : 0;
        const int32 binade = larger<int32>(field - 1, 0);
        const uint64 units = encoding - (static_cast<uint64>(binade) << (type::digits - 1));
        digits[0] = units & digit_mask;
        digits[1] = units >> 32;
        digits[2] = 0;
        multiply_add({digits, 3}, 2, Rounding == rounding::up ? 0 : Rounding == rounding::down ? 2 : 1);
        exponent = type::least + binade - 1;
        tie_is_past = Rounding == rounding::down || (Rounding == rounding::nearest && encoding % 2 != 0);
    }

    [[nodiscard]] constexpr bool is_passed(order side) const noexcept {
        return side == order::above || (side == order::equal && tie_is_past);
    }
};

} // namespace knightwalk::detail
