// Asks the library.
#pragma once

#include "answer.hpp"

namespace cli {

/// The values alone, with nothing marked.
answer solve(const request& asked, move_count& made);

/// Whether the true value meets a claim, if the stored value is enough to tell.
std::optional<bool> holds_as_stored(const request& asked, const claim& claimed, const value& stored);

/// One of these squares whose true value does not meet the claim, if there is any. This solves the board again.
std::optional<kw::square> first_false(const request& asked, const claim& claimed,
                                      const std::vector<kw::square>& squares, move_count& made);

} // namespace cli
