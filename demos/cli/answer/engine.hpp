// All that the command asks of the library's solvers.
#pragma once

#include "answer/progress.hpp"
#include "answer/value.hpp"
#include "problem/problem.hpp"

namespace cli {

struct wanted_values {
    std::optional<kw::square> square{}; ///< With none, every square is wanted.
    number_type type = number_type::binary64;
    kw::rounding round = kw::rounding::nearest;
};

/// The values alone, with nothing marked.
answer solve(const problem& asked, const wanted_values& wanted, move_count& made);

kw::rational rational_of(const exact_number& number);

// In these two functions, `form` has the type and the rounding of the stored value.

/// Whether the true value meets a claim, if the stored value is enough to tell.
std::optional<bool> holds_as_stored(const problem& asked, const claim& claimed, const wanted_values& form,
                                    const value& stored);

/// Words for what is known of a true value that does not meet a claim. This solves nothing.
std::string known_of(const problem& asked, const claim& claimed, const wanted_values& form, const value& stored);

/// One of these squares whose true value does not meet the claim, if there is any. This solves the board again.
std::optional<kw::square> first_false(const problem& asked, const claim& claimed,
                                      const std::vector<kw::square>& squares, move_count& made);

/// A flag for each square, row by row; or nothing, if finding them is past a limit.
using square_flags = std::optional<std::vector<bool>>;

// A rounded value cannot tell whether a probability is exactly 0 or 1, so each of these solves the board again.
square_flags exact_zeros(const problem& asked, move_count& made);
square_flags exact_ones(const problem& asked, move_count& made);

} // namespace cli
