// How long a walk may go on before its chance of staying falls below an exact threshold.
#pragma once

#include "detail/begin.inc"

#include "solve.hpp"

namespace knightwalk {
namespace detail {

/// A cell's probability against a threshold: count x 2^exponent x q against denominator x p.
[[nodiscard]] constexpr order compare_with(const engine<false>& counts, limb* words, int32 cell,
                                           const rational& threshold) {
    const heap_digits left = product_of(threshold.denominator, heap_digits(counts.load(words, cell)));
    const heap_digits right = product_of(threshold.numerator, heap_digits(counts.denominator(words)));
    return compare(left.number(), counts.exponent, right.number(), counts.accuracy());
}

inline namespace KNIGHTWALK_DETAIL_ON_ERROR {

/// The most moves, up to `cap`, that meet a positive threshold; -1 if not even 0 do.
template <class Walk>
constexpr int32 moves_that_meet(const Walk& given, square start, const rational& threshold, int32 cap) {
    heap_memory memory;
    survey found;
    raise_if(prepare(given, question<subject::one_square>{cap, start}, memory, found));
    const int32 cell = start_cell(found);
    const int32 moves = exact_moves(found);
    int32 most = cap;
    const auto attempt = [&](precision kept, limb* words, const loop_kernel<Walk>& kernel) {
        engine<false> counts{found, kept};
        counts.start(given, found, words);
        while (counts.bounded()) {
            const order against = compare_with(counts, words, cell, threshold);
            if (against == order::in_doubt) return false;
            if (against == order::below) most = counts.moves - 1;
            if (against == order::below || counts.moves == moves) return true;
            while (counts.advance(words, kernel, 1) == 0) {}
        }
        return false;
    };
    raise_if(until_settled(given, found, first_precision(found, 32), moves, memory, attempt));
    return most;
}

} // namespace KNIGHTWALK_DETAIL_ON_ERROR
} // namespace detail

inline namespace KNIGHTWALK_DETAIL_ON_ERROR {

/// The most moves, up to `cap`, after which the chance of being on the board is at or above `threshold`: a fraction,
/// a _prob literal or another exact value, from 0 to 1.
template <detail::size_or_walk Board>
[[nodiscard]] constexpr std::int32_t max_moves(const Board& on, detail::argument row, detail::argument column,
                                               const rational& threshold, detail::argument cap) {
    detail::do_not_fold();
    const auto& given = detail::as_walk(on);
    detail::raise_if(detail::validate(given, cap, {row, column}));
    detail::raise_if(threshold < 0 || threshold > 1 ? error::threshold_out_of_range : error::none);
    if (threshold == 0) return cap.value;
    // The window and the limits depend on the moves. Looking only so far ahead makes the cost follow the answer, not
    // the cap.
    for (std::int64_t ahead = 64;; ahead *= 4) {
        const auto moves = static_cast<std::int32_t>(detail::smaller<std::int64_t>(ahead, cap.value));
        const std::int32_t most = detail::moves_that_meet(given, {row, column}, threshold, moves);
        detail::raise_if(most < 0 ? error::start_blocked : error::none);
        if (most < moves || moves == cap.value) return most;
    }
}

} // namespace KNIGHTWALK_DETAIL_ON_ERROR
} // namespace knightwalk

#include "detail/end.inc"
