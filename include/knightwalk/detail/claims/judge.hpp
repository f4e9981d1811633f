// Judges a claim about a constant, in the two stages that claims/claim.hpp describes.
//
// The verdict depends only on the table's type, because it reads the library's own table of that type. So a copy gets
// the same verdict, even if its bytes have been changed.
#pragma once

#include "../constant/exact_table.hpp"
#include "../constant/stored.hpp"
#include "judged_cells.hpp"
#include "unbounded_reader.hpp"
#include "verdict.hpp"

namespace knightwalk::detail {

/// A claim's threshold. Clang before 18 accepts no floating-point template argument, so such a number is discarded here
/// and reported with the library's own error.
template <class Exact>
struct threshold {
    static constexpr bool is_exact = true;
    Exact value;

    constexpr threshold(Exact given) noexcept : value{given} {}
};

template <floating Float>
struct threshold<Float> {
    static constexpr bool is_exact = false;

    constexpr threshold(Float /*given*/) noexcept {}
};

template <class Given>
threshold(Given) -> threshold<Given>;

template <class Problem, class Digits>
[[nodiscard]] constexpr claim_terms<Digits> terms_for(const ratio<Digits>& value, relation claimed) noexcept {
    claim_terms<Digits> terms{value, claimed};
    if constexpr (Problem::asks == measure::moves) {
        terms.counts_moves = true;
        terms.maximum = no_maximum;
        if constexpr (!is_unbounded_moves<decltype(Problem::moves)>) terms.maximum = Problem::moves;
    }
    return terms;
}

template <class Problem, auto Threshold, relation Claimed>
inline constexpr auto terms_of = terms_for<Problem>(ratio_of(Threshold.value), Claimed);

/// The library's own values for a type of table, in the form that a claim reads them.
template <class Table>
struct own_values;

template <class Problem, class T, rounding Rounding>
struct own_values<rounded_table<Problem, T, Rounding, false>> {
    static constexpr const auto& table = reported(stored<Problem, T, Rounding, false>);
    static constexpr int32 comparison_steps = 5;

    static constexpr bool is_below(int32 a, int32 b) noexcept { return table.encodings[a] < table.encodings[b]; }

    template <class Terms>
    static constexpr judgement judge(const Terms& claim, int32 cell) noexcept {
        return judge_stored<T, Rounding>(claim, table.encodings[cell]);
    }

    template <class Terms>
    static constexpr shown_value shown(const Terms& claim, int32 cell) noexcept {
        return shown_from_stored<T, Rounding>(claim, table.encodings[cell]);
    }
};

template <class Problem, int64 Bits, uint32 Base>
struct own_values<exact_table<Problem, Bits, Base>> {
    static constexpr const auto& table = reported(stored_exactly<Problem>);
    /// A comparison takes up to 25 statements for each digit.
    static constexpr int32 comparison_steps = 25 * static_cast<int32>(Bits / 32 + 2);

    static constexpr bool is_below(int32 a, int32 b) noexcept {
        return compare(table.numbers.at[1 + a].number(), 0, table.numbers.at[1 + b].number(), exactly) == order::below;
    }

    template <class Terms>
    static constexpr judgement judge(const Terms& claim, int32 cell) noexcept {
        return judge_exact(claim, table.value_at(1 + cell));
    }

    template <class Terms>
    static constexpr shown_value shown(const Terms& claim, int32 cell) noexcept {
        return shown_from_exact(claim, table.value_at(1 + cell));
    }
};

/// Finds the first judged cell with the lowest stored value for a lower limit, or the highest for an upper limit. The
/// result is -1 if no cell is judged.
template <class Values, class Cells, bool IsFloor>
struct worst_cell_task {
    static constexpr int32 cell_steps = 20 + Values::comparison_steps;

    struct state {
        int32 cell = Cells::first;
        int32 worst = -1;
        bool done = false;
    };

    static constexpr state start() noexcept { return {}; }

    static constexpr void resume(state& now) noexcept {
        for (int32 steps = 0; steps < step_budget && now.cell != Cells::end; steps += cell_steps) {
            if (Cells::has(now.cell) && (now.worst < 0 || is_worse(now.cell, now.worst))) now.worst = now.cell;
            ++now.cell;
        }
        now.done = now.cell == Cells::end;
    }

