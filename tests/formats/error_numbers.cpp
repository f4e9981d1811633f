// An error's number may have been logged or sent over a wire, so it never changes. A new error takes a free one.
#include <knightwalk/error.hpp>

#include <initializer_list>

namespace {

using enum knightwalk::error;

constexpr bool numbered_from(int number, std::initializer_list<knightwalk::error> errors) {
    for (const knightwalk::error each : errors) {
        if (static_cast<int>(each) != number) return false;
        ++number;
    }
    return true;
}

static_assert(sizeof(knightwalk::error) == 1);
static_assert(numbered_from(0, {none, board_too_small, negative_moves, square_off_board, integer_too_wide,
                                zero_denominator, moves_past_series, threshold_out_of_range, start_blocked,
                                nothing_to_judge, zone_of_other_board, zone_of_distribution}));
static_assert(numbered_from(13, {text_after_nul}));
static_assert(numbered_from(16, {no_leaps,
                                 weight_below_one,
                                 blocked_square_off_board,
                                 empty_picture,
                                 letter_without_rule,
                                 letter_not_ascii,
                                 rows_of_unequal_length,
                                 field_not_one_letter,
                                 square_without_rule,
                                 rule_square_off_board,
                                 no_goal,
                                 empty_field,
                                 space_without_rule,
                                 letter_not_found,
                                 letter_repeated,
                                 picture_changed,
                                 workspace_too_small,
                                 output_too_small,
                                 not_precomputed,
                                 all_values_round_to_zero,
                                 rounding_up_saturates,
                                 moves_do_not_fit,
                                 value_does_not_fit,
                                 no_value,
                                 solver_not_started,
                                 infinite_moves,
                                 output_in_workspace}));
static_assert(numbered_from(48, {past_leaps_limit, past_weight_sum_limit, past_squares_limit, past_workspace_limit,
                                 past_work_limit, past_recursion_limit, past_rules_limit, past_common_sum_limit,
                                 past_inflow_limit, past_picture_limit, past_digits_limit, past_unbounded_size_limit,
                                 past_unbounded_work_limit, past_bound_bits_limit}));
static_assert(numbered_from(64, {past_table_squares_limit, past_table_leaps_limit, past_table_blocked_limit,
                                 past_table_values_limit, past_table_state_limit, past_table_work_limit,
                                 past_exact_bits_limit, past_check_work_limit, past_array_picture_limit,
                                 past_table_unbounded_size_limit, past_table_unbounded_work_limit,
                                 past_table_bytes_limit}));

} // namespace
