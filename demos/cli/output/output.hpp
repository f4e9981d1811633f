// Writes the result. Each function throws std::system_error with the cause.
#pragma once

#include <string>

namespace cli {

void print(const std::string& text);

/// Finds most of what would make `save` fail, and touches nothing.
void check_writable(const std::string& path);

/// Throws std::invalid_argument if the output is the input, by any name. An empty path is standard output.
void check_spares_input(const std::string& path, const std::string& input);

/// Whatever stops this, a file is either whole or as it was. A stream or a device is simply written to.
void save(const std::string& text, const std::string& path);

} // namespace cli
