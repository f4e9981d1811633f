// Runs long computations within the default compiler limits. Those limits apply to one constant evaluation, so the work
// is split into a chain of checkpoints. Each checkpoint is a constant that resumes from the state of the previous one,
// and advances it by one step budget.
#pragma once

#include "../support/integer.hpp"

namespace knightwalk::detail {

/// Work is measured in steps. Clang takes one step for each statement, and allows 1,048,576 in an evaluation. GCC
/// allows 33,554,432 operations, so 32 operations count as a step. A checkpoint starts no new work unit once it has
/// used this budget.
inline constexpr int32 step_budget = 200'000;

/// The most steps that the work units of one checkpoint may take. The limits keep every single work unit below this.
inline constexpr int32 most_steps_at_once = 1'040'000;

template <class Task>
concept task = requires(typename Task::state state) {
    // Returns the initial state. A state is a constant, so it may point only to other constants.
    Task::start();
    // Works for about one step budget.
    Task::resume(state);
    // The task sets this when there is no more to do.
    state.done;
};

template <class Task, int32 Index>
struct checkpoint {
    static constexpr auto state = [] {
        // Otherwise GCC first tries to fold this as an ordinary call, and may then do all the work again.
        do_not_fold();
        if constexpr (Index == 0) {
            return Task::start();
        } else {
            auto next = checkpoint<Task, Index - 1>::state;
            Task::resume(next);
            return next;
        }
    }();
};

/// False for a checkpoint that the compiler could not evaluate, as when a user has lowered its limits.
template <class Checkpoint>
concept evaluated = requires { typename lib::bool_constant<Checkpoint::state.done>; };

/// A call in a template argument is evaluated separately, and not inside its caller. That keeps the moves fewer than 8
/// calls deep, where GCC caches the result of each call. Once the counts have converged, further moves then cost
/// nothing.
template <int32 Index>
inline constexpr int32 constant_index = Index;

/// The first checkpoint that is done or has failed, among the `Count` that start at `First`; or -1. Bisection visits
/// them in ascending order, each after the one that it depends on, so the template depth is only logarithmic in the
/// chain's length.
template <class Task, int32 First, int32 Count>
constexpr int32 first_done() noexcept {
    if constexpr (Count != 1) {
        constexpr int32 early = first_done<Task, First, Count / 2>();
        if constexpr (early < 0) return constant_index<first_done<Task, First + Count / 2, Count / 2>()>;
        return early;
    } else if constexpr (evaluated<checkpoint<Task, First>>) {
        return checkpoint<Task, First>::state.done ? First : -1;
    } else {
        return First;
    }
}

template <class Task, int32 First = 1>
constexpr int32 last_index() noexcept {
    constexpr int32 index = first_done<Task, First, First>();
    if constexpr (index < 0) return constant_index<last_index<Task, 2 * First>()>;
    return index;
}

/// Naming this type makes the compiler run the task. finished<Task>::state is its final state.
template <task Task>
using finished = checkpoint<Task, last_index<Task>()>;

} // namespace knightwalk::detail
