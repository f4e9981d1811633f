// Writes the result. Each function throws std::system_error with the cause.
#pragma once

#include <string>

namespace cli {

void print(const std::string& text);

/// Finds most of what would make `save` fail, and touches nothing.
void check_writable(const std::string& path);

/// On failure, a file that was there is left as it was.
void save(const std::string& text, const std::string& path);

} // namespace cli
