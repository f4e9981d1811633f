// The decimals of floats and doubles. A value that was rounded down must not be printed as more. The library rounds and
// writes them, as it does its own.
#pragma once

#include "choices.hpp"

#include <knightwalk/detail/number/decimal_text.hpp>

namespace cli {

using kw::detail::as_percent_g;
using kw::detail::decimal;
using kw::detail::to_digits;

/// Every digit of a finite number that is not negative.
decimal in_full(double number);

/// The shortest text on that side of such a number that reads back as it.
std::string shortest(double number, kw::rounding way);
std::string shortest(float number, kw::rounding way);

} // namespace cli
