// An exact number whose size is known only at run time, and the text of any exact number.
#pragma once

#include "detail/support/begin.inc"

#include "detail/number/decimal_text.hpp"
#include "detail/number/division.hpp"
#include "detail/number/heap_digits.hpp"
#include "detail/number/long_division.hpp"
#include "fraction.hpp"
#include "invalid_input.hpp"
#include "round_to.hpp"

#include <string>

namespace knightwalk {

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
    const detail::natural top = copy.numerator.number();
    const detail::natural bottom = copy.denominator.number();
    if (value.base == detail::any_base) {
        detail::heap_digits room(3 * (detail::larger(top.size, bottom.size) + 1));
        detail::reduce_fully(top, bottom, room.number());
    } else {
        detail::reduce(top, bottom, value.base);
    }

    detail::buffer<char> text(10 * (int64_t{top.size} + bottom.size) + 18);
    char* const end = text.data() + text.size();
    char* begin = end;
    if (detail::bit_length(bottom) != 1) {
        begin = detail::write_decimal(bottom, begin);
        --begin;
        *begin = '/';
    }
    begin = detail::write_decimal(top, begin);
    if (value.negative) {
        --begin;
        *begin = '-';
    }
    return {begin, static_cast<size_t>(end - begin)};
}

inline namespace KNIGHTWALK_DETAIL_ON_ERROR {

/// The value to `digits` significant digits, as printf's %g would write it: "0.0625", "1.14e-13".
template <class Digits>
[[nodiscard]] std::string to_decimal(const detail::ratio<Digits>& value, detail::argument digits = 6) {
    detail::raise_if(digits.value < 0 || digits.value > limits::decimal_digits ? error::past_digits_limit
                                                                               : error::none);
    const int32_t wanted = detail::larger<int32_t>(digits.value, 1);
    const std::string text = detail::as_percent_g(detail::to_digits(value, wanted, rounding::nearest), wanted);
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
