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

// In these two, `form` has the type and the rounding of the stored value.

/// Whether the true value meets a claim, if the stored value is enough to tell.
std::optional<bool> holds_as_stored(const problem& asked, const claim& claimed, const wanted_values& form,
                                    const value& stored);

/// Words for what is known of a true value that does not meet a claim. This solves nothing.
std::string known_of(const problem& asked, const claim& claimed, const wanted_values& form, const value& stored);

/// One of these squares whose true value does not meet the claim, if there is any. This solves the board again.
std::optional<kw::square> first_false(const problem& asked, const claim& claimed,
                                      const std::vector<kw::square>& squares, move_count& made);

/// A board's cells, and which of them each draws on in a move. It has none of the weights.
struct paths {
    /// A cell's first value is given as these bits.
    static constexpr std::uint8_t above_zero = 1;
    static constexpr std::uint8_t below_one = 2;

    std::vector<std::vector<std::uint32_t>> sources; ///< For each slot, this has each cell's source.
    std::vector<std::uint8_t> first_values;
    std::uint8_t first_on_ground = 0;
    std::int32_t moves = 0;
    std::vector<std::int32_t> cells; ///< This has the cell of each square, or -1 where a distribution cannot reach.
};

enum class path_scope : std::uint8_t {
    whole_board,
    distribution,
    start_alone, ///< This is the chance of staying, from the start of the distribution.
};

paths paths_of(const problem& asked, path_scope scope);

} // namespace cli
