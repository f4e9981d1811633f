// Every way a call can fail. The values never change, so they can be logged or sent over a wire.
#pragma once

#include "detail/support/begin.inc"

#include "detail/support/error_messages.hpp"
#include "detail/support/standard.hpp"

namespace knightwalk {

enum class error : uint8_t {
    none = 0,

    board_too_small = 1,
    negative_moves = 2,
    square_off_board = 3,
    integer_too_wide = 4,
    zero_denominator = 5,
    moves_past_series = 6,
    threshold_out_of_range = 7,
    start_blocked = 8,
    nothing_to_judge = 9,
    zone_of_other_board = 10,
    zone_of_distribution = 11,
    // 12 is retired.
    text_after_nul = 13,

    no_leaps = 16,
    weight_below_one = 17,
    blocked_square_off_board = 18,
    empty_picture = 19,
    letter_without_rule = 20,
    letter_not_ascii = 21,
    rows_of_unequal_length = 22,
    field_not_one_letter = 23,
    square_without_rule = 24,
    rule_square_off_board = 25,
    no_goal = 26,
    empty_field = 27,
    space_without_rule = 28,
    letter_not_found = 29,
    letter_repeated = 30,
    picture_changed = 31,

    workspace_too_small = 32,
    output_too_small = 33,
    not_precomputed = 34,
    all_values_round_to_zero = 35,
    rounding_up_saturates = 36,
    moves_do_not_fit = 37,
    value_does_not_fit = 38,
    no_value = 39,
    solver_not_started = 40,
    infinite_moves = 41,
    output_in_workspace = 42,

    past_leaps_limit = 48,
    past_weight_sum_limit = 49,
    past_squares_limit = 50,
    past_workspace_limit = 51,
    past_work_limit = 52,
    past_recursion_limit = 53,
    past_rules_limit = 54,
    past_common_sum_limit = 55,
    past_inflow_limit = 56,
    past_picture_limit = 57,
    past_digits_limit = 58,
    past_unbounded_size_limit = 59,
    past_unbounded_work_limit = 60,
    past_bound_bits_limit = 61,

    past_table_squares_limit = 64,
    past_table_leaps_limit = 65,
    past_table_blocked_limit = 66,
    past_table_values_limit = 67,
    past_table_state_limit = 68,
    past_table_work_limit = 69,
    past_exact_bits_limit = 70,
    past_check_work_limit = 71,
    past_array_picture_limit = 72,
    past_table_unbounded_size_limit = 73,
    past_table_unbounded_work_limit = 74,
    past_table_bytes_limit = 75,
};

/// One line that names the cause.
[[nodiscard]] constexpr const char* message(error failure) noexcept {
    // Compilers disagree about a default in a switch on an enumeration, but not on a number.
    switch (static_cast<int>(failure)) {
#define KNIGHTWALK_DETAIL_CASE(name, text)                                                                             \
    case static_cast<int>(error::name): return text;
        KNIGHTWALK_DETAIL_ERRORS(KNIGHTWALK_DETAIL_CASE)
#undef KNIGHTWALK_DETAIL_CASE
    default: return failure == error::none ? "no error" : "unknown error";
    }
}

} // namespace knightwalk

#include "detail/support/end.inc"
