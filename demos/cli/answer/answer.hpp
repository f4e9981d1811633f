// Solves a problem, checks its claims, and marks the values for a picture.
#pragma once

#include "answer/progress.hpp"
#include "answer/value.hpp"
#include "problem/problem.hpp"

namespace cli {

answer work_out(const problem& asked, move_count& made);

} // namespace cli
