// Printing, for streams and for std::format. No other header includes this one, since the standard headers that it
// needs would add a fifth to every compile.
#pragma once

#include "detail/support/begin.inc"

#include "check.hpp"
#include "detail/support/number_format.hpp"
#include "rational.hpp"

#include <ostream>

namespace knightwalk {
namespace detail {

template <class Digits>
[[nodiscard]] std::string text_of(const ratio<Digits>& value) {
    return knightwalk::to_string(value);
}

/// With as many digits as tell any two values of the type apart.
template <class Rep, int FractionBits>
[[nodiscard]] std::string text_of(fixed_point<Rep, FractionBits> stored) {
    return knightwalk::to_decimal(ratio_of(stored), 8 * sizeof(Rep) * 3 / 10 + 2);
}

[[nodiscard]] inline std::string text_of(square at) {
    return '(' + std::to_string(at.row) + ", " + std::to_string(at.column) + ')';
}

[[nodiscard]] inline std::string text_of(const leap& one_leap) {
    return text_of(square{one_leap.rows, one_leap.columns}) + " x " + std::to_string(one_leap.weight);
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
concept printable_number = (plain_exact<T> && !integer<T>) || requires(const T& value) { detail::is_a_ratio(value); };

template <class T>
concept printable_text =
    lib::is_same_v<T, square> || lib::is_same_v<T, leap> || lib::is_same_v<T, error> || lib::is_same_v<T, check_result>;

template <class T>
concept printable = printable_number<T> || printable_text<T>;

} // namespace detail

/// Prints an exact value as "1/16", a square as "(3, 4)", a leap with its weight, an error's message, or where a check
/// failed. A fixed-point value is a decimal, which follows the stream's precision and notation as a double does.
template <class Traits, detail::printable T>
std::basic_ostream<char, Traits>& operator<<(std::basic_ostream<char, Traits>& out, const T& value) {
    if constexpr (detail::plain_exact<T>) {
        // A double holds a value of up to 32 bits exactly, and a long double holds 64 bits where it is wider.
        using wide = detail::lib::conditional_t<sizeof(T) <= 4, double, long double>;
        return out << static_cast<wide>(value.raw) * static_cast<wide>(static_cast<double>(T{1}));
    } else {
        return out << detail::text_of(value).c_str();
    }
}

namespace detail {
using knightwalk::operator<<;
} // namespace detail

} // namespace knightwalk

#ifdef KNIGHTWALK_DETAIL_HAS_FORMAT
/// The same text, with a string's options.
template <knightwalk::detail::printable_text T>
struct std::formatter<T, char> : std::formatter<std::string_view, char> {
    template <class Context>
    auto format(const T& value, Context& context) const {
        return std::formatter<std::string_view, char>::format(knightwalk::detail::text_of(value), context);
    }
};

/// The same for a number, except that a precision is significant digits, as it is for to_decimal.
template <knightwalk::detail::printable_number T>
struct std::formatter<T, char> {
    constexpr auto parse(std::format_parse_context& context) { return options_.parse(context); }

    template <class Context>
    auto format(const T& value, Context& context) const {
        if (!options_.precision.is_given()) return options_.write(knightwalk::detail::text_of(value), context);
        const int32_t digits = options_.precision.value(context);
        return options_.write(knightwalk::to_decimal(knightwalk::detail::ratio_of(value), digits), context);
    }

private:
    knightwalk::detail::number_format options_;
};
#endif

#include "detail/support/end.inc"
