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

template <class Walk, subject About>
[[nodiscard]] constexpr size_t enough_words(const Walk& walk, const request<About>& asked) noexcept {
    if constexpr (About == subject::distribution) refuse_question<Walk>();
    enforce(validate(walk, asked.moves, asked.start));
    const int64 words = smaller(limits::workspace, most_words(walk, asked));
    return static_cast<size_t>(smaller<uint64>(static_cast<uint64>(words), ~size_t{0} / sizeof(uint64)));
}

template <class T, rounding Rounding, class Board, subject About>
constexpr error solve_into(const Board& board, const request<About>& asked, T* out, size_t room,
                           const lib::span<uint64>& workspace) noexcept {
    if constexpr (About == subject::distribution) refuse_question<Board>();
    computation_for<Board, About, rounder_for<Board, T, Rounding>, borrowed_memory> work;
    work.memory = {workspace.data(), workspace.size()};
    if (const error failure = work.prepare(board, asked); failure != error::none) return failure;
    if (About != subject::one_square && static_cast<uint32>(work.land.rows * work.land.columns) > room)
        return error::output_too_small;
    // The encodings take the place of the counts that have been read.
    if (const error failure = work.run(work.words); failure != error::none) return failure;
    unfold<About>(work.land, work.job, out, [&](int32 index) { return decoded<T>(work.words[index]); });
    return error::none;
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
    const detail::request<detail::subject::every_square> asked{moves, {}};
    return detail::solve_into<T, Rounding>(board, asked, out.data(), out.size(), workspace);
}

/// The chance of standing on each square after the moves from `start`, row by row, into the front of `out`.
template <detail::value_type T = double, rounding Rounding = rounding::nearest, detail::board_like Board>
constexpr result<void> try_solve_distribution(const Board& board, detail::argument moves, square start,
                                              const detail::lib::span<detail::lib::type_identity_t<T>>& out,
                                              const detail::lib::span<uint64_t>& workspace) noexcept {
    const detail::request<detail::subject::distribution> asked{moves, start};
    return detail::solve_into<T, Rounding>(board, asked, out.data(), out.size(), workspace);
}

#include "detail/volatile_size/runtime.inc"

} // namespace knightwalk

#include "detail/support/end.inc"