    static constexpr bool is_worse(int32 a, int32 b) noexcept {
        return IsFloor ? Values::is_below(a, b) : Values::is_below(b, a);
    }
};

template <class Values, class Cells, bool IsFloor>
constexpr int32 worst_cell() noexcept {
    if constexpr (Cells::end - Cells::first == 1) {
        return Cells::has(Cells::first) ? Cells::first : -1;
    } else {
        return finished<worst_cell_task<Values, Cells, IsFloor>>::state.worst;
    }
}

/// If a claim is open at the worst cell, it is open exactly at the cells with the same stored value. It holds at all
/// the others.
template <class Values, class Cells, int32 Worst>
inline constexpr auto open_cells = [] {
    block<uint32, Cells::end - Cells::first> is_open{};
    for (int32 cell = Cells::first; cell != Cells::end; ++cell)
        is_open.at[cell - Cells::first] =
            Values::table.encodings[cell] == Values::table.encodings[Worst] && Cells::has(cell);
    return is_open;
}();

/// A constant's reader is default-constructed, so this one carries its arguments in its type.
template <class Reader, const auto& Claim, const auto& IsOpen>
struct reader_of_claim : Reader {
    constexpr reader_of_claim() noexcept : Reader{{&Claim, IsOpen.at, static_cast<int32>(IsOpen.length)}} {}
};

struct finding {
    int32 failed_cell = -1;
    error failure = error::none; ///< Why the claim could not be judged.
};

template <class Problem, class Values, class Cells, const auto& Claim>
constexpr finding find_failure() noexcept {
    constexpr int32 worst = worst_cell<Values, Cells, is_floor(Claim.claimed)>();
    if constexpr (worst < 0) {
        return {.failure = error::nothing_to_judge};
    } else if constexpr (constexpr judgement as_stored = Values::judge(Claim, worst); as_stored != judgement::open) {
        return {as_stored == judgement::fails ? worst : -1};
    } else {
        using solver = constant_solver<Problem>;
        using digits = decltype(Claim.threshold.numerator);
        using plain_reader = lib::conditional_t<is_unbounded_moves<decltype(Problem::moves)>,
                                                unbounded_claim_reader<digits>, claim_reader<digits>>;
        using reader = reader_of_claim<plain_reader, Claim, open_cells<Values, Cells, worst>>;
        constexpr auto answer = solver::template read<reader, block<char, 1>, Cells::first, Cells::end>();
        constexpr int32 index = answer.reader.claim.failed;
        return {index < 0 ? -1 : Cells::first + index, answer.failure};
    }
}

template <class Problem, class Values, class Cells, const auto& Claim>
constexpr auto verdict_on() noexcept {
    if constexpr (!accepted<(Claim.failure() != error::none ? Claim.failure() : Cells::failure)>()) {
        return where::nowhere_false{};
    } else {
        constexpr finding found = find_failure<Problem, Values, Cells, Claim>();
        if constexpr (!accepted<found.failure>() || found.failed_cell < 0) {
            return where::nowhere_false{};
        } else {
            constexpr square at = Cells::square_of(found.failed_cell);
            using value = decltype(type_for_value<Values, Claim, found.failed_cell>());
            return where::false_at<where::row<at.row>, where::column<at.column>, value>{};
        }
    }
}

/// Returns a where::false_at or a where::nowhere_false. It also returns the latter after reporting an error.
template <const auto& Table, auto Threshold, auto Where, relation Claimed>
constexpr auto judge() noexcept {
    using table_type = lib::remove_cvref_t<decltype(Table)>;
    using problem_type = typename table_type::problem_type;
    constexpr bool has_one_board = requires { Table(0, 0); };
    static_assert(has_one_board, "knightwalk: a claim is about a table or a distribution, not a series");
    static_assert(Threshold.is_exact, "knightwalk: a threshold is exact, and a floating-point number is not; write "
                                      "0.01_prob, from knightwalk::literals");
    if constexpr (!has_one_board || !Threshold.is_exact || problem_type::refused) { // NOLINT(bugprone-branch-clone)
        return where::nowhere_false{};
    } else if constexpr (lib::remove_cvref_t<decltype(own_values<table_type>::table)>::problem_type::refused) {
        return where::nowhere_false{};
    } else {
        using cells = decltype(judged_cells_for<problem_type, Where>());
        return verdict_on<problem_type, own_values<table_type>, cells, terms_of<problem_type, Threshold, Claimed>>();
    }
}

} // namespace knightwalk::detail
