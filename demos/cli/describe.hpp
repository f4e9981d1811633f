// A stored value as text.
#pragma once

#include "answer.hpp"

#include <knightwalk/rational.hpp>

namespace cli {

value describe(double stored);
value describe(float stored);
value describe(const kw::rational& exact);
value describe_raw(std::int64_t raw, double chance);

template <class Rep, int FractionBits>
value describe(kw::fixed_point<Rep, FractionBits> stored) {
    return describe_raw(stored.raw, static_cast<double>(stored));
}

} // namespace cli
