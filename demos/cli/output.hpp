// Writes the result. Both functions throw std::system_error with the cause.
#pragma once

#include <string>

namespace cli {

void print(const std::string& text);

/// On failure, a file that was there is left as it was.
void save(const std::string& text, const std::string& path);

} // namespace cli
