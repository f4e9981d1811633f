// Judges --at-least and --at-most, as the library's claims do: on the stored values, with no further rounding.
#pragma once

#include "answer.hpp"

#include <stdexcept>

namespace cli {

/// Its text has the claim, the worst square and its value.
class false_claim : public std::runtime_error {
public:
    using runtime_error::runtime_error;
};

/// Throws for the claims that are false. One about a square that the answer does not have is solved for.
void check_claims(const request& asked, const answer& values, move_count& made);

} // namespace cli
