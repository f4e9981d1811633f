// Judges --at-least, --above, --at-most and --below, as the library's claims do: on the true values.
#pragma once

#include "answer/progress.hpp"
#include "answer/value.hpp"
#include "problem/problem.hpp"

#include <stdexcept>

namespace cli {

/// Its text has the claim, a square on which it is false, and what is known of that square's value.
class false_claim : public std::runtime_error {
public:
    using runtime_error::runtime_error;
};

/// Refuses a claim that says nothing, or not what it seems to. This needs no answer, so it can come before the work.
void check_claims_make_sense(const problem& asked);

/// Throws for the claims that are false.
void check_claims(const problem& asked, const answer& values, move_count& made);

} // namespace cli
