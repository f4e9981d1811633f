// The command line.
#pragma once

#include "request.hpp"

namespace cli {

/// Empty if --help or --version has answered already. Throws on bad input.
std::optional<request> read_arguments(int count, const char* const* arguments);

} // namespace cli
