// A value as text, in the type that was asked for. No decimal is on the other side of the request's rounding.
#pragma once

#include "answer/value.hpp"
#include "request.hpp"

namespace cli {

/// It reads back as the stored value: the shortest decimal, a stored integer or a fraction.
std::string full_text(const request& asked, const value& each);

/// It is for a heat map, so a decimal has three digits. It is <1 or >0 for a chance that only rounds to 1 or 0.
std::string brief_text(const request& asked, const value& each);

/// It stands for a fraction that is too long for a picture.
std::string rough_text(const request& asked, const kw::rational& exact);

/// It has the same bits in any C or C++. The value must be finite, and not a fraction.
std::string c_literal(const request& asked, const value& each);

} // namespace cli
