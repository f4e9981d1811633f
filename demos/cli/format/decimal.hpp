// Decimal text that stays on one side of a number. A value that was rounded down must not be printed as more.
#pragma once

#include "choices.hpp"

namespace cli {

/// As printf's %g writes so many digits, but rounded this way. The number is not negative.
std::string with_digits(double number, int digits, kw::rounding way);

/// The shortest text on that side of the number that reads back as it.
std::string shortest(double number, kw::rounding way);
std::string shortest(float number, kw::rounding way);

} // namespace cli
