// The type of an exact table: a numerator for each cell, over one denominator.
#pragma once

#include "../../fraction.hpp"
#include "../../result.hpp"
#include "../round/exact_reader.hpp"
#include "cells_of_squares.hpp"
#include "evaluate.hpp"

namespace knightwalk::detail {

template <class Ours, class Theirs>
constexpr bool have_one_exact_table() noexcept;

/// No number has more than `Bits` bits. `Base` is the base of each ratio.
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

    /// An exact table's type determines its values. So the compiler compares the library's own two tables, in a chain.
    template <class Other, int64 OtherBits, uint32 OtherBase>
    [[nodiscard]] friend constexpr bool operator==(const exact_table& /*a*/,
                                                   const exact_table<Other, OtherBits, OtherBase>& /*b*/) noexcept {
        return have_one_exact_table<Problem, Other>();
    }

    [[nodiscard]] constexpr value_type value_at(int32 index) const noexcept {
        return {numbers.at[index], numbers.at[0], Base};
    }
};

/// Whether the target can hold a denominator and a numerator for each cell, of this many bits.
template <class Problem>
[[nodiscard]] constexpr bool fractions_fit_target(int64 bits) noexcept {
    return fits_target((Problem::job.folded.cells + 1) * ((bits + 31) / 32), sizeof(uint64));
}

template <class Problem>
[[nodiscard]] constexpr error exact_refusal() noexcept {
    constexpr int64 bits = exact_bits(Problem::job.facts);
    if (bits > limits::exact_bits) return error::past_exact_bits_limit;
    if (!fractions_fit_target<Problem>(bits)) return error::past_table_bytes_limit;
    return assignment<Problem, exact_reader, char, 1>::first_refusal();
}

template <class Problem>
constexpr auto compile_exact() noexcept {
    if constexpr (constexpr error failure = exact_refusal<Problem>(); failure != error::none) {
        return compile_exact<stand_in<refusal<failure>>>();
    } else {
        constexpr auto answer =
            evaluate<assignment<Problem, exact_reader, decltype(exact_table<Problem>::numbers), 1>>();
        if constexpr (answer.failure != error::none) {
            return compile_exact<stand_in<refusal<answer.failure>>>();
        } else {
            return exact_table<Problem>{answer.out, answer.reader};
        }
    }
}

/// The one copy in a program. Pass it through reported(), since it may have been refused.
template <class Problem>
inline constexpr auto stored_exactly = compile_exact<Problem>();

template <class Ours, class Theirs>
struct exact_comparison_task {
    static constexpr const auto& ours = stored_exactly<Ours>;
    static constexpr const auto& theirs = stored_exactly<Theirs>;
    static constexpr int32 our_digits = ours.numbers.at[0].number().size;
    static constexpr int32 their_digits = theirs.numbers.at[0].number().size;
    /// Two products take 4 steps for each pair of digits, and their comparison 25 for each digit.
    static constexpr int32 pair_steps = 100 + 8 * our_digits * their_digits + 35 * (our_digits + their_digits);
    static constexpr int32 square_steps = 10;

    struct state {
        /// For each of our cells, the last of their cells that was found to be equal, plus 1.
        block<int32, ours.cells> after_equal{};
        int32 next = 0;
        bool are_equal = true;
        bool done = false;
    };

    static constexpr state start() noexcept { return {}; }

    static constexpr void resume(state& now) noexcept {
        for (int32 steps = 0; steps < step_budget && !now.done; steps += square_steps) {
            const int32 our = cells_of_squares<Ours>.at[now.next];
            const int32 their = cells_of_squares<Theirs>.at[now.next];
            if (now.after_equal.at[our] != their + 1) {
                now.are_equal = ours.value_at(1 + our) == theirs.value_at(1 + their);
                now.after_equal.at[our] = their + 1;
                steps += pair_steps;
            }
            ++now.next;
            now.done = !now.are_equal || now.next == ours.rows * ours.columns;
        }
    }
};

template <class Ours, class Theirs>
constexpr bool have_one_exact_table() noexcept {
    if constexpr (lib::is_same_v<Ours, Theirs> || !have_one_shape<Ours, Theirs>) {
        return lib::is_same_v<Ours, Theirs>;
    } else {
        return finished<exact_comparison_task<Ours, Theirs>>::state.are_equal;
    }
}

} // namespace knightwalk::detail
