// What the compiler is to find for a constant, and which attempts the limits allow it.
#pragma once

#include "budget.hpp"
#include "problem.hpp"

namespace knightwalk::detail {

/// A cell weighs as much as 24 leaps in limits::table_state, which caps a rescale, as the leaps cap a move: at most
/// 31,457 cells of three lanes make a rescale of 1,038,081 steps.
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
    using reader_type = Reader;
    using out_type = Out;
    using answer = constant_answer<Reader, Out>;

    static constexpr needs wants = Reader{}.wants;
    static constexpr selection wanted{Problem::moves - (Layers - 1), Problem::moves, FirstCell, EndCell};

    /// Here and below, `job` is the plan of the problem, or of a pocket of it.
    [[nodiscard]] static constexpr next_attempt after(precision tried, const plan& job = Problem::job) noexcept {
        const int32 moves = larger(moves_as_work(job.facts, wants), Layers - 1);
        return attempt_after<runner::compiler>(tried, job.facts, wants,
                                               [&](precision kept) { return table_refusal(job, kept, moves, wants); });
    }

    /// No attempt that has at least this precision can settle every value in fewer steps.
    [[nodiscard]] static constexpr int64 fewest_steps(const precision& kept, const plan& job) noexcept {
        const step_costs cost = costs_of(job.facts, kept);
        const int64 moves = fewest_moves(Problem::land, job.facts, wants);
        const int64 batches = moves / batch_for(job.facts.inflow, kept.limb_bits).moves;
        const int32 values = job.facts.cells == Problem::job.facts.cells ? EndCell - FirstCell : 1;
        const int64 each_layer = cost.board + int64{values} * cost.value;
        // A denominator keeps the counts from ever settling.
        const int64 each_move = is_power_of_two(job.facts.total_weight) ? 0 : counted_move(job.facts, kept);
        return moves * each_move + batches * (cost.batch + cost.rescale) + Layers * each_layer;
    }
};

} // namespace knightwalk::detail
