// The lines of text that go with the values.
#pragma once

#include "problem/problem.hpp"

namespace cli {

/// The command that makes the same output, in one spelling however it was typed, when it is run in the map's folder.
/// It can stand in a C comment as it is. JSON and XML have to escape it.
std::string command_for(const problem& asked);

/// One line that says what the values are. It has none of the user's own text.
std::string title_for(const problem& asked);

/// What the stored numbers are, such as "Q15 (chance x 2^15), rounded down".
std::string units_for(const request& asked);

} // namespace cli
