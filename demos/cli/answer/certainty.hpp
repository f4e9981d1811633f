// Which chances are exactly 0 or exactly 1. A rounded value cannot tell, and to solve again for it could take far
// longer than the answer did.
#pragma once

#include "answer/value.hpp"
#include "problem/problem.hpp"

namespace cli {

/// For each square, row by row. The request must be for a chance, and must have been solved.
std::vector<certainty> certainties(const problem& asked);

} // namespace cli
