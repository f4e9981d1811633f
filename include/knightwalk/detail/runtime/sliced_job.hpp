// The members that kw::solver and kw::bound_solver share. They prevent the use of a job that has not been started, or
// has failed.
#pragma once

#include "../../result.hpp"
#include "stored_walk.hpp"

#if KNIGHTWALK_DETAIL_HAS_STD
#include <span>
#endif

namespace knightwalk::detail {

/// The type that a solver's job is started on, given the type that the user named.
template <class Board>
using solver_board = lib::conditional_t<integer<lib::remove_cvref_t<Board>>, sized_walk, lib::remove_cvref_t<Board>>;

template <class Board, class Job>
class sliced_job {
    static constexpr bool takes_size = integer<lib::remove_cvref_t<Board>>;
    using board_type = solver_board<Board>;

public:
    constexpr sliced_job() noexcept = default;
    /// A copy would share the workspace.
    sliced_job(const sliced_job&) = delete;
    sliced_job& operator=(const sliced_job&) = delete;

    /// Abandons any current job, then checks and plans this one.
    template <class Given>
        requires(!takes_size)
    constexpr result<void> start(const Given& board, argument moves, const lib::span<uint64_t>& workspace) noexcept {
        static_assert(lib::is_same_v<Given, board_type>,
                      "knightwalk: a solver's start needs a board of the solver's own type, with the same question");
        return start_on(board, moves, workspace);
    }

    constexpr result<void> start(argument size, argument moves, const lib::span<uint64_t>& workspace) noexcept
        requires takes_size
    {
        return start_on(as_walk(size), moves, workspace);
    }

    /// Does at most about `moves` moves' work. Returns true while work remains, and false if the job is done, has
    /// failed or was never started. finish() distinguishes those cases.
    constexpr bool advance(argument moves) noexcept {
        if (is_working()) failure_ = job_.advance(moves.value);
        return is_working();
    }

    [[nodiscard]] constexpr int32_t moves_made() const noexcept {
        return has_job_ && failure_ == error::none ? job_.moves_made() : 0;
    }

    /// Does the remaining work. On success it writes every square, row by row, and the solver is idle again. After
    /// error::output_too_small or error::output_in_workspace it keeps the job. Any other error is returned until the
    /// next start.
    constexpr result<void> finish(const lib::span<typename Job::value_type>& out) noexcept {
        if (!has_job_) return error::solver_not_started;
        if (failure_ != error::none) return failure_;
        if (overlaps(out, workspace_)) return error::output_in_workspace;
        const error failure = job_.finish(out.data(), out.size());
        if (failure != error::output_too_small) failure_ = failure;
        has_job_ = failure != error::none;
        return failure;
    }

private:
    bool has_job_ = false;
    error failure_ = error::none;
    alignas(uint64_t*) view<uint64> workspace_;
    alignas(uint64_t) self_contained<board_type, Job> job_;

    constexpr error start_on(const board_type& board, argument moves, const lib::span<uint64_t>& workspace) noexcept {
        has_job_ = true;
        workspace_ = {workspace.data(), workspace.size()};
        failure_ = job_.start(board, moves, {workspace.data(), workspace.size()});
        return failure_;
    }

    [[nodiscard]] constexpr bool is_working() const noexcept {
        return has_job_ && failure_ == error::none && job_.is_working();
    }
};

} // namespace knightwalk::detail
