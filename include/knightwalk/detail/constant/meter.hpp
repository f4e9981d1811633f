// Counts the steps that an attempt takes in one checkpoint, so that it can stop in time.
#pragma once

#include "../attempt/attempt.hpp"
#include "chain.hpp"

namespace knightwalk::detail {

/// Upper bounds on the steps that each kind of work takes; chain.hpp defines a step. For Clang they are the statements
/// in the loops, where a call adds two. tests/compile/step_costs.sh checks them against both compilers' own counts.
struct step_costs {
    int32 batch = 0; ///< The overhead of a batch, apart from its moves.
    int32 move = 0;
    int32 rescale = 0;
    int32 board = 0;
    int32 value = 0;
    int32 long_pass = 0;
};

/// The bookkeeping that attempt::do_work_unit adds to any work unit.
inline constexpr int32 work_unit_steps = 100;

[[nodiscard]] constexpr step_costs costs_of(const move_facts& facts, int64 terms, const precision& kept) noexcept {
    step_costs cost;
    // For each digit, a product with a boundary takes 13, and a comparison 15.
    cost.long_pass = 100 + 28 * kept.digits();
    // Each batch makes a pass over the denominator.
    cost.batch = work_unit_steps + cost.long_pass;
    // For each lane or pair, a row takes two statements and a term under 24 of GCC's operations.
    cost.move = (kept.lanes() / kept.stride<runner::compiler>()) * static_cast<int32>(2 * facts.cells + terms * 3 / 4);
    // Measuring a cell takes 12 statements, plus 3 for each limb. Shifting takes 6 for each limb except one.
    cost.rescale = work_unit_steps + facts.cells * (6 + 9 * kept.lanes());
    // Preparing a board for reading propagates the carries and inverts the denominator.
    cost.board = cost.rescale + 3 * cost.long_pass;
    // The estimate takes about 90, and the search for the leading limb 3 for each limb.
    cost.value = 100 + 3 * kept.lanes();
    return cost;
}

/// The meter for one checkpoint.
struct step_meter {
    step_costs cost;
    int32 most_moves = step_budget / cost.move + 1;
    int32 most_values = 3 * step_budget / cost.value;
    int32 steps = 0;
    int32 moves_made = 0;
    bool has_rescaled = false;

    /// Whether this checkpoint can take another work unit. A move or a rescale may need nearly a whole evaluation,
    /// but a work unit that reads values never does.
    [[nodiscard]] constexpr bool has_room(bool is_reading) const noexcept {
        if (steps == 0) return true; // Every checkpoint must make progress, or the chain would never end.
        return steps < step_budget && (is_reading || steps + larger(cost.rescale, cost.move) <= most_steps_at_once);
    }

    static constexpr void add_setup() noexcept {}
    constexpr void add_moves(int32 moves) noexcept {
        steps += cost.batch + moves * cost.move;
        moves_made += moves;
    }
    constexpr void add_rescale() noexcept {
        steps += cost.rescale;
        has_rescaled = true;
    }
    constexpr void add_board() noexcept { steps += cost.board; }
    constexpr void add_values(int32 values, int32 long_passes) noexcept {
        steps += work_unit_steps + values * cost.value + long_passes * cost.long_pass;
    }
};

} // namespace knightwalk::detail
