// The command line.
#pragma once

#include "request.hpp"

namespace cli {

/// The words do not include the program's name. Empty if --help or --version has answered already. Throws on bad input.
std::optional<request> read_arguments(const std::vector<std::string>& arguments);

} // namespace cli
