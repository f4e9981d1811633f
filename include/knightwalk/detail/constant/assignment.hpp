// What the compiler must compute for a constant, and which attempts the limits allow.
#pragma once

#include "../rows/terms.hpp"
#include "budget.hpp"
#include "problem.hpp"

namespace knightwalk::detail {

/// The size of an attempt, as the limits measure it.
struct table_size {
    int32 cells = 0;
    int64 terms = 0;
};

/// A cell counts as 24 terms in limits::table_state. That caps the steps in a rescale, as the terms cap those in a
/// move: at most 31,457 cells of three lanes make a rescale of 1,038,081 steps.
[[nodiscard]] constexpr error table_refusal(table_size size, precision kept, int32 moves,
                                            const needs& reader) noexcept {
    if (int64{kept.limb_bits} * kept.limbs > reader.most_bits) return error::past_exact_bits_limit;
    const int64 state = larger(size.terms, int64{size.cells}) + int64{24} * size.cells;
    if (state * kept.lane_pairs() > limits::table_state) return error::past_table_state_limit;
    return size.terms * kept.lane_pairs() * moves > limits::table_work ? error::past_table_work_limit : error::none;
}

/// The size of the first attempt, which is known before any row has been generated. The terms of a board with too many
/// cells are not counted, since that could itself take too many steps.
template <class Problem>
inline constexpr table_size size_of_board{
    Problem::job.folded.cells,
    25 * Problem::job.folded.cells > limits::table_state ? 0 : own_leaps(Problem::land, Problem::job)};

/// The number of moves that an attempt is certain to make before it can stop early. With this, an expensive constant
/// can be refused at once.
template <terrain Land>
[[nodiscard]] constexpr int64 fewest_moves(const Land& land, const move_facts& facts, const needs& reader) noexcept {
    if (!facts.never_rises || reader.exact) return facts.moves;
    if (!Land::uniform || land.blocked().size() != 0 || vanishes(facts, reader)) return 0;
    // If a walker stays in place with probability 1 - e, where e <= 1/2, a value takes more than 1 / 2e moves to halve.
    int64 leaving = land.total_weight;
    for (int32 index = 0; index != land.leap_count; ++index) {
        if (const kind_leap one_leap = land.leap_at(index); one_leap.rows == 0 && one_leap.columns == 0)
            leaving -= one_leap.weight;
    }
    if (leaving == 0 || 2 * leaving > land.total_weight) return 0;
    return smaller<int64>(facts.moves, -reader.min_exponent * (land.total_weight / (2 * leaving)));
}

/// A reader's result for a constant, or the reason why there is none.
template <class Reader, class Out>
struct constant_answer {
    Out out{};
    Reader reader{};
    error failure = error::none;
};

/// The result to compute: an `Out`, filled by `Reader` from these cells after each of the last `Layers` moves.
template <class Problem, class Reader, class Out, int32 Layers, int32 FirstCell = 0,
          int32 EndCell = Problem::job.folded.cells>
struct assignment {
    using problem_type = Problem;
    using reader_type = Reader;
    using out_type = Out;
    using answer = constant_answer<Reader, Out>;

    static constexpr needs wants = Reader{}.wants;
    static constexpr selection wanted{Problem::moves - (Layers - 1), Problem::moves, FirstCell, EndCell};

    /// The error if even the first attempt is past the limits. Check this before instantiating any rows.
    [[nodiscard]] static constexpr error first_refusal() noexcept {
        constexpr const move_facts& facts = Problem::job.facts;
        constexpr table_size size = size_of_board<Problem>;
        const next_attempt first = after({}, facts, size);
        if (first.failure != error::none) return first.failure;
        // A distribution's rows may weigh less than the plan's bound, and a map may have fewer rows than cells.
        if (!Problem::land.uniform || Problem::land.blocked().size() != 0) return error::none;
        const bool is_too_long = fewest_steps(first.kept, facts, size.terms, true) > limits::table_steps;
        return is_too_long ? error::past_table_work_limit : error::none;
    }

    /// The next attempt on these rows, after one with the precision `tried`.
    template <class Rows>
    [[nodiscard]] static constexpr next_attempt after(precision tried) noexcept {
        constexpr table_size whole = size_of_board<Problem>;
        // The limits do not count the extra cells, or the few additional terms that a distribution's rows may have.
        const table_size size{smaller(Rows::facts.cells, whole.cells), smaller(Rows::terms, whole.terms)};
        move_facts facts = Rows::facts;
        // The guard bits depend on the number of stored cells.
        if (tried.limbs == 0) facts.cells = Problem::job.facts.cells;
        next_attempt next = after(tried, facts, size);
        // An odd number of lanes is moved one lane at a time. If that is too much for one evaluation, one more limb
        // makes them pairs, which nearly halves the cost.
        if (next.failure == error::none && costs_of(facts, Rows::terms, next.kept).move > most_steps_at_once)
            ++next.kept.limbs;
        return next;
    }

    /// A lower bound on the steps that an attempt with at least this precision needs to decide every value.
    [[nodiscard]] static constexpr int64 fewest_steps(const precision& kept, const move_facts& facts, int64 terms,
                                                      bool is_first) noexcept {
        const step_costs cost = costs_of(facts, terms, kept);
        const int64 moves = fewest_moves(Problem::land, facts, wants);
        const int64 batches = moves / batch_for(facts.inflow, kept.limb_bits).moves;
        const int32 values = is_first ? EndCell - FirstCell : 1;
        const int64 each_layer = cost.board + int64{values} * cost.value;
        // A denominator keeps the counts from ever converging.
        const int64 each_move = is_power_of_two(facts.total_weight) ? 0 : counted_move(terms, kept);
        return moves * each_move + batches * (cost.batch + cost.rescale) + Layers * each_layer;
    }

private:
    [[nodiscard]] static constexpr next_attempt after(precision tried, const move_facts& facts,
                                                      table_size size) noexcept {
        const int32 moves = larger(moves_as_work(facts, wants), Layers - 1);
        return attempt_after<runner::compiler>(tried, facts, wants, [&](precision kept) {
            const error failure = table_refusal(size, kept, moves, wants);
            const int64 words = larger<int64>(count_words(facts, kept) + 1, Problem::job.facts.cells);
            return failure == error::none && !fits_target(words, sizeof(limb)) ? error::past_table_bytes_limit
                                                                               : failure;
        });
    }
};

} // namespace knightwalk::detail
