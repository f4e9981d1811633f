// Reads a claim's threshold.
#pragma once

#include "choices.hpp"

#include <knightwalk/rational.hpp>

namespace cli {

/// A decimal, a percentage or a fraction, exactly as it is written: 0.25, 1e-30, 25% or 1/4.
kw::rational read_threshold(const std::string& option, const std::string& text);

} // namespace cli
