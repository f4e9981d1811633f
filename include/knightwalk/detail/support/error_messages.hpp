// The message for each error. The list is a macro because a static_assert takes only a string literal, and the same
// words have to serve there and in message().
#pragma once

// What to try after a refusal for work or memory.
#define KNIGHTWALK_DETAIL_TRY_LESS "; try fewer moves, a narrower type such as q15, or rounding to nearest"
#define KNIGHTWALK_DETAIL_TRY_EXPORT                                                                                   \
    "; try fewer moves, a narrower type such as q15, or the knightwalk command's export (--format c)"
#define KNIGHTWALK_DETAIL_TIE "; exact values take far more, and so does a value that is on a rounding boundary"

// For a constant, the message goes on to name the one suitable type of the same width.
#define KNIGHTWALK_DETAIL_SATURATES                                                                                    \
    "a value is above the largest of this fixed-point type, so it cannot be rounded up; "

#define KNIGHTWALK_DETAIL_ERRORS(X)                                                                                    \
    X(board_too_small, "the board needs at least one row and one column")                                              \
    X(negative_moves, "the number of moves is negative")                                                               \
    X(square_off_board, "the square is off the board (rows and columns count from 0)")                                 \
    X(integer_too_wide, "an integer is too wide: sizes, moves and leaps take 32 bits, fractions 64")                   \
    X(zero_denominator, "the fraction has a zero denominator")                                                         \
    X(moves_past_series, "the number of moves is past the end of the series")                                          \
    X(threshold_out_of_range, "the threshold is outside [0, 1]; for 5%, write 0.05")                                   \
    X(start_blocked, "the start is a blocked square, so no number of moves meets the threshold")                       \
    X(nothing_to_judge, "the claim covers no square: the board has no ground, no square has one of the zone's "        \
                        "letters, or the zone is all walls")                                                           \
    X(zone_of_distribution, "a claim would test each square of this zone, and not their total probability; claim "     \
                            "one square of a distribution at a time, or make the zone a goal and ask reach")           \
    X(text_after_nul, "the picture has more text after a NUL; end it at the NUL, or clear the rest of its buffer")     \
    X(zone_of_other_board, "the map in squares_with is not the same size as the table")                                \
    X(no_leaps, "the walk has no leaps")                                                                               \
    X(weight_below_one, "a leap has a weight below 1")                                                                 \
    X(blocked_square_off_board, "a blocked square is off the board")                                                   \
    X(empty_picture, "the picture has no letters")                                                                     \
    X(letter_without_rule, "a letter in the picture has no rule")                                                      \
    X(letter_not_ascii, "the picture has a character that is not ASCII")                                               \
    X(rows_of_unequal_length, "the rows of the picture are of unequal length")                                         \
    X(field_not_one_letter, "a row of the picture has separators, but not just one letter in each field")              \
    X(square_without_rule, "a square of the map has no rule; add ground(leaps) to cover the other squares")            \
    X(rule_square_off_board, "a rule names a square that is off the board")                                            \
    X(no_goal, "reach needs a map with a goal")                                                                        \
    X(empty_field, "a field between the picture's tabs is empty; give it a letter")                                    \
    X(space_without_rule, "the picture's spaces look like squares; name the space in a rule, or remove them")          \
    X(letter_not_found, "find needs a letter that appears in the picture")                                             \
    X(letter_repeated, "find needs a letter that appears only once in the picture")                                    \
    X(picture_changed,                                                                                                 \
      "the map's picture or size has changed shape since the map was made, or a letter now has no rule")               \
    X(workspace_too_small,                                                                                             \
      "the workspace is too small; size it with workspace_size, or bound_workspace_size for a bound, "                 \
      "for the same walk or map, or for the largest N and K")                                                          \
    X(output_too_small, "the output has fewer elements than the board has squares")                                    \
    X(output_in_workspace, "the output overlaps the workspace; give it memory of its own")                             \
    X(not_precomputed, "no precomputed table has this walk and number of moves")                                       \
    X(all_values_round_to_zero,                                                                                        \
      "every value on ground rounds to 0 in this fixed-point type; use float, round up, or see best_fraction_bits")    \
    X(rounding_up_saturates,                                                                                           \
      KNIGHTWALK_DETAIL_SATURATES "uq7 holds 1 in 8 bits, uq15 in 16, and fixed_point<uint32_t, 31> in 32")            \
    X(moves_do_not_fit, "a number of moves is too large for this fixed-point type")                                    \
    X(value_does_not_fit, "the exact value is outside the range of this type")                                         \
    X(no_value, "the result holds neither a value nor an error")                                                       \
    X(solver_not_started, "the solver has no job; call start first")                                                   \
    X(infinite_moves,                                                                                                  \
      "the walk may never end, so its expected moves are infinite; only float and double can hold infinity")           \
    X(past_leaps_limit, "the walk or map has more than 1024 leaps (limits::leaps)")                                    \
    X(past_weight_sum_limit, "the weights sum to more than 2^30 (limits::weight_sum)")                                 \
    X(past_squares_limit, "the job covers more than 2^26 squares (limits::squares)")                                   \
    X(past_workspace_limit,                                                                                            \
      "the job needs more than 512 MiB of memory (limits::workspace)" KNIGHTWALK_DETAIL_TRY_LESS)                      \
    X(past_work_limit, "the job is too much work (limits::work)" KNIGHTWALK_DETAIL_TRY_LESS)                           \
    X(past_recursion_limit, "memoised recursion takes at most 1000 moves (limits::recursion)")                         \
    X(past_rules_limit, "a map has at most 250 rules (limits::rules)")                                                 \
    X(past_common_sum_limit,                                                                                           \
      "the least common multiple of the rules' sums of weights is more than 2^30 (limits::weight_sum)")                \
    X(past_inflow_limit,                                                                                               \
      "for a map's distribution, the common sum of weights x (ground rules + 1) must be below 2^32 (limits::inflow)")  \
    X(past_picture_limit, "a picture has at most 2^28 characters (limits::picture)")                                   \
    X(past_digits_limit, "a decimal has 0 to 10000 significant digits (limits::decimal_digits)")                       \
    X(past_unbounded_size_limit,                                                                                       \
      "the board is too large for unbounded K (limits::unbounded_size); try a number of moves")                        \
    X(past_unbounded_work_limit, "the board is too much work for unbounded K (limits::unbounded_work); try a number "  \
                                 "of moves, or a narrower type" KNIGHTWALK_DETAIL_TIE)                                 \
    X(past_bound_bits_limit, "for a bound, fraction bits + bits of K + bits of the sum of weights must be "            \
                             "at most 30 (limits::bound_bits)")                                                        \
    X(past_table_unbounded_size_limit, "the table is too large for unbounded K (limits::table_unbounded_size); try "   \
                                       "the knightwalk command's export (--format c)")                                 \
    X(past_table_unbounded_work_limit,                                                                                 \
      "the table is too much work for unbounded K (limits::table_unbounded_work); try a narrower type, or the "        \
      "knightwalk command's export (--format c)" KNIGHTWALK_DETAIL_TIE)                                                \
    X(past_table_squares_limit, "a table has at most 65536 squares (limits::table_squares)")                           \
    X(past_table_leaps_limit, "a table's walk or map has at most 128 leaps (limits::table_leaps)")                     \
    X(past_table_blocked_limit, "a table's walk or map lists at most 4096 squares (limits::table_blocked)")            \
    X(past_table_values_limit, "a series or its dense form has at most 131072 values (limits::table_values)")          \
    X(past_table_state_limit,                                                                                          \
      "the table needs too much of the compiler's memory (limits::table_state)" KNIGHTWALK_DETAIL_TRY_EXPORT)          \
    X(past_table_work_limit, "the table is too much work for the compiler (limits::table_work, "                       \
                             "limits::table_steps)" KNIGHTWALK_DETAIL_TRY_EXPORT)                                      \
    X(past_table_bytes_limit,                                                                                          \
      "the compiler needs an array that is too large for a 16-bit target (limits::table_bytes); try a smaller board, " \
      "a narrower type, or the knightwalk command's export (--format c)")                                              \
    X(past_exact_bits_limit, "an exact constant has at most 8192 bits (limits::exact_bits)")                           \
    X(past_array_picture_limit, "a picture in an array has at most 200000 characters (limits::array_picture) and "     \
                                "4096 rows (limits::array_rows)")                                                      \
    X(past_check_work_limit, "a checked table's squares x leaps x moves is at most 2^23 (limits::check_work), and "    \
                             "the check takes the compiler at most 68000000 steps (limits::table_steps)")
