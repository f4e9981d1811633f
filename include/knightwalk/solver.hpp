// try_solve, a little at a time, for a main loop that cannot wait for the whole job.
#pragma once

#include "detail/support/begin.inc"

#include "runtime.hpp"

namespace knightwalk {
namespace detail {

/// A meter that allows about so many moves' work. Each pass over the cells counts as a move. Reading a value counts as
/// 32 transitions, and a long pass as 4 values.
struct slice_meter {
    int32 most_moves; ///< This is what is left of the slice.
    int32 values_in_a_move;
    int32 most_values;

    constexpr slice_meter(const move_facts& facts, int32 moves) noexcept
        : most_moves{moves}, values_in_a_move{(facts.cells >> 5) * smaller<int32>(facts.slot_count, 16) + 1},
          most_values{values_in_a_move} {}

    constexpr void add_setup() noexcept { --most_moves; }
    constexpr void add_moves(int32 moves) noexcept { most_moves -= moves; }
    constexpr void add_trim() noexcept { --most_moves; }
    constexpr void add_board() noexcept { --most_moves; }

    constexpr void add_values(int32 values, int32 long_passes) noexcept {
        most_values -= values + 4 * long_passes;
        if (most_values > 0) return;
        most_values = values_in_a_move;
        --most_moves;
    }
};

} // namespace detail

/// `Board` is the type of what is to be solved, such as decltype(docking), or int for a size. A solver is idle until it
/// is started, and a static one needs no constructor to run.
///
/// From start to finish it owns the workspace, and refers to a walk. It does not refer to a map, whose picture and
/// lists may change as soon as start returns.
template <class Board, detail::value_type T = double, rounding Rounding = rounding::nearest>
    requires detail::board_like<detail::lib::remove_cvref_t<Board>>
class solver {
    using given_type = detail::lib::remove_cvref_t<Board>;
    static constexpr bool takes_size = detail::integer<given_type>;
    using board_type = detail::lib::conditional_t<takes_size, detail::sized_walk, given_type>;

public:
    constexpr solver() noexcept = default;
    /// A copy would share the workspace.
    solver(const solver&) = delete;
    solver& operator=(const solver&) = delete;

    /// Drops any job in hand, and checks and plans this one. That takes about as long as a move, or less.
    template <class Given>
        requires(!takes_size)
    constexpr result<void> start(Given&& board, detail::argument moves,
                                 const detail::lib::span<uint64_t>& workspace) noexcept {
        static_assert(detail::lib::is_same_v<detail::lib::remove_cvref_t<Given>, board_type>,
                      "knightwalk: a solver starts on a board of its own type, with the same question");
        static_assert(detail::lib::is_lvalue_reference_v<Given> || detail::is_map<board_type> ||
                          detail::is_size<board_type>,
                      "knightwalk: a solver refers to its walk, so it cannot take a temporary");
        return start_on(board, moves, workspace);
    }

    constexpr result<void> start(detail::argument size, detail::argument moves,
                                 const detail::lib::span<uint64_t>& workspace) noexcept
        requires takes_size
    {
        return start_on(detail::as_walk(size), moves, workspace);
    }

    /// Does at most about so many moves' work. It returns true while there is more, and false once there is none, or
    /// the job has failed, or there is no job. finish tells those apart.
    constexpr bool advance(detail::argument moves) noexcept {
        detail::slice_meter meter{job_.work.job.facts, moves.value};
        while (meter.most_moves > 0 && is_working()) failure_ = job_.step(meter);
        return is_working();
    }

    /// This starts again from 0 if more precision is needed, and stops short if the other moves cannot matter.
    [[nodiscard]] constexpr int32_t moves_made() const noexcept {
        return has_job_ && failure_ == error::none ? job_.work.moves_made() : 0;
    }

    /// Does what is left. On success it writes every square, row by row, and the solver is idle again. After
    /// error::output_too_small the job is still in hand. Any other error is returned until the next start.
    constexpr result<void> finish(const detail::lib::span<T>& out) noexcept {
        if (!has_job_) return error::solver_not_started;
        if (failure_ != error::none) return failure_;
        const error failure = job_.finish(out.data(), out.size());
        if (failure != error::output_too_small) failure_ = failure;
        has_job_ = failure != error::none;
        return failure;
    }

private:
    bool has_job_ = false;
    error failure_ = error::none;
    alignas(uint64_t) detail::rounding_job<board_type, detail::subject::every_square, T, Rounding> job_;

    constexpr error start_on(const board_type& board, detail::argument moves,
                             const detail::lib::span<uint64_t>& workspace) noexcept {
        has_job_ = true;
        failure_ = job_.start(board, {moves, {}}, {workspace.data(), workspace.size()});
        return failure_;
    }

    [[nodiscard]] constexpr bool is_working() const noexcept {
        return has_job_ && failure_ == error::none && job_.work.is_working();
    }
};

} // namespace knightwalk

#include "detail/support/end.inc"
