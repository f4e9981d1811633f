// Reads the values on the command line, as people type them. Each function throws std::invalid_argument with the cause.
#pragma once

#include "request.hpp"

namespace cli {

/// "N K" or "N K ROW COLUMN", where N may be "ROWSxCOLUMNS". Commas, brackets and labels ("n = 3") are allowed.
void read_problem(const std::string& text, request& into);

/// "ROW,COLUMN"
kw::square read_square(const std::string& option, const std::string& text);

/// "ROWS,COLUMNS" or "ROWS,COLUMNS,WEIGHT"
kw::leap read_leap(const std::string& text);

/// The name must be one that a C or C++ program may give to a constant.
void check_name(const std::string& name);

} // namespace cli
