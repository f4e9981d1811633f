// How long a walk may go on before its chance of staying falls below an exact threshold.
#pragma once

#include "detail/support/begin.inc"

#include "detail/claims/claim_reader.hpp"
#include "solve.hpp"

namespace knightwalk {
namespace detail {

/// The reader that compares one cell with a threshold after each move, until the cell falls below it.
struct threshold_reader {
    static constexpr needs wants{.significant_bits = threshold_bits};
    static constexpr error too_large = error::none;
    static constexpr no_shortfall_lane shortfall{};

    const rational* threshold = nullptr;
    int32 met = -1; ///< Every move up to this one is known to meet the threshold, so no later attempt asks again.

    template <class Total, class Out>
    constexpr void begin(const count_state<Total>& /*counts*/, limb* /*words*/, Out& /*out*/) const noexcept {}

    template <class Total, class Out>
    constexpr reading read(const count_state<Total>& counts, limb* words, int32 cell, Out& /*out*/, int32 /*index*/) {
        if (counts.moves <= met) return {};
        if (counts.head_of(words, cell).length == 0) return {verdict::answered};
        const order side = count_and_threshold{counts, words, cell, *threshold}.true_side();
        if (side == order::undecided) return {verdict::undecided};
        if (side == order::below) return {verdict::answered};
        met = counts.moves;
        return {};
    }
};

} // namespace detail

inline namespace KNIGHTWALK_DETAIL_ON_ERROR {

/// The most moves, up to `cap`, after which the chance of being on the board is at or above `threshold`: a fraction,
/// a _prob literal or another exact value, from 0 to 1.
template <detail::board_like Board>
[[nodiscard]] constexpr int32_t max_moves(const Board& on, detail::argument row, detail::argument column,
                                          const rational& threshold, detail::argument cap) {
    detail::do_not_fold();
    detail::refuse_question<Board>();
    detail::raise_if_misdrawn(on);
    detail::raise_if(detail::validate(detail::as_walk(on), cap, {row, column}));
    detail::raise_if(threshold < 0 || threshold > 1 ? error::threshold_out_of_range : error::none);
    if (threshold == 0) return cap.value;

    constexpr auto one_square = detail::subject::one_square;
    detail::computation_for<Board, one_square, detail::threshold_reader, detail::heap_memory> work;
    detail::threshold_reader& reader = work.progress.reader;
    detail::selection& wanted = work.progress.wanted;
    reader.threshold = &threshold;
    // The window and the limits depend on the moves. Looking only so far ahead makes the cost follow the answer, not
    // the cap.
    for (int64_t ahead = 64;; ahead *= 4) {
        const auto moves = static_cast<int32_t>(detail::smaller<int64_t>(ahead, cap.value));
        detail::raise_if(work.prepare(on, detail::request<one_square>{moves, {row, column}}));
        wanted.first_move = detail::smaller(reader.met + 1, wanted.last_move);
        detail::raise_if(work.run(work.results));
        detail::raise_if(reader.met < 0 ? error::start_blocked : error::none);
        if (reader.met < wanted.last_move) return reader.met;
        if (moves == cap.value) return moves;
    }
}

template <detail::board_like Board>
[[nodiscard]] constexpr int32_t max_moves(const Board& on, square start, const rational& threshold,
                                          detail::argument cap) {
    return knightwalk::max_moves(on, start.row, start.column, threshold, cap);
}

} // namespace KNIGHTWALK_DETAIL_ON_ERROR
} // namespace knightwalk

#include "detail/support/end.inc"
