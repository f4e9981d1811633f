// Natural numbers of any size, in memory that the caller owns. Each word holds one 32-bit digit, lowest first, so
// that a product and its carries fit in a word on every target.
#pragma once

#include "../support/integer.hpp"

namespace knightwalk::detail {

inline constexpr uint64 digit_mask = 0xFFFF'FFFF;

struct natural_view {
    const uint64* digits;
    int32 size;
};

struct natural {
    uint64* digits;
    int32 size;

    constexpr operator natural_view() const noexcept { return {digits, size}; }
};

constexpr void assign(natural number, uint32 value) noexcept {
    for (int32 index = 0; index != number.size; ++index) number.digits[index] = index == 0 ? value : 0;
}

/// The index of the highest digit that is not 0, or 0.
[[nodiscard]] constexpr int32 top_digit(natural_view number) noexcept {
    int32 top = number.size - 1;
    while (top > 0 && number.digits[top] == 0) --top;
    return top;
}

[[nodiscard]] constexpr int32 bit_length(natural_view number) noexcept {
    const int32 top = top_digit(number);
    return 32 * top + bit_length(number.digits[top]);
}

/// The 32 bits from `position` up. Bits outside the number, on either side, are 0.
[[nodiscard]] constexpr uint64 bits_at(natural_view number, int32 position) noexcept {
    const int32 index = position >> 5;
    const uint64 low = index >= 0 && index < number.size ? number.digits[index] : 0;
    const uint64 high = index >= -1 && index + 1 < number.size ? number.digits[index + 1] : 0;
    return (high << 32 | low) >> (position & 31) & digit_mask;
}

constexpr void copy_bits(natural to, natural_view from, int32 position) noexcept {
    for (int32 index = 0; index != to.size; ++index) to.digits[index] = bits_at(from, position + 32 * index);
}

/// The leading 63 bits of a number of `length` bits.
[[nodiscard]] constexpr uint64 leading_bits(natural_view number, int32 length) noexcept {
    return bits_at(number, length - 31) << 32 | bits_at(number, length - 63);
}

/// number = number x factor + addend. Returns the digit that did not fit.
constexpr uint64 multiply_add(natural number, uint32 factor, uint32 addend) noexcept {
    uint64 carry = addend;
    for (int32 index = 0; index != number.size; ++index) {
        carry += number.digits[index] * factor;
        number.digits[index] = carry & digit_mask;
        carry >>= 32;
    }
    return carry;
}

/// `product` has a.size + b.size digits.
constexpr void multiply(natural product, natural_view a, natural_view b) noexcept {
    assign(product, 0);
    for (int32 i = 0; i != a.size; ++i) {
        if (a.digits[i] == 0) continue;
        uint64 carry = 0;
        for (int32 j = 0; j != b.size; ++j) {
            carry += product.digits[i + j] + a.digits[i] * b.digits[j];
            product.digits[i + j] = carry & digit_mask;
            carry >>= 32;
        }
        product.digits[i + b.size] = carry;
    }
}

template <int32 Size>
struct fixed_digits {
    static constexpr int32 fixed_size = Size; ///< 0 for digits on the heap.

    alignas(uint64) uint64 digits[static_cast<size_t>(Size)]{};

    [[nodiscard]] constexpr natural number() noexcept { return {digits, Size}; }
    [[nodiscard]] constexpr natural_view number() const noexcept { return {digits, Size}; }
};

/// Zeros, with as many digits as the two have together.
template <class Left, class Right>
[[nodiscard]] constexpr auto room_for_both([[maybe_unused]] const Left& a, [[maybe_unused]] const Right& b) {
    if constexpr (Left::fixed_size == 0)
        return Left(a.number().size + b.number().size);
    else if constexpr (Right::fixed_size == 0)
        return Right(a.number().size + b.number().size);
    else
        return fixed_digits<Left::fixed_size + Right::fixed_size>{};
}

template <class Left, class Right>
[[nodiscard]] constexpr auto product_of(const Left& a, const Right& b) {
    auto product = room_for_both(a, b);
    multiply(product.number(), a.number(), b.number());
    return product;
}

enum class order : uint8_t { below, equal, above, undecided };

/// The accuracy of numbers that have no error.
inline constexpr int32 exactly = int32_max;

/// Compares a x 2^shift with b, where each may be too small by a relative error of 2^-accuracy.
///
/// Reads both from the most significant end. If they are 2 apart after n <= accuracy bits, then in full they differ by
/// more than 2^-n of the larger, which neither error can account for.
[[nodiscard]] constexpr order compare(natural_view a, int32 shift, natural_view b, int32 accuracy) noexcept {
    const int32 a_length = bit_length(a);
    const int32 b_length = bit_length(b);
    if (a_length == 0) return b_length == 0 ? order::equal : order::below;
    if (b_length == 0) return order::above;
    const int32 top = larger(a_length + shift, b_length);
    const int32 length = top - smaller<int32>(shift, 0);
    int64 gap = 0;
    for (int32 read = 0; read < length || accuracy != exactly;) {
        if (read == accuracy) return order::undecided;
        const int32 count = smaller<int32>(32, accuracy - read);
        const int32 position = top - read - 32;
        gap = gap * (int64{1} << count) + static_cast<int64>(bits_at(a, position - shift) >> (32 - count)) -
              static_cast<int64>(bits_at(b, position) >> (32 - count));
        read += count;
        if (gap < -1 || gap > 1) break;
    }
    if (gap == 0) return order::equal;
    return gap < 0 ? order::below : order::above;
}

} // namespace knightwalk::detail
