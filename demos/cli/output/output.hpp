// Writes the result where the request says. Each function throws with the cause.
#pragma once

#include "format/formats.hpp"
#include "request.hpp"

namespace cli {

/// Refuses an output that cannot be written, or that is the map's own file. Call it before the work.
void check_output(const request& asked);

/// A file or a pipe has no colour, and any width unless COLUMNS gives one.
screen screen_for(const request& asked);

void write_output(const request& asked, const std::string& text);

/// Writes to standard output.
void print(const std::string& text);

} // namespace cli
