// A stored value as text. `way` is how it was rounded, and no decimal is on the other side of it.
#pragma once

#include "answer.hpp"

#include <knightwalk/rational.hpp>

namespace cli {

value describe(double stored, kw::rounding way);
value describe(float stored, kw::rounding way);
value describe(const kw::rational& exact, kw::rounding way);
value describe_raw(std::int64_t raw, double chance);

template <class Rep, int FractionBits>
value describe(kw::fixed_point<Rep, FractionBits> stored, kw::rounding /*way*/) {
    return describe_raw(stored.raw, static_cast<double>(stored));
}

} // namespace cli
