// Tells a title or a heading from the first row of a map. It is asked only of a file that could not be read, and
// chooses only the message.
#pragma once

#include "naming.hpp"

namespace cli {

/// How many of the first lines are a title or a heading above a sound grid; or 0.
std::size_t heading_lines(line_span lines, const naming& names);

/// Whether the line counts from 0 or 1 to at least 2, as a data frame's heading does.
bool numbers_the_columns(std::string_view line);

} // namespace cli
