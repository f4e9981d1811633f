// Says why a file is not a map.
#pragma once

#include "naming.hpp"

namespace cli {

/// The cause, with its line. The layout is looked at first, and then all that has no rule is listed together. So a
/// hint, where there is one, is the last thing that the file needs.
std::string fault_in(const std::string& text, const naming& names);

} // namespace cli
