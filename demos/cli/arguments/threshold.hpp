// Reads numbers exactly as they are written.
#pragma once

#include "request.hpp"

namespace cli {

/// A decimal such as 0.25 or 1e-30, or a fraction such as 1/4. There is none if the text is neither, or is negative.
/// `what` names the text, for the refusal of a number that is too long.
std::optional<exact_number> read_exact(const std::string& what, const std::string& text);

/// The same, or a percentage. This refuses any other text.
exact_number read_threshold(const std::string& option, const std::string& text);

} // namespace cli
