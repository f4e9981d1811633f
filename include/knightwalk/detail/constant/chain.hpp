// Long work, on default compiler limits. Those limits hold for one constant evaluation, so the work is cut into a chain
// of checkpoints. Each is a constant that takes up the state of the one before, and carries it a step budget further.
#pragma once

#include "../support/integer.hpp"

namespace knightwalk::detail {

/// Work is rationed in steps. Clang takes a step for each statement, and allows an evaluation 1,048,576. GCC allows
/// 33,554,432 operations, so 32 of those count as a step. A checkpoint starts no new work unit once it has spent
/// a step budget.
inline constexpr int32 step_budget = 200'000;

/// The step budget for a task whose largest work unit takes so many steps. The limits keep that below 1,040,000.
[[nodiscard]] constexpr int32 step_budget_before(int32 largest_unit) noexcept {
    return smaller<int32>(step_budget, 1'040'000 - largest_unit);
}

template <class Task>
concept task = requires(typename Task::state state) {
    // Gives the first state. A state is a constant, so it points to nothing but other constants.
    Task::start();
    // Works for about one step budget.
    Task::resume(state);
    // The task sets this when there is no more to do.
    state.done;
};

template <class Task, int32 Index>
struct checkpoint {
    static constexpr auto state = [] {
        do_not_fold(); // Otherwise GCC tries this as an ordinary call, and may then do all the work again.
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

/// A call that is a template argument is evaluated apart, and not inside its caller. That keeps the moves under 8 calls
/// deep, where GCC remembers each call's result. Once the counts have settled, more moves then cost it nothing.
template <int32 Index>
inline constexpr int32 constant_index = Index;

/// The first checkpoint that is done or has failed, among `Count` from `First`; or -1. Halving visits them in ascending
/// order, each after the one it needs, so templates nest only as deep as the logarithm of the chain's length.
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

/// Naming this is what has the compiler run a task: finished<Task>::state is its last state.
template <task Task>
using finished = checkpoint<Task, last_index<Task>()>;

} // namespace knightwalk::detail
