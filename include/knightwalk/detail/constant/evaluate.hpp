// Where a constant's DP runs. Each attempt is a task for a chain, and `evaluate` runs one after another until one
// settles every value.
#pragma once

#include "../round/rounder.hpp"
#include "meter.hpp"
#include "move.hpp"

namespace knightwalk::detail {

/// A cell weighs as much as 24 leaps in limits::table_state, which caps a trim, as the leaps cap a move: at most 31,457
/// cells of three lanes make a trim of 1,038,081 steps.
[[nodiscard]] constexpr error table_refusal(const plan& job, precision kept, int32 moves,
                                            const needs& reader) noexcept {
    if (int64{kept.limb_bits} * kept.limbs > reader.most_bits) return error::past_exact_bits_limit;
    const int64 size = int64{job.folded.cells} * kept.planes();
    if (size * (job.facts.slot_count + 24) > limits::table_state) return error::past_table_state_limit;
    return size * job.facts.slot_count * moves > limits::table_work ? error::past_table_work_limit : error::none;
}

/// The moves that an attempt is sure to make before it can stop early. It lets a dear constant be refused at once.
template <terrain Land>
[[nodiscard]] constexpr int64 fewest_moves(const Land& land, const move_facts& facts, const needs& reader) noexcept {
    if (!facts.never_rises || reader.exact) return facts.moves;
    if (!Land::uniform || land.blocked().size() != 0 || vanishes(facts, reader)) return 0;
    // If a walk stays put in all but a share e <= 1/2 of its moves, a value takes over 1 / 2e moves to halve.
    int64 leaving = land.total_weight;
    for (int32 index = 0; index != land.leap_count; ++index) {
        if (const kind_leap one_leap = land.leap_at(index); one_leap.rows == 0 && one_leap.columns == 0)
            leaving -= one_leap.weight;
    }
    if (leaving == 0 || 2 * leaving > land.total_weight) return 0;
    return smaller<int64>(facts.moves, -reader.min_exponent * (land.total_weight / (2 * leaving)));
}

/// What a reader has found for a constant, or why it could not.
template <class Reader, class Out>
struct constant_answer {
    Out out{};
    Reader reader{};
    error failure = error::none;
};

/// What the compiler is to find: `Out`, filled by `Reader` from these cells after each of the last `Layers` moves.
template <class Problem, class Reader, class Out, int32 Layers, int32 FirstCell = 0,
          int32 EndCell = Problem::job.folded.cells>
struct assignment {
    using problem_type = Problem;
    using answer = constant_answer<Reader, Out>;

    static constexpr needs wants = Reader{}.wants;
    static constexpr selection wanted{Problem::moves - (Layers - 1), Problem::moves, FirstCell, EndCell};

    [[nodiscard]] static constexpr next_attempt after(precision tried) noexcept {
        constexpr int32 moves = larger(moves_as_work(Problem::job.facts, wants), Layers - 1);
        return attempt_after<runner::compiler>(tried, Problem::job.facts, wants, [](precision kept) {
            return table_refusal(Problem::job, kept, moves, wants);
        });
    }

    /// No attempt that has at least this precision can settle every value in fewer steps.
    [[nodiscard]] static constexpr int64 fewest_steps(const precision& kept) noexcept {
        const step_costs cost = costs_of(Problem::job.facts, kept);
        const int64 moves = fewest_moves(Problem::land, Problem::job.facts, wants);
        const int64 batches = moves / batch_for(Problem::job.facts.inflow, kept.limb_bits).moves;
        const int64 each_layer = cost.board + int64{EndCell - FirstCell} * cost.value;
        // A denominator keeps the counts from ever settling.
        const int64 each_move =
            is_power_of_two(Problem::job.facts.total_weight) ? 0 : counted_move(Problem::job.facts, kept);
        return moves * each_move + batches * (cost.batch + cost.trim) + Layers * each_layer;
    }
};

/// One attempt, as a task. `Spent` is the steps that earlier attempts have taken. The precision is spelled out, since
/// GCC 11 and 12 can confuse template arguments of class type.
template <class Assignment, int64 Spent, int32 LimbBits, int32 Limbs, bool HasShortfall>
struct attempt_task {
    using problem_type = typename Assignment::problem_type;
    static constexpr move_facts facts = problem_type::job.facts;
    static constexpr precision kept{LimbBits, Limbs, HasShortfall};
    static constexpr bool is_last = Assignment::after(kept).failure != error::none;
    using total = lib::conditional_t<is_power_of_two(facts.total_weight), power_of_two_total, any_total>;
    using words_type = block<limb, (count_words(facts, kept) + 1) / 2 * 2>;

    struct state {
        attempt<decltype(Assignment::answer::reader), total, runner::compiler> progress;
        words_type words{};
        decltype(Assignment::answer::out) out{};
        settling_watch watch;
        int64 spent = Spent;
        bool done = false;
    };

    static constexpr state start() noexcept {
        uint32 first[static_cast<size_t>(facts.cells)]{};
        write_first_values<direction_of(problem_type::about)>(problem_type::land, problem_type::job, first);
        state now;
        now.progress.wanted = Assignment::wanted;
        now.progress.start(facts, kept, !is_last, unpacked(&now.words.at), first);
        return now;
    }

    static constexpr void resume(state& now) noexcept {
        step_meter meter{costs_of(facts, kept)};
        words_type words = now.words; // GCC pays for each member on the way to a store.
        const constant_mover<problem_type, kept.lanes(), words_type> mover{words};
        // A look takes a pass, so it is left out while the limit is far off, and where a trim leaves no steps for it.
        bool wants_a_look = now.spent > limits::table_steps / 8 && meter.cost.trim < ration;
        while (meter.steps < meter.most_steps && now.progress.outcome == verdict::working) {
            now.progress.do_piece(facts, unpacked(&words.at), mover, unpacked(&now.out.at), meter);
            if (wants_a_look && meter.has_trimmed) {
                now.watch.look(unpacked(&words.at), kept.lanes() * facts.cells);
                wants_a_look = false;
            }
        }
        now.words = words;
        now.spent += meter.steps - meter.moves_made * meter.cost.move;
        if (!now.watch.has_settled) now.spent += meter.moves_made * counted_move(facts, kept);
        now.done = now.progress.outcome != verdict::working || now.spent > limits::table_steps;
    }
};

/// Makes the attempt after the one that the template arguments describe, and any more that it takes.
template <class Assignment, int64 Spent = 0, int32 LimbBits = 0, int32 Limbs = 0, bool HasShortfall = false>
constexpr typename Assignment::answer evaluate() noexcept {
    constexpr next_attempt next = Assignment::after({LimbBits, Limbs, HasShortfall});
    constexpr precision kept = next.kept;
    if constexpr (next.failure != error::none) {
        return {.failure = next.failure};
    } else if constexpr (Spent + Assignment::fewest_steps(kept) > limits::table_steps) {
        return {.failure = error::past_table_work_limit};
    } else {
        using last = finished<attempt_task<Assignment, Spent, kept.limb_bits, kept.limbs, kept.has_shortfall>>;
        if constexpr (!evaluated<last>) {
            return {}; // The compiler has said why.
        } else if constexpr (last::state.progress.outcome == verdict::working) {
            return {.failure = error::past_table_work_limit};
        } else if constexpr (last::state.progress.outcome == verdict::in_doubt) {
            return evaluate<Assignment, last::state.spent, kept.limb_bits, kept.limbs, kept.has_shortfall>();
        } else if constexpr (last::state.progress.outcome == verdict::too_large) {
            return {.failure = decltype(Assignment::answer::reader)::too_large};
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
