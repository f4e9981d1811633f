// Runs a constant's DP. Each attempt is a task for a chain, and `evaluate` runs attempts until every value is decided.
#pragma once

#include "../round/rounder.hpp"
#include "assignment.hpp"
#include "giving_up.hpp"
#include "move.hpp"
#include "search.hpp"

namespace knightwalk::detail {

/// Replaces the last checkpoint of an earlier attempt, if no attempt has yet read every cell.
struct nothing_read {};

/// The notes of attempt/noted_reading.hpp. They are a separate constant so that no checkpoint copies them; only the
/// marks are in the state. `Earlier` has the marks of the last attempt that read every cell.
template <class Rows, class Earlier, class Marks>
struct constant_notes {
    static constexpr bool has_marks = true;

    Marks& marks;

    static constexpr void prepare() noexcept {}

    [[nodiscard]] static constexpr uint32 of(int32 cell) noexcept {
        if constexpr (!lib::is_same_v<Earlier, nothing_read>) {
            if (Earlier::state.marks.at[cell] == 0) return note::decided;
        }
        if constexpr (Rows::is_renumbered) {
            return static_cast<uint32>(Rows::notes.at[cell]);
        } else {
            return static_cast<uint32>(cell) << note::row_shift;
        }
    }

    [[nodiscard]] constexpr bool mark_undecided(int32 cell) const noexcept {
        const bool is_new = marks.at[cell] == 0;
        marks.at[cell] = note::undecided;
        return is_new;
    }
};

/// One attempt on a set of rows, as a task. `Spent` is the steps that earlier attempts have taken. The precision is
/// passed as separate integers, since GCC 11 and 12 can confuse template arguments of class type.
template <class Assignment, class Rows, class Earlier, int64 Spent, int32 LimbBits, int32 Limbs, bool HasShortfall>
struct attempt_task {
    using board_problem = typename Assignment::problem_type;
    using reader_type = typename Assignment::reader_type;
    static constexpr move_facts facts = Rows::facts;
    static constexpr precision kept{LimbBits, Limbs, HasShortfall};
    static constexpr bool may_give_up =
        lib::is_same_v<Rows, all_rows<board_problem>> && Assignment::template after<Rows>(kept).failure == error::none;
    static constexpr bool has_notes = takes_notes<decltype(board_problem::land), reader_type>;
    static constexpr int32 lane_words = kept.lanes() * facts.cells;
    using total = lib::conditional_t<is_power_of_two(facts.total_weight), power_of_two_total, any_total>;
    using words_type = block<limb, (count_words(facts, kept) + 1) / 2 * 2>;
    using marks_type = lib::conditional_t<has_notes, block<uint32, board_problem::job.facts.cells>, no_notes>;
    using notes_type = lib::conditional_t<has_notes, constant_notes<Rows, Earlier, marks_type>, no_notes>;

    struct state {
        attempt<reader_type, total, runner::compiler, has_notes> progress;
        words_type words{};
        typename Assignment::out_type out{};
        marks_type marks{};
        step_total budget{Spent};
        bool done = false;
    };

    static constexpr state start() noexcept {
        state now;
        if constexpr (!lib::is_same_v<Earlier, nothing_read>) now.out = Earlier::state.out;
        now.progress.wanted = Assignment::wanted;
        now.progress.start(facts, kept, unpacked(&now.words.at), Rows::initial_values().at);
        return now;
    }

