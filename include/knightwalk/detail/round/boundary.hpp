// Rounding boundaries, where values stop rounding to one encoding and start rounding to the next, and a binary search
// over them.
#pragma once

#include "../number/natural.hpp"
#include "encoding.hpp"

namespace knightwalk::detail {

/// The boundary after an encoding, as digits x 2^exponent. Depending on the rounding, it is the encoding's own value,
/// the midpoint to the next value, or the next value.
template <class T, rounding Rounding>
struct boundary_after {
    alignas(uint64) uint64 digits[3];
    int32 exponent;
    bool tie_is_past; ///< Whether a value exactly on the boundary rounds to the next encoding.

    constexpr explicit boundary_after(uint64 encoding) noexcept {
        using type = value_traits<T>;
        const int32 field = type::floating ? static_cast<int32>(encoding >> (type::significant_bits - 1)) : 0;
        const int32 binade = larger<int32>(field - 1, 0);
        const uint64 units = encoding - (static_cast<uint64>(binade) << (type::significant_bits - 1));
        digits[0] = units & digit_mask;
        digits[1] = units >> 32;
        digits[2] = 0;
        uint32 half_steps = 1;
        if (Rounding == rounding::up) half_steps = 0;
        if (Rounding == rounding::down) half_steps = 2;
        multiply_add({digits, 3}, 2, half_steps);
        exponent = type::min_exponent + binade - 1;
        tie_is_past = Rounding == rounding::down || (Rounding == rounding::nearest && encoding % 2 != 0);
    }

    /// Compares the magnitude of a ratio with this boundary.
    template <class Ratio>
    [[nodiscard]] constexpr order side_of(const Ratio& value) const {
        const auto scaled = product_of(fixed_digits<3>{{digits[0], digits[1], digits[2]}}, value.denominator);
        return compare(value.numerator.number(), -exponent, scaled.number(), exactly);
    }

    [[nodiscard]] constexpr bool equals(int32 whole) const noexcept {
        const auto digit = static_cast<uint64>(whole);
        return compare({digits, 3}, exponent, {&digit, 1}, exactly) == order::equal;
    }

    [[nodiscard]] constexpr bool is_passed(order side) const noexcept {
        return side == order::above || (side == order::equal && tie_is_past);
    }
};

/// The highest encoding that a finite value can round to. As IEEE 754 says, one that is rounded down stays finite.
template <class T, rounding Rounding>
[[nodiscard]] constexpr uint64 highest_encoding() noexcept {
    using type = value_traits<T>;
    if constexpr (type::floating) {
        return Rounding == rounding::down ? type::infinity - 1 : type::infinity;
    } else {
        return type::largest;
    }
}

/// An inclusive range that contains the correct encoding.
struct encoding_range {
    uint64 low = 0;
    uint64 high = 0;
};

/// The outcome of reading one value, or of a whole attempt.
enum class verdict : uint8_t {
    working,
    decided,
    undecided, ///< More precision is needed.
    too_large, ///< A value does not fit its type.
    answered,  ///< The reader needs no more values.
};

/// Narrows a range by bisection to the one encoding that a value rounds to. side_of(boundary) compares the value with a
/// boundary. With `must_fit`, the range ends at the type's largest value, and a value that rounds past it is refused.
/// Each instantiation has one caller, so inlining saves code.
template <class T, rounding Rounding, class SideOf>
[[nodiscard, gnu::always_inline]] constexpr verdict search(encoding_range& range, bool must_fit,
                                                           const SideOf& side_of) {
    while (range.low != range.high || must_fit) {
        const uint64 middle = range.low + (range.high - range.low) / 2;
        const boundary_after<T, Rounding> point{middle};
        const order side = side_of(point);
        if (side == order::undecided) return verdict::undecided;
        if (!point.is_passed(side)) {
            range.high = middle;
            must_fit = false;
        } else if (middle == range.high) {
            return verdict::too_large;
        } else {
            range.low = middle + 1;
        }
    }
    return verdict::decided;
}

} // namespace knightwalk::detail
