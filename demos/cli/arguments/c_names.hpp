// Checks the text that goes into a C header as it is. Each function throws std::invalid_argument with the cause.
#pragma once

#include <string>

namespace cli {

/// Refuses anything but a macro's name or a plain attribute.
void check_attribute(const std::string& attribute);

/// The name must be one that a C or C++ program may give to a constant.
void check_name(const std::string& name);

} // namespace cli
