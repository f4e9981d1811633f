// An exact number whose size is known only at run time, and the text of any exact number.
#pragma once

#include "detail/support/begin.inc"

#include "detail/number/decimal_digits.hpp"
#include "detail/support/buffer.hpp"
#include "fraction.hpp"
#include "invalid_input.hpp"
#include "round_to.hpp"

#include <string>

namespace knightwalk {
namespace detail {

struct heap_digits {
    static constexpr int32 fixed_size = 0;

    buffer<uint64> digits;
    /// This is the number once its digits have been moved away, so a ratio is never left as 0 / 0.
    alignas(uint64) uint64 only = 1;

    constexpr heap_digits() noexcept = default;
    constexpr explicit heap_digits(int32 size) : digits(size) {}
    constexpr explicit heap_digits(natural_view from) : digits(from.size) {
        for (int32 index = 0; index != from.size; ++index) digits.data()[index] = from.digits[index];
    }

    [[nodiscard]] constexpr natural number() noexcept {
        return digits.size() != 0 ? natural{digits.data(), digits.size()} : natural{&only, 1};
    }
    [[nodiscard]] constexpr natural_view number() const noexcept {
        return digits.size() != 0 ? natural_view{digits.data(), digits.size()} : natural_view{&only, 1};
    }
};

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

    detail::buffer<char> text(10 * (int64_t{top.size} + bottom.size) + 2);
    char* const end = text.data() + text.size();
    char* begin = end;
    if (detail::width_of(bottom) != 1) {
        begin = detail::write_decimal(bottom, begin);
        *--begin = '/';
    }
    begin = detail::write_decimal(top, begin);
    if (copy.negative) *--begin = '-';
    return {begin, static_cast<size_t>(end - begin)};
}

inline namespace KNIGHTWALK_DETAIL_ON_ERROR {

/// With so many significant digits, as printf's %g would write the exact value: "0.0625", "1.14e-13".
template <class Digits>
[[nodiscard]] std::string to_decimal(const detail::ratio<Digits>& value, detail::argument digits = 6) {
    detail::raise_if(digits.value < 0 || digits.value > limits::decimal_digits ? error::past_digits_limit
                                                                               : error::none);
    if (value == 0) return "0";
    const int32_t wanted = detail::larger<int32_t>(digits.value, 1);
    detail::decimal_digits<Digits> source{value};
    std::string text;
    for (int32_t count = 0; count != wanted; ++count) text += static_cast<char>('0' + source.next());
    if (const int32_t next = source.next(); next > 5 || (next == 5 && (!source.has_ended() || text.back() % 2 != 0))) {
        while (!text.empty() && text.back() == '9') text.pop_back();
        if (text.empty()) {
            text += '0';
            ++source.exponent;
        }
        ++text.back();
    }
    text.erase(text.find_last_not_of('0') + 1);

    const int32_t exponent = source.exponent;
    const bool is_plain = exponent >= -4 && exponent < wanted;
    if (is_plain && exponent < 0) text.insert(0, static_cast<size_t>(-exponent), '0');
    const auto whole = static_cast<size_t>(is_plain && exponent > 0 ? exponent + 1 : 1);
    text.size() > whole ? text.insert(whole, 1, '.') : text.append(whole - text.size(), '0');
    if (!is_plain) {
        text += exponent < 0 ? "e-" : "e+";
        text += detail::magnitude(exponent) < 10 ? "0" : "";
        text += std::to_string(detail::magnitude(exponent));
    }
    return value.negative ? '-' + text : text;
}

} // namespace KNIGHTWALK_DETAIL_ON_ERROR

// An exact value's type is in this namespace, so this lets a call go unqualified.
namespace detail {
using knightwalk::to_decimal;
using knightwalk::to_string;
} // namespace detail

} // namespace knightwalk

#include "detail/support/end.inc"
