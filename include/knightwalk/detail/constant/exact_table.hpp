// The type of an exact table: a numerator for each cell, over one denominator.
#pragma once

#include "../../fraction.hpp"
#include "../../result.hpp"
#include "../round/exact_reader.hpp"
#include "evaluate.hpp"

namespace knightwalk::detail {

/// No number has more than `Bits`, and `Base` is that of each ratio.
template <class Problem, int64 Bits = exact_bits(Problem::job.facts), uint32 Base = Problem::job.facts.total_weight>
struct exact_table {
    using problem_type = Problem;
    using number = fixed_digits<static_cast<int32>(Bits + 31) / 32>;
    using value_type = ratio<number>;

    static constexpr int32 rows = Problem::job.view.rows;
    static constexpr int32 columns = Problem::job.view.columns;
    static constexpr auto moves = Problem::moves;
    static constexpr int32 cells = Problem::job.folded.cells;

    block<number, cells + 1> numbers; ///< The denominator, and then each cell's numerator.
    exact_reader extremes;

    [[nodiscard]] constexpr value_type operator()(argument row, argument column) const noexcept {
        return *try_at(row, column);
    }

    [[nodiscard]] constexpr result<value_type> try_at(argument row, argument column) const noexcept {
        if (!contains(fixed_folding<Problem>{}, {row, column})) return error::square_off_board;
        return value_at(1 + cell_of(fixed_folding<Problem>{}, row.value, column.value));
    }

    [[nodiscard]] constexpr value_type operator()(square at) const noexcept { return *try_at(at); }
    [[nodiscard]] constexpr result<value_type> try_at(square at) const noexcept { return try_at(at.row, at.column); }

    /// Over all squares, blocked ones too.
    [[nodiscard]] constexpr value_type lowest() const noexcept { return value_at(extremes.lowest); }
    [[nodiscard]] constexpr value_type highest() const noexcept { return value_at(extremes.highest); }

    template <class Other, int64 OtherBits, uint32 OtherBase>
    [[nodiscard]] friend constexpr bool operator==(const exact_table& a,
                                                   const exact_table<Other, OtherBits, OtherBase>& b) noexcept {
        return all_cells_agree<Problem, Other>(
            [&](int32 ours, int32 theirs) { return a.value_at(1 + ours) == b.value_at(1 + theirs); });
    }

    [[nodiscard]] constexpr value_type value_at(int32 index) const noexcept {
        return {numbers.at[index], numbers.at[0], Base};
    }
};

template <class Problem>
constexpr auto compile_exact() noexcept {
    constexpr bool too_long = exact_bits(Problem::job.facts) > limits::exact_bits;
    constexpr error failure =
        too_long ? error::past_exact_bits_limit : assignment<Problem, exact_reader, char, 1>::after({}).failure;
    if constexpr (accepted<failure>()) {
        constexpr auto answer =
            evaluate<assignment<Problem, exact_reader, decltype(exact_table<Problem>::numbers), 1>>();
        if constexpr (accepted<answer.failure>()) {
            return exact_table<Problem>{answer.out, answer.reader};
        } else {
            return compile_exact<stand_in<Problem>>();
        }
    } else {
        return compile_exact<stand_in<Problem>>();
    }
}

/// The one copy in a program.
template <class Problem>
inline constexpr auto stored_exactly = compile_exact<Problem>();

} // namespace knightwalk::detail
