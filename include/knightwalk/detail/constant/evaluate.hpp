// Where a constant's DP runs. Each attempt is a task for a chain, and `evaluate` runs one after another until every
// value is settled.
#pragma once

#include "../round/rounder.hpp"
#include "assignment.hpp"
#include "parts.hpp"

namespace knightwalk::detail {

/// One attempt on a part of the board, as a task. `Spent` is the steps that earlier attempts have taken. The precision
/// is spelled out, since GCC 11 and 12 can confuse template arguments of class type.
template <class Assignment, class Part, int64 Spent, int32 LimbBits, int32 Limbs, bool HasShortfall>
struct attempt_task {
    using board_problem = typename Assignment::problem_type;
    using reader_type = typename Assignment::reader_type;
    static constexpr move_facts facts = Part::problem_type::job.facts;
    static constexpr precision kept{LimbBits, Limbs, HasShortfall};
    static constexpr bool may_give_up = Part::is_whole && Assignment::after(kept).failure == error::none;
    static constexpr bool has_notes = takes_notes<decltype(board_problem::land), reader_type>;
    static constexpr int32 lane_words = kept.lanes() * facts.cells;
    using total = lib::conditional_t<is_power_of_two(facts.total_weight), power_of_two_total, any_total>;
    using words_type = block<limb, (count_words(facts, kept) + 1) / 2 * 2>;
    using doubts_type = lib::conditional_t<has_notes, note_block<board_problem>, no_notes>;

    struct state {
        attempt<reader_type, total, runner::compiler, has_notes> progress;
        words_type words{};
        typename Assignment::out_type out{};
        doubts_type doubts{};
        step_total budget{Spent};
        bool done = false;
    };

    static constexpr state start() noexcept {
        state now;
        if constexpr (!Part::is_whole) now.out = Part::read_so_far;
        now.progress.wanted = Assignment::wanted;
        now.progress.start(facts, kept, may_give_up, unpacked(&now.words.at), Part::initial_values().at);
        return now;
    }

    static constexpr void resume(state& now) noexcept {
        step_meter meter{costs_of(facts, kept)};
        words_type words = now.words; // GCC pays for each member on the way to a store.
        const constant_mover<typename Part::problem_type, kept.lanes(), words_type> mover{words};
        const lib::conditional_t<has_notes, constant_notes<Part, doubts_type>, no_notes> notes{now.doubts};
        const bool looks = now.budget.is_worth_a_look(meter.cost);
        while (meter.steps < meter.most_steps && now.progress.outcome == verdict::working) {
            now.progress.do_work_unit(facts, unpacked(&words.at), mover, notes, unpacked(&now.out.at), meter);
            if (looks) now.budget.look(meter, unpacked(&words.at), lane_words);
        }
        now.words = words;
        now.budget.charge(meter, counted_move(facts, kept));
        now.done = now.progress.outcome != verdict::working || now.budget.is_used_up();
    }
};

/// Makes the attempt after the one whose precision is given, on this part, and any more that it takes.
template <class Assignment, class Part = whole_part<typename Assignment::problem_type>, int64 Spent = 0,
          int32 LimbBits = 0, int32 Limbs = 0, bool HasShortfall = false>
constexpr typename Assignment::answer evaluate() noexcept {
    constexpr const plan& job = Part::problem_type::job;
    constexpr next_attempt next = Assignment::after({LimbBits, Limbs, HasShortfall}, job);
    constexpr precision kept = next.kept;
    if constexpr (next.failure != error::none) {
        return {.failure = next.failure};
    } else if constexpr (Spent + Assignment::fewest_steps(kept, job) > limits::table_steps) {
        return {.failure = error::past_table_work_limit};
    } else {
        using last = finished<attempt_task<Assignment, Part, Spent, kept.limb_bits, kept.limbs, kept.has_shortfall>>;
        if constexpr (!evaluated<last>) {
            return {}; // The compiler has said why.
        } else if constexpr (last::state.progress.outcome == verdict::working) {
            return {.failure = error::past_table_work_limit};
        } else if constexpr (last::state.progress.outcome == verdict::undecided) {
            using next_part = decltype(part_after<typename Assignment::problem_type, last>());
            constexpr int64 spent = last::state.budget.spent();
            return evaluate<Assignment, next_part, spent, kept.limb_bits, kept.limbs, kept.has_shortfall>();
        } else if constexpr (last::state.progress.outcome == verdict::too_large) {
            return {.failure = Assignment::reader_type::too_large};
        } else {
            return {last::state.out, last::state.progress.reader};
        }
    }
}

template <class Digits>
struct claim_reader;

/// The solver that the compiler runs for a problem, with its readers. unbounded/constant.hpp has the other.
template <class Problem>
struct constant_solver {
    template <class T, rounding Rounding>
    using rounder_type = rounder_for<decltype(Problem::land), T, Rounding>;
    template <class Digits>
    using claim_reader_type = claim_reader<Digits>;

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
