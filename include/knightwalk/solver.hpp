// try_solve, a little at a time, for a main loop that cannot wait for the whole job.
#pragma once

#include "detail/support/begin.inc"

#include "detail/runtime/sliced_job.hpp"
#include "runtime.hpp"

namespace knightwalk {
namespace detail {

/// A meter that allows about a given number of moves' work. Each pass over the cells counts as a move. Reading a value
/// counts as 32 terms, and a pass over a whole count as 4 values.
struct slice_meter {
    int32 most_moves; ///< The moves that are left in the slice.
    int32 values_in_a_move;
    int32 most_values;

    constexpr slice_meter(const move_facts& facts, int32 moves) noexcept
        : most_moves{moves}, values_in_a_move{(facts.cells >> 5) * smaller<int32>(facts.row_length, 16) + 1},
          most_values{values_in_a_move} {}

    constexpr void add_setup() noexcept { --most_moves; }
    constexpr void add_moves(int32 moves) noexcept { most_moves -= moves; }
    constexpr void add_rescale() noexcept { --most_moves; }
    constexpr void add_board() noexcept { --most_moves; }

    constexpr void add_values(int32 values, int32 long_passes) noexcept {
        most_values -= values + 4 * long_passes;
        if (most_values > 0) return;
        most_values = values_in_a_move;
        --most_moves;
    }
};

/// A rounding_job, in the form that a sliced_job takes.
template <class Board, class T, rounding Rounding>
struct rounding_slices : rounding_job<Board, subject::every_square, T, Rounding> {
    using value_type = T;

    [[nodiscard]] constexpr error start(const Board& board, argument moves, borrowed_memory workspace) noexcept {
        return rounding_slices::rounding_job::start(board, {moves, {}}, workspace);
    }

    [[nodiscard]] constexpr error advance(int32 moves) noexcept {
        slice_meter meter{this->work.job.facts, moves};
        error failure = error::none;
        while (meter.most_moves > 0 && is_working() && failure == error::none)
            failure = this->work.do_work_unit(unpacked(&this->work.results), meter);
        return failure;
    }

    [[nodiscard]] constexpr bool is_working() const noexcept { return this->work.is_working(); }
    [[nodiscard]] constexpr int32 moves_made() const noexcept { return this->work.moves_made(); }
};

} // namespace detail

/// `Board` is the type of what is to be solved, such as decltype(docking), or int for a size. A solver is idle until it
/// is started, and a static one needs no constructor to run. It has start, advance, moves_made and finish, which are in
/// detail/runtime/sliced_job.hpp. moves_made() starts again from 0 if more precision is needed, and stops short if the
/// other moves cannot matter.
///
/// From start to finish it owns the workspace, and refers to nothing else. So the walk or the map, and its lists, may
/// change or go as soon as start returns.
template <class Board, detail::value_type T = double, rounding Rounding = rounding::nearest>
    requires detail::board_like<detail::lib::remove_cvref_t<Board>>
class solver : public detail::sliced_job<
                   Board, detail::rounding_slices<detail::stored_board<detail::solver_board<Board>>, T, Rounding>> {};

} // namespace knightwalk

#include "detail/support/end.inc"
