// An exact number whose size is known only at run time, and the text of any exact number.
#pragma once

#include "detail/support/begin.inc"

#include "detail/support/buffer.hpp"
#include "fraction.hpp"

#include <string>

namespace knightwalk {
namespace detail {

struct heap_digits {
    buffer<uint64> digits;

    constexpr heap_digits() noexcept = default;
    constexpr explicit heap_digits(int32 size) : digits(size) {}
    constexpr explicit heap_digits(natural_view from) : digits(from.size) {
        for (int32 index = 0; index != from.size; ++index) digits.data()[index] = from.digits[index];
    }

    [[nodiscard]] constexpr natural number() noexcept { return {digits.data(), digits.size()}; }
    [[nodiscard]] constexpr natural_view number() const noexcept { return {digits.data(), digits.size()}; }
};

template <class A, class B>
    requires(std::is_same_v<A, heap_digits> || std::is_same_v<B, heap_digits>)
[[nodiscard]] constexpr heap_digits room_for_product(const A& a, const B& b) {
    return heap_digits(a.number().size + b.number().size);
}

/// Divides in place, and returns the remainder. Leading zero digits leave the view, so that later passes are shorter.
constexpr uint32 divide(natural& number, uint32 divisor) noexcept {
    uint64 rest = 0;
    for (int32 index = number.size; index-- > 0;) {
        rest = rest << 32 | number.digits[index];
        number.digits[index] = rest / divisor;
        rest %= divisor;
    }
    while (number.size > 1 && number.digits[number.size - 1] == 0) --number.size;
    return static_cast<uint32>(rest);
}

[[nodiscard]] constexpr uint32 common_divisor_with(natural_view number, uint32 divisor) noexcept {
    uint64 rest = 0;
    for (int32 index = number.size; index-- > 0;) rest = (rest << 32 | number.digits[index]) % divisor;
    return common_divisor(divisor, static_cast<uint32>(rest));
}

/// Brings a ratio to lowest terms, taking out as many factors of its base at a time as fit in a digit.
constexpr void reduce(natural& top, natural& bottom, uint32 base) noexcept {
    uint32 power = base;
    while (base != 1 && uint64{power} * base <= digit_mask) power *= base;
    for (;;) {
        const uint32 common = common_divisor_with(bottom, common_divisor_with(top, power));
        if (common == 1) return;
        divide(top, common);
        divide(bottom, common);
    }
}

/// Writes `number` in decimal so that it ends at `end`, and returns where it starts. Leaves the number 0.
constexpr char* write_decimal(natural number, char* end) noexcept {
    do {
        uint32 nine = divide(number, 1'000'000'000);
        const bool leading = width_of(number) == 0;
        for (int32 count = 0; count == 0 || (leading ? nine != 0 : count != 9); ++count, nine /= 10) {
            *--end = static_cast<char>('0' + nine % 10);
        }
    } while (width_of(number) != 0);
    return end;
}

} // namespace detail

/// Compares as the values of `exact` do. It starts as 0, and can take the value of any other exact number.
struct rational : detail::ratio<detail::heap_digits> {
    template <class Digits>
    constexpr rational(const detail::ratio<Digits>& other)
        : ratio{detail::heap_digits(other.numerator.number()), detail::heap_digits(other.denominator.number()),
                other.base, other.negative} {}

    constexpr rational() : rational{fraction{0}} {}
};

/// In lowest terms: "1/8". A whole number has no denominator: "0", "1".
template <class Digits>
[[nodiscard]]
#if __cpp_lib_constexpr_string >= 201907L
constexpr
#endif
    std::string to_string(const detail::ratio<Digits>& value) {
    detail::do_not_fold();
    rational copy{value};
    detail::natural top = copy.numerator.number();
    detail::natural bottom = copy.denominator.number();
    detail::reduce(top, bottom, copy.base);

    detail::buffer<char> text(10 * (std::int64_t{top.size} + bottom.size) + 2);
    char* const end = text.data() + text.size();
    char* begin = end;
    if (detail::width_of(bottom) != 1) {
        begin = detail::write_decimal(bottom, begin);
        *--begin = '/';
    }
    begin = detail::write_decimal(top, begin);
    if (copy.negative) *--begin = '-';
    return {begin, static_cast<std::size_t>(end - begin)};
}

} // namespace knightwalk

#include "detail/support/end.inc"
