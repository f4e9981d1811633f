// Everything that the engine knows about a job, apart from its rows and initial values. Every shortcut in the engine
// depends on one of these facts, so a new kind of board or question only has to state them correctly.
#pragma once

#include "../support/integer.hpp"

namespace knightwalk::detail {

struct move_facts {
    int32 cells = 0;      ///< The number of cells: the board's, followed by the extra cells that belong to no square.
    int32 row_length = 0; ///< The largest number of terms in a row. Every row of a walk has exactly this many.
    int32 moves = 0;      ///< The number of moves to make. It is 0 if a move would change nothing.
    uint32 total_weight = 0; ///< The divisor of each move.
    /// The largest total weight of a row, and so the most by which a move can multiply the largest count.
    uint32 inflow = 0;
    int32 error_gain = 0;          ///< Any number of moves multiplies the largest error by at most 2^error_gain.
    int32 whole_bits = 0;          ///< No value is above 2^whole_bits.
    uint32 halvings = 0;           ///< After the last move, every value is at most 2^-halvings.
    bool never_rises = false;      ///< No move raises the largest value.
    bool zeros_stay = false;       ///< A cell that is 0 stays 0.
    bool has_unit_weights = false; ///< Every term of every row weighs 1, so a move needs no multiplication.
    bool is_distribution = false;  ///< The values sum to at most 1.
};

// Bit flags that describe a cell's initial value, which is 0 or 1.
inline constexpr uint32 starts_at_one = 1;
/// The maximum is the largest possible value: 1 for a probability, or the moves so far for a number of moves.
inline constexpr uint32 starts_below_maximum = 2;
/// The cell's squares end the walk, so its value never changes and can be read without its count.
inline constexpr uint32 keeps_initial_value = 4;

} // namespace knightwalk::detail
