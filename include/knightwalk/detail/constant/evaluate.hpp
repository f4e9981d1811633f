// Where a constant's DP runs. Each attempt is a task for a chain, and `evaluate` runs one after another until one
// settles every value.
#pragma once

#include "../round/attempt.hpp"
#include "move.hpp"

namespace knightwalk::detail {

/// The most steps that each kind of work takes; chain.hpp says what a step is. For Clang they are the statements in
/// the loops, where a call adds two. tests/compile/step_costs.sh holds them against both compilers' own counts.
template <int32 Cells, int32 Slots, int32 Lanes, int32 Digits>
struct step_costs {
    /// The bookkeeping in attempt::step, around any piece of work.
    static constexpr int32 piece = 100;
    /// A cell's sum is one statement. GCC takes under 12 operations for each slot, and under 32 for the casts.
    static constexpr int32 move = Cells * (Lanes % 2 == 0 ? Lanes / 2 : Lanes) * (2 + Slots * 3 / 8);
    /// A cell takes 6 statements to be measured, and each of its limbs 4 to be measured and 3 to be shifted.
    static constexpr int32 trim = Cells * (6 + 7 * Lanes);
    /// The estimate takes about 90, and the search for the leading limb 3 for each limb.
    static constexpr int32 value = 100 + 3 * Lanes;
    /// For each digit, a product with a boundary takes 10, and a comparison 15.
    static constexpr int32 long_pass = 100 + 25 * Digits;
};

/// A cell weighs as much as 24 leaps in limits::table_state, which caps a trim, as the leaps cap a move: at most 30,247
/// cells of three lanes make a trim of 816,669 steps. The work is what makes a compile long.
[[nodiscard]] constexpr error table_refusal(const plan& job, precision width, int32 moves) noexcept {
    const int64 size = int64{job.folded.cells} * width.planes();
    if (size * (job.facts.slot_count + 24) > limits::table_state) return error::past_table_state_limit;
    return size * job.facts.slot_count * moves > limits::table_work ? error::past_table_work_limit : error::none;
}

/// What the compiler is to find: `Out`, filled by `Reader` from every cell after each of the last `Layers` moves.
template <class Problem, class Reader, class Out, int32 Layers>
struct goal_of {
    using problem_type = Problem;
    struct answer {
        Out out{};
        Reader reader{};
        error failure = error::none;
    };

    static constexpr selection wanted{Problem::moves - (Layers - 1), Problem::moves, 0, Problem::job.folded.cells};

    [[nodiscard]] static constexpr next_attempt after(precision tried) noexcept {
        constexpr int32 moves = larger(moves_as_work(Problem::job.facts, Reader::wants), Layers - 1);
        return attempt_after(tried, Problem::job.facts, Reader::wants,
                             [](precision width) { return table_refusal(Problem::job, width, moves); });
    }
};

/// The precision is spelled out, since GCC 11 and 12 can confuse template arguments of class type.
template <class Goal, int32 LimbBits, int32 Limbs, bool Shortfall>
struct attempt_task {
    using problem_type = typename Goal::problem_type;
    static constexpr move_facts facts = problem_type::job.facts;
    static constexpr precision width{LimbBits, Limbs, Shortfall};
    static constexpr next_attempt next = Goal::after(width);
    using words_type = block<limb, (count_words(facts, width) + 1) / 2 * 2>;

    struct state {
        attempt<decltype(Goal::answer::reader), problem_type::dyadic> progress{
            facts, width, {}, Goal::wanted, next.failure != error::none};
        words_type words{};
        decltype(Goal::answer::out) out{};
        bool done = false;
    };

    static constexpr state start() noexcept {
        uint32 first[static_cast<size_t>(facts.cells)]{};
        write_first(problem_type::walk, problem_type::job, first);
        state now;
        now.progress.vector.start(unpacked(&now.words.at), first);
        return now;
    }

    static constexpr void resume(state& now) noexcept {
        constexpr step_costs<facts.cells, facts.slot_count, width.lanes(), width.digits()> cost;
        words_type words = now.words; // GCC pays for each member on the way to a store.
        const constant_mover<problem_type, width.lanes(), words_type> mover{words};
        for (int32 spent = 0; spent < ration && !now.done; now.done = now.progress.outcome != verdict::working) {
            const effort work = now.progress.step(unpacked(&words.at), mover, unpacked(&now.out.at),
                                                  ration / cost.move + 1, 3 * ration / cost.value);
            spent += cost.piece + work.moves * cost.move + work.trims * cost.trim + work.values * cost.value +
                     work.long_passes * cost.long_pass;
        }
        now.words = words;
    }
};

/// Makes the attempt after the one that the template arguments describe, and any more that it takes.
template <class Goal, int32 LimbBits = 0, int32 Limbs = 0, bool Shortfall = false>
constexpr typename Goal::answer evaluate() noexcept {
    constexpr next_attempt next = Goal::after({LimbBits, Limbs, Shortfall});
    if constexpr (next.failure != error::none) {
        return {.failure = next.failure};
    } else {
        using last = finished<attempt_task<Goal, next.width.limb_bits, next.width.limbs, next.width.shortfall>>;
        if constexpr (!evaluated<last>) {
            return {}; // The compiler has said why.
        } else if constexpr (last::state.progress.outcome == verdict::in_doubt) {
            return evaluate<Goal, next.width.limb_bits, next.width.limbs, next.width.shortfall>();
        } else {
            return {last::state.out, last::state.progress.reader,
                    last::state.progress.outcome == verdict::too_large ? decltype(Goal::answer::reader)::too_large
                                                                       : error::none};
        }
    }
}

} // namespace knightwalk::detail
