// The run-time fallback: the same bits as the tables, with no heap and no exceptions. All working memory is a
// workspace that the caller owns. An output is written only on success.
//
// Spans are passed by reference because GCC for Arm prints a note about its ABI at each call that copies one.
#pragma once

#include "detail/support/begin.inc"

#include "detail/runtime/computation.hpp"
#include "detail/runtime/unfold.hpp"
#include "result.hpp"

#if KNIGHTWALK_DETAIL_HAS_STD
#include <span>
#endif

namespace knightwalk {
namespace detail {

template <class Board, subject About>
[[nodiscard]] constexpr size_t enough_words(const Board& board, const request<About>& asked) noexcept {
    if constexpr (About == subject::distribution) refuse_question<Board>();
    enforce(validate(board, asked.moves, asked.start));
    return capped_words(most_words(board, asked));
}

/// A job that rounds, in a workspace that the caller owns. It implements both the try_ functions and the solver.
template <class Board, subject About, class T, rounding Rounding>
struct rounding_job {
    alignas(uint64) computation_for<Board, About, rounder_for<Board, T, Rounding>, borrowed_memory> work;

    [[nodiscard]] constexpr error start(const Board& board, const request<About>& asked,
                                        borrowed_memory workspace) noexcept {
        if constexpr (About == subject::distribution) refuse_question<Board>();
        work.memory = workspace;
        return work.prepare(board, asked);
    }

    /// Does the remaining work, and then writes to `out`, which has space for `room` values.
    [[nodiscard]] constexpr error finish(T* out, size_t room) noexcept {
        if (About != subject::one_square && static_cast<uint32>(work.land.rows * work.land.columns) > room)
            return error::output_too_small;
        if (const error failure = work.run(unpacked(&work.results)); failure != error::none) return failure;
        const auto value_of = [this](int32 index) { return decoded<T>(work.results[index]); };
        if constexpr (decltype(work)::is_always_in_place && About != subject::one_square) {
            // Each square has a cell of its own.
            for (int32 at = 0; at != work.job.folded.cells; ++at) out[at] = value_of(at);
        } else {
            unfold<About>(work.land, work.job, out, value_of);
        }
        return error::none;
    }
};

/// Not inlined, so that its caller does not hold the job on the stack while it makes a map.
template <class T, rounding Rounding, class Board, subject About>
[[gnu::noinline]] constexpr error solve_into(const Board& board, const request<About>& asked, T* out, size_t room,
                                             const lib::span<uint64>& workspace) noexcept {
    rounding_job<Board, About, T, Rounding> job;
    const error failure = job.start(board, asked, {workspace.data(), workspace.size()});
    return failure != error::none ? failure : job.finish(out, room);
}

} // namespace detail

/// Elements of std::uint64_t that are always enough for try_probability and try_solve, for up to this many moves: of
/// this same walk or, given a size, of the knight on boards up to that size. A smaller walk may have less symmetry, and
/// so need more. It is never more than limits::workspace, since a job that needs more is refused.
template <detail::board_like Board>
[[nodiscard]] constexpr size_t workspace_size(const Board& board, detail::argument moves) noexcept {
    return detail::enough_words(detail::as_walk(board), detail::request<detail::subject::every_square>{moves, {}});
}

/// The same for try_solve_distribution, on this board and from this start.
template <detail::board_like Board>
[[nodiscard]] constexpr size_t workspace_size(const Board& board, detail::argument moves, square start) noexcept {
    return detail::enough_words(detail::as_walk(board), detail::request<detail::subject::distribution>{moves, start});
}

/// Elements that are usually enough for try_probability, try_solve and a solver, in this type and rounding: for the
/// same walk, or for any map of this size with these rules. For a fixed-point T they are enough unless a value is a
/// near tie. For float and double they are what the first attempt needs.
template <detail::value_type T = double, rounding Rounding = rounding::nearest, detail::board_like Board>
[[nodiscard]] constexpr size_t usual_workspace_size(const Board& board, detail::argument moves) noexcept {
    const size_t enough = knightwalk::workspace_size(board, moves);
    constexpr detail::needs wants = detail::rounder_for<Board, T, Rounding>::wants;
    constexpr auto goal =
        detail::value_traits<T>::floating ? detail::room_for::first_attempt : detail::room_for::all_but_ties;
    // This call is unqualified so that it finds the form for a map, whose header may be included later.
    const int64_t usual = usual_words(detail::as_walk(board), moves, wants, goal);
    return detail::smaller(enough, detail::capped_words(usual));
}

/// The chance of still being on the board after the moves, from one square.
template <detail::value_type T = double, rounding Rounding = rounding::nearest, detail::board_like Board>
constexpr result<T> try_probability(const Board& board, detail::argument moves, detail::argument row,
                                    detail::argument column, const detail::lib::span<uint64_t>& workspace) noexcept {
    T value{};
    const detail::request<detail::subject::one_square> asked{moves, {row, column}};
    const error failure = detail::solve_into<T, Rounding>(board, asked, &value, 1, workspace);
    return failure == error::none ? result<T>{value} : failure;
}

template <detail::value_type T = double, rounding Rounding = rounding::nearest, detail::board_like Board>
constexpr result<T> try_probability(const Board& board, detail::argument moves, square start,
                                    const detail::lib::span<uint64_t>& workspace) noexcept {
    return knightwalk::try_probability<T, Rounding>(board, moves, start.row, start.column, workspace);
}

/// The same from every square, row by row, into the front of `out`.
template <detail::value_type T = double, rounding Rounding = rounding::nearest, detail::board_like Board>
constexpr result<void> try_solve(const Board& board, detail::argument moves,
                                 const detail::lib::span<detail::lib::type_identity_t<T>>& out,
                                 const detail::lib::span<uint64_t>& workspace) noexcept {
    if (detail::overlaps(out, workspace)) return error::output_in_workspace;
    const detail::request<detail::subject::every_square> asked{moves, {}};
    return detail::solve_into<T, Rounding>(board, asked, out.data(), out.size(), workspace);
}

/// The chance of standing on each square after the moves from `start`, row by row, into the front of `out`.
template <detail::value_type T = double, rounding Rounding = rounding::nearest, detail::board_like Board>
constexpr result<void> try_solve_distribution(const Board& board, detail::argument moves, square start,
                                              const detail::lib::span<detail::lib::type_identity_t<T>>& out,
                                              const detail::lib::span<uint64_t>& workspace) noexcept {
    if (detail::overlaps(out, workspace)) return error::output_in_workspace;
    const detail::request<detail::subject::distribution> asked{moves, start};
    return detail::solve_into<T, Rounding>(board, asked, out.data(), out.size(), workspace);
}

} // namespace knightwalk

#include "detail/support/end.inc"
