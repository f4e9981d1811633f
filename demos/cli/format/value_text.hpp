// A value as text, in the type that was asked for. No decimal is on the other side of the request's rounding.
#pragma once

#include "answer/value.hpp"
#include "request.hpp"

namespace cli {

/// Text that reads back as the stored value: the shortest decimal, a stored integer or a fraction.
std::string full_text(const request& asked, const value& each);

/// Text for a heat map, where a decimal has three digits. A probability that only rounds to 1 or 0 is shown as <1 or
/// >0.
std::string brief_text(const request& asked, const value& each);

/// An approximation of a fraction that is too long for a picture.
std::string rough_text(const request& asked, const kw::rational& exact);

/// A literal that has the same bits in any C or C++. The value must be finite, and not a fraction.
std::string c_literal(const request& asked, const value& each);

} // namespace cli
