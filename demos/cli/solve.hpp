// Asks the library.
#pragma once

#include "answer.hpp"

namespace cli {

/// The values alone, with nothing marked.
answer solve(const request& asked, move_count& made);

} // namespace cli
