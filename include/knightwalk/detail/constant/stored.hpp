// Computes a table's values, and refuses a table that would be useless.
#pragma once

#include "evaluate.hpp"
#include "rounded_table.hpp"

namespace knightwalk::detail {

/// Whether every value that depends on the walk is stored as 0. Those are the values on ground and, in a distribution,
/// on goals.
template <class Problem, class Encodings>
[[nodiscard]] constexpr bool ground_is_zero(const Encodings& encodings) noexcept {
    constexpr int32 cells = Problem::job.folded.cells;
    uint32 is_judged[static_cast<size_t>(cells)]{};
    constexpr by_kind judged{.goal = Problem::about == subject::distribution ? 1 : 0, .ground = 1};
    write_by_kind(Problem::land, Problem::job, judged, is_judged);
    int64 index = 0;
    while (index != Encodings::length && (encodings.at[index] == 0 || is_judged[index % cells] == 0)) ++index;
    return index == Encodings::length;
}

/// The error, if any, in a table. Each check runs only if the earlier ones have passed.
template <class Problem, class T, rounding Rounding, int64 Layers>
constexpr error table_failure() noexcept {
    constexpr int32 cells = Problem::job.folded.cells;
    if constexpr (Layers * cells > limits::table_values) {
        return error::past_table_values_limit;
    } else if constexpr (!fits_target(Layers * cells, sizeof(T))) {
        return error::past_table_bytes_limit;
    } else {
        constexpr const auto& answer = rounded_cells<Problem, T, Rounding, 0, cells, Layers>;
        constexpr bool can_lose_all = !value_traits<T>::floating && Rounding != rounding::up;
        if constexpr (!can_lose_all || answer.failure != error::none) { // NOLINT(bugprone-branch-clone)
            return answer.failure;
        } else if constexpr (!ground_is_zero<Problem>(answer.out)) {
            return error::none;
        } else {
            // When values are rounded up to whole numbers, only those that are exactly 0 remain 0.
            constexpr const auto& ceilings =
                rounded_cells<Problem, fixed_point<uint32, 0>, rounding::up, 0, cells, Layers>;
            return ground_is_zero<Problem>(ceilings.out) ? ceilings.failure : error::all_values_round_to_zero;
        }
    }
}

template <class Problem, class T, rounding Rounding, bool Series>
constexpr auto compile_table() noexcept {
    using table_type = rounded_table<Problem, T, Rounding, Series>;
    constexpr int64 layers = layers_in<Problem, Series>;
    if constexpr (Problem::refused) {
        return table_type{{value_traits<T>::one}};
    } else if constexpr (!accepted_type<T>()) { // NOLINT(bugprone-branch-clone): the next test needs this one.
        return compile_table<stand_in<Problem>, T, Rounding, Series>();
    } else if constexpr (constexpr error failure = table_failure<Problem, T, Rounding, layers>();
                         failure != error::none) {
        return compile_table<stand_in<refusal<failure>>, T, Rounding, Series>();
    } else {
        return __builtin_bit_cast(table_type, rounded_cells<Problem, T, Rounding, 0, table_type::cells, layers>.out);
    }
}

/// The one copy in a program. Pass it through reported(), since it may have been refused.
template <class Problem, class T, rounding Rounding, bool Series>
inline constexpr auto stored = compile_table<Problem, T, Rounding, Series>();

} // namespace knightwalk::detail
