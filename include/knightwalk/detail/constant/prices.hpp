// What work costs the compiler, so that a constant which would take more than about a minute or 2 GB is refused.
//
// limits::table_work counts only the terms of moves. On a small board most of the cost is elsewhere: in each batch,
// each trim and each value. The prices here count those too. GCC runs out of memory first, since it frees none until a
// constant is finished, so its prices are bytes. Clang's memory hardly grows, so its prices are nanoseconds.
//
// The prices were fitted to measured constants, so that the charge is as near to the cost as it can be while a constant
// that is refused really is too dear. tests/README.md says how near that is.
#pragma once

#include "../support/integer.hpp"

namespace knightwalk::detail {

struct price_list {
    int64 budget = 0;               ///< This is what one constant may cost, with all of its attempts.
    bool depends_on_counts = false; ///< See census.hpp.

    // These are for a move. An operand is one lane, or a pair of them.
    int64 cell = 0;          ///< This is for each cell of each operand.
    int64 expanded_term = 0; ///< This and the next are for each transition of each operand, in the move's two forms.
    int64 looped_term = 0;
    int64 pair_product = 0; ///< This is added where a term multiplies a pair that is not 0.
    int64 fresh_limb = 0;   ///< This and the next are for each sum or product that is a new number.
    int64 fresh_pair = 0;

    int64 batch = 0; ///< This has the bookkeeping around a batch of moves and its trim.
    int64 trimmed_word = 0;
    int64 fresh_trimmed_word = 0;
    int64 digit = 0; ///< This is for each digit in a pass over the denominator or a whole count.
    int64 reciprocal = 0;
    int64 value = 0;
    int64 saved_word = 0;    ///< This is for each count and each value in a checkpoint.
    int64 textbook_pass = 0; ///< This is for each leap in each move of check_table.
};

#if defined(__clang__)
inline constexpr price_list prices{.budget = 70'000'000'000,
                                   .cell = 1200,
                                   .expanded_term = 850,
                                   .looped_term = 1680,
                                   .batch = 136'000,
                                   .trimmed_word = 7500,
                                   .digit = 30'000,
                                   .reciprocal = 470'000,
                                   .value = 102'000,
                                   .textbook_pass = 90'000};
#elif defined(__SIZEOF_INT128__)
inline constexpr price_list prices{.budget = 2'200'000'000,
                                   .depends_on_counts = true,
                                   .cell = 56,
                                   .looped_term = 2,
                                   .pair_product = 5,
                                   .fresh_limb = 43,
                                   .fresh_pair = 43,
                                   .batch = 7100,
                                   .trimmed_word = 112,
                                   .fresh_trimmed_word = 390,
                                   .digit = 1360,
                                   .reciprocal = 18'400,
                                   .value = 3900,
                                   .saved_word = 21,
                                   .textbook_pass = 1500};
#else // A pair is a complex number here, as move.hpp says.
inline constexpr price_list prices{.budget = 2'200'000'000,
                                   .depends_on_counts = true,
                                   .cell = 31,
                                   .looped_term = 18,
                                   .pair_product = 84,
                                   .fresh_limb = 46,
                                   .fresh_pair = 92,
                                   .batch = 8450,
                                   .trimmed_word = 149,
                                   .fresh_trimmed_word = 192,
                                   .digit = 1160,
                                   .reciprocal = 18'500,
                                   .value = 3550,
                                   .saved_word = 21,
                                   .textbook_pass = 1500};
#endif

} // namespace knightwalk::detail
