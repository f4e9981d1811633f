// Judges --at-least and --at-most, as the library's claims do: on the true values.
#pragma once

#include "describe.hpp"
#include "problem.hpp"
#include "progress.hpp"

#include <stdexcept>

namespace cli {

/// Its text has the claim, a square on which it is false, and that square's value.
class false_claim : public std::runtime_error {
public:
    using runtime_error::runtime_error;
};

/// Refuses a threshold that says nothing. This needs no answer, so it can come before the work.
void check_thresholds(const problem& asked);

/// Throws for the claims that are false.
void check_claims(const problem& asked, const answer& values, move_count& made);

} // namespace cli