    static constexpr void resume(state& now) noexcept {
        step_meter meter{costs_of(facts, Rows::terms, kept)};
        // Work on a local copy, because GCC's cost for a store grows with the depth of the member.
        words_type words = now.words;
        const constant_mover<Rows, kept.lanes(), words_type> mover{words};
        const notes_type notes{now.marks};
        const bool checks = now.budget.should_check_convergence(meter.cost);
        while (meter.has_room(now.progress.is_reading()) && now.progress.outcome == verdict::working) {
            now.progress.do_work_unit(facts, unpacked(&words.at), mover, notes, unpacked(&now.out.at), meter);
            if (checks) now.budget.check_convergence(meter, unpacked(&words.at), lane_words);
            if (may_give_up && should_give_up(now.progress, words.at, notes)) now.progress.outcome = verdict::undecided;
        }
        now.words = words;
        now.budget.charge(meter, counted_move(Rows::terms, kept));
        now.done = now.progress.outcome != verdict::working || now.budget.is_used_up();
    }
};

/// Makes the attempt that follows the one with the given precision, on these rows, and any further attempts that are
/// needed.
template <class Assignment, class Rows, class Earlier = nothing_read, int64 Spent = 0, int32 LimbBits = 0,
          int32 Limbs = 0, bool HasShortfall = false>
constexpr typename Assignment::answer attempt_from() noexcept {
    constexpr next_attempt next = Assignment::template after<Rows>({LimbBits, Limbs, HasShortfall});
    constexpr precision kept = next.kept;
    constexpr bool reads_all = lib::is_same_v<Earlier, nothing_read>;
    if constexpr (next.failure != error::none) {
        return {.failure = next.failure};
    } else if constexpr (Spent + Assignment::fewest_steps(kept, Rows::facts, Rows::terms, reads_all) >
                         limits::table_steps) {
        return {.failure = error::past_table_work_limit};
    } else {
        using last =
            finished<attempt_task<Assignment, Rows, Earlier, Spent, kept.limb_bits, kept.limbs, kept.has_shortfall>>;
        if constexpr (!evaluated<last>) {
            return {}; // The compiler has already reported the cause.
        } else if constexpr (last::state.progress.outcome == verdict::working) {
            return {.failure = error::past_table_work_limit};
        } else if constexpr (last::state.progress.noted.is_complete) {
            using next_rows = decltype(rows_after<typename Assignment::problem_type, last>());
            constexpr int64 spent = last::state.budget.spent();
            return attempt_from<Assignment, next_rows, last, spent, kept.limb_bits, kept.limbs, kept.has_shortfall>();
        } else if constexpr (last::state.progress.outcome == verdict::undecided) {
            constexpr int64 spent = last::state.budget.spent();
            return attempt_from<Assignment, Rows, Earlier, spent, kept.limb_bits, kept.limbs, kept.has_shortfall>();
        } else if constexpr (last::state.progress.outcome == verdict::too_large) {
            return {.failure = Assignment::reader_type::too_large};
        } else {
            return {last::state.out, last::state.progress.reader};
        }
    }
}

template <class Assignment>
constexpr typename Assignment::answer evaluate() noexcept {
    if constexpr (constexpr error failure = Assignment::first_refusal(); failure != error::none) {
        return {.failure = failure};
    } else {
        return attempt_from<Assignment, all_rows<typename Assignment::problem_type>>();
    }
}

/// The solver that the compiler runs for a problem, with its readers. unbounded/constant.hpp specialises it for
/// unbounded K.
template <class Problem>
struct constant_solver {
    template <class T, rounding Rounding>
    using rounder_type = rounder_for<decltype(Problem::land), T, Rounding>;

    template <class Reader, class Out, int32 FirstCell, int32 EndCell, int32 Layers = 1>
    static constexpr constant_answer<Reader, Out> read() noexcept {
        return evaluate<assignment<Problem, Reader, Out, Layers, FirstCell, EndCell>>();
    }
};

/// The encodings of some cells, after each of the last `Layers` moves.
template <class Problem, class T, rounding Rounding, int32 FirstCell, int32 EndCell, int32 Layers = 1>
inline constexpr auto rounded_cells =
    constant_solver<Problem>::template read<typename constant_solver<Problem>::template rounder_type<T, Rounding>,
                                            block<typename value_traits<T>::encoding, Layers*(EndCell - FirstCell)>,
                                            FirstCell, EndCell, Layers>();

} // namespace knightwalk::detail
