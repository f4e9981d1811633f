// A safe bound on a probability, for firmware that needs a guaranteed answer in fixed RAM and time.
//
// Rounded down, each value is the table's or one unit below it. Rounded up, it is the table's or one unit above, and
// never above 1. A chance of exactly 0 gives 0, and rounded up nothing else does. Goals, hazards and walls have the
// table's values. The bits are the same on every target. detail/count/short_counts.hpp has the proof.
//
// A job makes exactly K passes over the board, and no value can make it fail. It uses no heap and no exceptions, and
// writes its output only on success.
#pragma once

#include "detail/support/begin.inc"

#include "detail/runtime/bounding_job.hpp"
#include "detail/runtime/sliced_job.hpp"

namespace knightwalk {
namespace detail {

/// The job for a bound. After a compile error it is a stand-in that compiles, so that no other error follows.
template <class Board, class T, rounding Side>
using bounding_job_for =
    lib::conditional_t<accepted_bound<Board, T, Side>(), bounding_job<stored_board<Board>, T, Side>, refused_job<T>>;

} // namespace detail

/// Elements of std::uint64_t that are always enough for try_bound and a bound_solver, in any type: for the same walk,
/// for the knight on any board up to this size, or for any map of this size with this edge and these rules.
template <detail::board_like Board>
[[nodiscard]] constexpr size_t bound_workspace_size(const Board& board, detail::argument moves) noexcept {
    detail::accepted_bound<Board, uq8, rounding::down>();
    detail::enforce(detail::validate(detail::as_walk(board), moves));
    // This call is unqualified so that it finds the form for a map, whose header may be included later.
    using detail::bound_words;
    return detail::capped_words(bound_words(detail::as_walk(board)));
}

/// A bound for every square, row by row, into the front of `out`. T is a fixed-point type, and for rounding::up one
/// that holds 1. A job past limits::bound_bits is refused before any move is made.
///
/// Not inlined, so that its caller does not hold the job on the stack while it makes a map.
template <detail::value_type T = double, rounding Rounding = rounding::nearest, detail::board_like Board>
[[gnu::noinline]] constexpr result<void> try_bound(const Board& board, detail::argument moves,
                                                   const detail::lib::span<detail::lib::type_identity_t<T>>& out,
                                                   const detail::lib::span<uint64_t>& workspace) noexcept {
    if (detail::overlaps(out, workspace)) return error::output_in_workspace;
    detail::self_contained<Board, detail::bounding_job_for<Board, T, Rounding>> job;
    const error failure = job.start(board, moves, {workspace.data(), workspace.size()});
    return failure != error::none ? failure : job.finish(out.data(), out.size());
}

/// try_bound, in slices. It has the members of kw::solver, and the same ownership rules. Each move that advance() makes
/// is one pass over the board, and moves_made() never decreases.
template <class Board, detail::value_type T = double, rounding Rounding = rounding::nearest>
    requires detail::board_like<detail::lib::remove_cvref_t<Board>>
class bound_solver
    : public detail::sliced_job<Board, detail::bounding_job_for<detail::solver_board<Board>, T, Rounding>> {};

} // namespace knightwalk

#include "detail/support/end.inc"
