// Solves a problem, checks its claims, and marks the values for a picture.
#pragma once

#include "describe.hpp"
#include "problem.hpp"
#include "progress.hpp"

namespace cli {

answer work_out(const problem& asked, move_count& made);

} // namespace cli
