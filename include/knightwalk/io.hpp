// Printing, for streams and for std::format. No other header includes this one, since the standard headers that it
// needs would add a fifth to every compile.
#pragma once

#include "detail/support/begin.inc"

#include "check.hpp"
#include "rational.hpp"

#include <ostream>
#include <version>
#ifdef __cpp_lib_format
#include <format>
#endif

namespace knightwalk {
namespace detail {

template <class Digits>
[[nodiscard]] std::string text_of(const ratio<Digits>& value) {
    return knightwalk::to_string(value);
}

/// With as many digits as tell any two values of the type apart.
template <class Rep, int FractionBits>
[[nodiscard]] std::string text_of(fixed_point<Rep, FractionBits> stored) {
    ratio<fixed_digits<FractionBits / 32 + 2>> value{{}, {}, 2, stored.raw != 0 && !(stored.raw > 0)};
    copy_bits(value.numerator.number(), digits_of(size_of(stored.raw)).number(), 0);
    value.denominator.digits[FractionBits / 32] = uint64{1} << FractionBits % 32;
    return knightwalk::to_decimal(value, 8 * sizeof(Rep) * 3 / 10 + 2);
}

[[nodiscard]] inline std::string text_of(square at) {
    return '(' + std::to_string(at.row) + ", " + std::to_string(at.column) + ')';
}

[[nodiscard]] inline std::string text_of(const leap& step) {
    return text_of(square{step.rows, step.columns}) + " x " + std::to_string(step.weight);
}

[[nodiscard]] inline std::string text_of(error failure) {
    return message(failure);
}

[[nodiscard]] inline std::string text_of(const check_result& checked) {
    if (checked) return "passed";
    return "failed at " + text_of(square{checked.row, checked.column}) + " after " + std::to_string(checked.moves) +
           " moves";
}

template <class Digits>
void is_a_ratio(const ratio<Digits>&);

template <class T>
concept printable = lib::is_same_v<T, square> || lib::is_same_v<T, leap> || lib::is_same_v<T, error> ||
                    lib::is_same_v<T, check_result> || (plain_exact<T> && !integer<T>) ||
                    requires(const T& value) { detail::is_a_ratio(value); };

} // namespace detail

/// Prints an exact value as "1/16", a fixed-point value as a decimal, a square as "(3, 4)", a leap with its weight, an
/// error's message, or where a check failed. It is a template so that a user's own overload wins.
template <class Traits, detail::printable T>
std::basic_ostream<char, Traits>& operator<<(std::basic_ostream<char, Traits>& out, const T& value) {
    return out << detail::text_of(value).c_str();
}

namespace detail {
using knightwalk::operator<<;
} // namespace detail

} // namespace knightwalk

#ifdef __cpp_lib_format
/// The same text, with a string's options for width and alignment.
template <knightwalk::detail::printable T>
struct std::formatter<T, char> : std::formatter<std::string_view, char> {
    template <class Context>
    auto format(const T& value, Context& context) const {
        return std::formatter<std::string_view, char>::format(knightwalk::detail::text_of(value), context);
    }
};
#endif

#include "detail/support/end.inc"
