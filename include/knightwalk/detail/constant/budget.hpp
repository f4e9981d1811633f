// What a constant has spent toward limits::table_steps.
//
// That limit is there to bound GCC's memory, of which it frees none until a constant is finished. Outside the moves a
// step takes up to about 50 bytes. In a move each term makes new numbers, of up to 240 bytes in all, so here a term
// counts as 4 steps. But once the counts have settled GCC remembers each move, which then takes no memory and counts as
// none.
#pragma once

#include "../../limits.hpp"
#include "meter.hpp"

namespace knightwalk::detail {

inline constexpr int32 term_steps = 4;

[[nodiscard]] constexpr int64 counted_move(int64 terms, const precision& kept) noexcept {
    return terms * (kept.lanes() / kept.stride<runner::compiler>()) * term_steps;
}

class step_total {
public:
    /// Earlier attempts have spent so many.
    constexpr explicit step_total(int64 spent) noexcept : spent_{spent} {}

    [[nodiscard]] constexpr int64 spent() const noexcept { return spent_; }
    [[nodiscard]] constexpr bool is_used_up() const noexcept { return spent_ > limits::table_steps; }

    /// A look takes a pass, so it is left out while the limit is far off, and where a rescale leaves no steps for it.
    [[nodiscard]] constexpr bool should_check_convergence(const step_costs& cost) const noexcept {
        return spent_ > limits::table_steps / 8 && cost.rescale < step_budget;
    }

    /// Call this after each work unit, if it is worth it. Once in a checkpoint, just after a rescale, it looks whether
    /// the counts have settled: whether they sum to the same as at its last look.
    template <class Words>
    constexpr void check_convergence(const step_meter& meter, const Words& words, int32 word_count) noexcept {
        if (has_looked_ || !meter.has_rescaled) return;
        limb sum = 0;
        for (int32 at = 0; at != word_count; ++at) sum += words[at];
        has_converged_ = sum == last_sum_;
        last_sum_ = sum;
        has_looked_ = true;
    }

    /// Call this at the end of a checkpoint. `each_move` is counted_move for the attempt.
    constexpr void charge(const step_meter& meter, int64 each_move) noexcept {
        spent_ += meter.steps - meter.moves_made * meter.cost.move;
        if (!has_converged_) spent_ += meter.moves_made * each_move;
        has_looked_ = false;
    }

private:
    int64 spent_;
    limb last_sum_ = 0;
    bool has_converged_ = false;
    bool has_looked_ = false;
};

} // namespace knightwalk::detail
