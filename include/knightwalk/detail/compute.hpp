// Answers a question with no chain: at run time, or within one constant evaluation.
//
// `Memory` has capacity(), the most words that it can give, and take(words), which gives them, in any state.
#pragma once

#include "../result.hpp"
#include "link_all.hpp"
#include "loop_kernel.hpp"
#include "run.hpp"

namespace knightwalk::detail {

/// The error for a job that needs more words than `memory` has.
template <class Memory>
[[nodiscard]] constexpr error shortage(const Memory& memory, int64 words) noexcept {
    if (words > limits::workspace) return error::past_workspace_limit;
    return words > memory.capacity() ? error::workspace_too_small : error::none;
}

/// Validates a question and surveys its walk.
template <class Walk, class Memory, subject About>
[[nodiscard]] constexpr error prepare(const Walk& given, const question<About>& asked, Memory& memory, survey& found) {
    do_not_fold();
    if (const error code = validate(given, asked.moves, asked.start); code != error::none) return code;
    const leap_facts facts = facts_of(given);
    const window view = window_for(given, facts, asked);
    const int64 squares = asked.about == subject::one_square ? squares_of(view) : squares_of(given);
    if (squares > limits::squares) return error::past_squares_limit;
    uint64* map = nullptr;
    if (given.blocked.size() != 0) {
        if (const error code = shortage(memory, map_words(view)); code != error::none) return code;
        map = memory.take(map_words(view));
    }
    found = survey_of(given, facts, asked, view, map);
    return error::none;
}

[[nodiscard]] constexpr int64 words_for(const survey& found, precision kept) noexcept {
    return engine_words(found, kept) + link_words(found);
}

/// The words must be within limits::workspace.
[[nodiscard]] constexpr bool too_much_work(const survey& found, precision kept, int32 moves) noexcept {
    const int64 each_move = int64{found.folded.cells * kept.planes} * found.leaps;
    return smaller(each_move, int64{1} << 32) * moves > limits::work;
}

/// Calls attempt(precision, words, kernel) from `kept` on, with more planes each time, until it returns true. The
/// last try uses all the memory there is. `moves` is what an attempt may make.
template <class Walk, class Memory, class Attempt>
[[nodiscard]] constexpr error until_settled(const Walk& given, const survey& found, precision kept, int32 moves,
                                            Memory& memory, Attempt attempt) {
    for (int32 fewest = kept.planes;;) {
        const int64 size = words_for(found, kept);
        if (const error code = shortage(memory, size); code != error::none) {
            if (kept.planes-- == fewest) return code;
            continue;
        }
        if (too_much_work(found, kept, moves)) return error::past_work_limit;

        limb* const words = memory.take(static_cast<int32>(size));
        uint64* const links = words + engine_words(found, kept);
        for (limb* at = words; at != links; ++at) *at = 0;
        link_all(given, found, links);
        if (attempt(kept, words, loop_kernel{given, found, links, words, kept.planes})) return error::none;

        const precision next = next_precision(found, kept);
        fewest = next.limb_bits > kept.limb_bits ? kept.planes : kept.planes + 1;
        kept = next;
    }
}

/// Points `codes` at the answer, in `memory`: a code for each cell, or for one square only its cell's.
template <class T, rounding Rounding, class Walk, class Memory>
[[nodiscard]] constexpr error compute(const Walk& given, const survey& found, Memory& memory, const uint64*& codes) {
    wanted values{found.moves, 0, found.folded.cells, false};
    if (found.about == subject::one_square) {
        values.first_cell = start_cell(found);
        values.last_cell = values.first_cell + 1;
    }
    verdict outcome = verdict::settled;
    const auto attempt = [&](precision kept, limb* words, const loop_kernel<Walk>& kernel) {
        run<T, Rounding, is_size<Walk>> progress{found, kept, values};
        progress.counts.start(given, found, words);
        uint64* const out = words + progress.counts.spare(); // free once the last move is made
        while (!progress.done) progress.step(words, kernel, out, INT32_MAX, INT32_MAX);
        codes = out;
        outcome = progress.outcome;
        return outcome != verdict::in_doubt;
    };
    const error code = until_settled(given, found, first_precision(found, format<T>::digits),
                                     run<T, Rounding, is_size<Walk>>::moves_needed(found, false), memory, attempt);
    return outcome == verdict::saturates ? error::rounding_up_saturates : code;
}

template <class T, rounding Rounding, class Walk, class Memory>
constexpr result<T> compute_square(const Walk& given, argument moves, square start, Memory& memory) {
    survey found;
    const uint64* codes = nullptr;
    error code = prepare(given, question<subject::one_square>{moves, start}, memory, found);
    if (code == error::none) code = compute<T, Rounding>(given, found, memory, codes);
    return code == error::none ? result<T>{from_code<T>(*codes)} : code;
}

/// Sets out[square] = value_of(cell) for every square, row by row. Where the window is smaller than the board, its
/// middle row and column stand for all that are too far from an edge to feel it.
template <class Walk, class T, class ValueOf>
constexpr void unfold(const Walk& given, const orbits& folded, T* out, ValueOf value_of) {
    const int32 columns = given.columns;
    for (int32 row = 0; row != given.rows; ++row) {
        T* const line = out + row * columns;
        const int32 window_row = row - window_start(row, folded.rows, given.rows);
        if (const int32 mirrored = given.rows - 1 - row; !small_code && folded.flips_rows && mirrored < row) {
            for (int32 column = 0; column != columns; ++column) line[column] = out[mirrored * columns + column];
            continue;
        }
        int32 column = 0;
        for (const int32 end = !small_code && folded.flips_columns ? (columns + 1) / 2 : columns; column != end;
             ++column) {
            line[column] =
                value_of(cell_of(folded, window_row, column - window_start(column, folded.columns, columns)));
        }
        for (; column != columns; ++column) line[column] = line[columns - 1 - column];
    }
}

} // namespace knightwalk::detail
