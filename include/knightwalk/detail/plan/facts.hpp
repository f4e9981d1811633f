// All that the engine knows about a job, beside its transitions and its initial values. Each shortcut in the engine
// rests on one of these facts, so a new kind of board or question has to state them truly, and to do nothing else.
#pragma once

#include "../support/integer.hpp"

namespace knightwalk::detail {

struct move_facts {
    int32 cells = 0;         ///< The board's cells, and then the extra ones that are on no square.
    int32 row_length = 0;    ///< No row has more terms. Every row of a walk has exactly this many.
    int32 moves = 0;         ///< The moves to make, which are none if a move changes nothing.
    uint32 total_weight = 0; ///< Each move divides by this.
    uint32 inflow = 0;       ///< No row's terms weigh more in total, so a move multiplies the largest count by no more.
    int32 error_gain = 0;    ///< However many moves follow, they enlarge the largest error by at most 2^error_gain.
    int32 whole_bits = 0;    ///< No value is above 2^whole_bits.
    uint32 halvings = 0;     ///< After the last move, every value is at most 2^-halvings.
    bool never_rises = false;      ///< No move raises the largest value.
    bool zeros_stay = false;       ///< A cell that is 0 stays 0.
    bool has_unit_weights = false; ///< Every term of every row weighs 1, so a move needs no multiplication.
    bool is_distribution = false;  ///< The values sum to at most 1.
};

// A cell's initial value is 0 or 1, and is given as these bits.
inline constexpr uint32 starts_at_one = 1;
/// The top is the most that a value can be: 1 for a chance, or the moves so far for a count of moves.
inline constexpr uint32 starts_below_maximum = 2;
/// No move changes the value, since the cell's squares end the walk. So it can be read without its count.
inline constexpr uint32 keeps_initial_value = 4;

} // namespace knightwalk::detail
