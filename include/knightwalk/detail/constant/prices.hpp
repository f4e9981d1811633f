// What work costs the compiler, so that a constant which would take more than about a minute or 2 GB is refused.
//
// limits::table_work counts only the terms of moves. On a small board most of the cost is elsewhere: in each batch,
// each trim and each value. The prices here count those too. GCC runs out of memory first, since it frees none until a
// constant is finished, so its prices are bytes. Clang's memory hardly grows, so its prices are nanoseconds.
//
// Each price is a floor: they were fitted to 40 constants so as to come close to the measured cost and not above it.
// So a constant that is refused really is too dear. tests/README.md says how far below the cost they can be.
#pragma once

#include "../support/integer.hpp"

namespace knightwalk::detail {

struct price_list {
    int64 budget;        ///< This is what one constant may cost, with all of its attempts.
    int64 batch;         ///< This has the bookkeeping around a batch of moves and its trim.
    int64 operand;       ///< This is for each lane or pair of lanes in each move.
    int64 expanded_term; ///< This and the next are for each transition of each operand, in the move's two forms.
    int64 looped_term;
    int64 trimmed_word;
    int64 digit; ///< This is for each digit in a pass over the denominator or a whole count.
    int64 reciprocal;
    int64 value;
    int64 textbook_pass; ///< This is for each leap in each move of check_table.
};

#ifdef __clang__
inline constexpr price_list prices{.budget = 70'000'000'000,
                                   .batch = 100'000,
                                   .operand = 19'000,
                                   .expanded_term = 700,
                                   .looped_term = 2400,
                                   .trimmed_word = 8800,
                                   .digit = 42'000,
                                   .reciprocal = 740'000,
                                   .value = 135'000,
                                   .textbook_pass = 90'000};
#else
inline constexpr price_list prices{.budget = 2'100'000'000,
                                   .batch = 8700,
                                   .operand = 13,
                                   .expanded_term = 18,
                                   .looped_term = 0,
                                   .trimmed_word = 140,
                                   .digit = 1100,
                                   .reciprocal = 18'900,
                                   .value = 4100,
                                   .textbook_pass = 1500};
#endif

} // namespace knightwalk::detail
