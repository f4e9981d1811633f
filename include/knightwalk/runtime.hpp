// The run-time fallback: the same bits as the tables, with no heap and no exceptions. All working memory is a
// workspace that the caller owns. An output is written only on success.
//
// Spans are passed by reference because GCC for Arm prints a note about its ABI at each call that copies one.
#pragma once

#include "detail/begin.inc"

#include "detail/compute.hpp"

#include <span>

namespace knightwalk {
namespace detail {

struct borrowed_memory {
    std::span<uint64> words;

    [[nodiscard]] constexpr int64 capacity() const noexcept {
        return static_cast<int64>(smaller<uint64>(words.size(), limits::workspace));
    }
    [[nodiscard]] constexpr uint64* take(int32 /*count*/) const noexcept { return words.data(); }
};

/// The window, the cells and the exact precision only grow with the board and the moves, and no run uses more than
/// the exact precision. A window beside blocked squares may lack the board's symmetry, so they are not folded here.
template <class Walk, subject About>
[[nodiscard]] constexpr std::size_t enough_words(const Walk& given, const question<About>& asked) noexcept {
    require(validate(given, asked.moves, asked.start));
    const leap_facts facts = facts_of(given);
    const window view = window_for(given, facts, asked);
    int64 words = limits::workspace;
    if (squares_of(view) <= limits::squares) {
        const survey found = survey_of(given, facts, asked, view, nullptr);
        words = smaller(words, words_for(found, exact_precision(found)));
    }
    return static_cast<std::size_t>(smaller<uint64>(static_cast<uint64>(words), SIZE_MAX / sizeof(uint64)));
}

template <class T, rounding Rounding, class Walk, subject About>
constexpr error solve_into(const Walk& given, const question<About>& asked, const std::span<T>& out,
                           const std::span<uint64>& workspace) noexcept {
    borrowed_memory memory{workspace};
    survey found;
    const uint64* codes = nullptr;
    if (const error code = prepare(given, asked, memory, found); code != error::none) return code;
    if (static_cast<uint32>(given.rows * given.columns) > out.size()) return error::output_too_small;
    if (const error code = compute<T, Rounding>(given, found, memory, codes); code != error::none) return code;
    unfold(given, found.folded, out.data(), [&](int32 cell) { return from_code<T>(codes[cell]); });
    return error::none;
}

} // namespace detail

/// Elements of std::uint64_t that are always enough for try_probability and try_solve, up to this size and this many
/// moves. Never more than limits::workspace, since a job that needs more is refused.
template <detail::size_or_walk Board>
[[nodiscard]] constexpr std::size_t workspace_size(const Board& board, detail::argument moves) noexcept {
    return detail::enough_words(detail::as_walk(board), detail::question<detail::subject::every_square>{moves, {}});
}

/// The same for try_solve_distribution, on this board and from this start.
template <detail::size_or_walk Board>
[[nodiscard]] constexpr std::size_t workspace_size(const Board& board, detail::argument moves, square start) noexcept {
    return detail::enough_words(detail::as_walk(board), detail::question<detail::subject::distribution>{moves, start});
}

/// The chance of still being on the board after the moves, from one square.
template <detail::value_type T = double, rounding Rounding = rounding::nearest, detail::size_or_walk Board>
constexpr result<T> try_probability(const Board& board, detail::argument moves, detail::argument row,
                                    detail::argument column, const std::span<std::uint64_t>& workspace) noexcept {
    detail::borrowed_memory memory{workspace};
    return detail::compute_square<T, Rounding>(detail::as_walk(board), moves, {row, column}, memory);
}

/// The same from every square, row by row, into the front of `out`.
template <detail::value_type T = double, rounding Rounding = rounding::nearest, detail::size_or_walk Board>
constexpr result<void> try_solve(const Board& board, detail::argument moves,
                                 const std::span<std::type_identity_t<T>>& out,
                                 const std::span<std::uint64_t>& workspace) noexcept {
    return detail::solve_into<T, Rounding>(detail::as_walk(board),
                                           detail::question<detail::subject::every_square>{moves, {}}, out, workspace);
}

/// The chance of standing on each square after the moves from `start`, row by row, into the front of `out`.
template <detail::value_type T = double, rounding Rounding = rounding::nearest, detail::size_or_walk Board>
constexpr result<void> try_solve_distribution(const Board& board, detail::argument moves, square start,
                                              const std::span<std::type_identity_t<T>>& out,
                                              const std::span<std::uint64_t>& workspace) noexcept {
    return detail::solve_into<T, Rounding>(
        detail::as_walk(board), detail::question<detail::subject::distribution>{moves, start}, out, workspace);
}

} // namespace knightwalk

#include "detail/end.inc"
