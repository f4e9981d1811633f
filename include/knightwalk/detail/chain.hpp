// Long jobs, on default compiler limits. Those limits hold for one constant evaluation, so a job is cut into a chain
// of constants, each of which takes up the state that the one before put down.
//
// A Job has start(), which gives a state with a member `done`, and resume(state), which works for about one ration.
#pragma once

#include "standard.hpp"

namespace knightwalk::detail {

/// Work is rationed in Clang's steps, of which an evaluation gets 1,048,576. GCC allows 33,554,432 operations, and a
/// step takes fewer than 32. A link starts no new piece of work once it has spent one ration, and no piece is larger
/// than limits::table_state.
inline constexpr int32 ration = 200'000;

template <class Job, int32 Index>
struct link {
    static constexpr auto state = [] {
        do_not_fold(); // or GCC tries the link as an ordinary call, and may then do all its work again
        if constexpr (Index == 0) {
            return Job::start();
        } else {
            auto next = link<Job, Index - 1>::state;
            Job::resume(next);
            return next;
        }
    }();
};

/// The first link that is done, among `Count` from `First`; or -1. Halving visits the links in ascending order, each
/// after the one it needs, so templates nest as deep as the logarithm of the chain's length.
template <class Job, int32 First, int32 Count>
constexpr int32 first_done() noexcept {
    if constexpr (Count == 1) {
        return link<Job, First>::state.done ? First : -1;
    } else if constexpr (constexpr int32 early = first_done<Job, First, Count / 2>(); early >= 0) {
        return early;
    } else {
        return first_done<Job, First + Count / 2, Count / 2>();
    }
}

template <class Job, int32 First = 1>
constexpr int32 last_link() noexcept {
    if constexpr (constexpr int32 found = first_done<Job, First, First>(); found >= 0) {
        return found;
    } else {
        return last_link<Job, 2 * First>();
    }
}

/// finished<Job>::state is the job's last state.
template <class Job>
using finished = link<Job, last_link<Job>()>;

} // namespace knightwalk::detail
