// Counts the steps that a constant has used toward limits::table_steps.
//
// The limit exists to bound GCC's memory, because GCC frees nothing until a constant is finished. Outside the moves, a
// step takes up to about 50 bytes. In a move each term creates new numbers, of up to 240 bytes in all, so a term counts
// as 4 steps here. Once the counts have converged, however, GCC reuses the cached result of each move, which takes no
// memory and counts as no steps.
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
    /// `spent` is the steps of earlier attempts.
    constexpr explicit step_total(int64 spent) noexcept : spent_{spent} {}

    [[nodiscard]] constexpr int64 spent() const noexcept { return spent_; }
    [[nodiscard]] constexpr bool is_used_up() const noexcept { return spent_ > limits::table_steps; }

    /// Checking for convergence costs a pass over the counts. Skip it while the step limit is far off, or when
    /// rescaling already fills the checkpoint.
    [[nodiscard]] constexpr bool should_check_convergence(const step_costs& cost) const noexcept {
        return spent_ > limits::table_steps / 8 && cost.rescale < step_budget;
    }

    /// Call this after each work unit, if should_check_convergence is true. Once per checkpoint, just after a rescale,
    /// it tests whether the counts have the same sum as at the previous check.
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
