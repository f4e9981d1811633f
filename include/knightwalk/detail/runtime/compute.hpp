// Does a job in one go: at run time, or within one constant evaluation. An attempt lays out its memory as
//
//     counts | spare lanes | packed sources
#pragma once

#include "../count/move.hpp"
#include "../plan/transitions.hpp"
#include "../round/rounder.hpp"
#include "memory.hpp"

namespace knightwalk::detail {

/// What the engine works from: for a size, its walk. map_input.hpp has this, prepare and most_words for a map.
template <class Board, class Memory>
    requires(!is_map<Board>)
[[nodiscard]] constexpr decltype(auto) laid_out(const Board& board, Memory& /*memory*/) noexcept {
    return as_walk(board);
}

/// Validates a request and plans it.
template <class Walk, class Memory, subject About>
    requires(!is_map<Walk>)
[[nodiscard]] constexpr error prepare(const Walk& walk, const request<About>& asked, Memory& memory, plan& job) {
    do_not_fold();
    if (const error failure = validate(walk, asked.moves, asked.start); failure != error::none) return failure;
    const leap_summary& leaps = summary_of(walk);
    const window& view = job.view = window_for(walk, leaps, asked);
    const int64 squares = About == subject::one_square ? squares_of(view) : squares_of(walk);
    if (squares > limits::squares) return error::past_squares_limit;
    uint64* marks = nullptr;
    if (walk.blocked.size() != 0) {
        if (const error failure = memory.shortage(mark_words(view)); failure != error::none) return failure;
        marks = memory.take(mark_words(view));
    }
    make_plan(walk, leaps, asked, marks, job);
    return error::none;
}

[[nodiscard]] constexpr int64 words_for(const move_facts& facts, precision width) noexcept {
    return count_words(facts, width) + int64{facts.cells} * (width.stride() + source_packing{facts}.words_per_cell);
}

/// No attempt takes more than the exact precision. That, the window and the cells only grow with the moves, and for the
/// knight with the size. A window beside blocked squares may lack the board's symmetry, so they are not folded here.
template <class Walk, subject About>
    requires(!is_map<Walk>)
[[nodiscard]] constexpr int64 most_words(const Walk& walk, const request<About>& asked) noexcept {
    const leap_summary& leaps = summary_of(walk);
    plan job;
    job.view = window_for(walk, leaps, asked);
    if (squares_of(job.view) > limits::squares) return limits::workspace;
    make_plan(walk, leaps, asked, nullptr, job);
    return words_for(job.facts, exact_precision(job.facts));
}

/// Clears the words, writes the transitions, and leaves the first vector in the spare lanes. Returns what moves them.
template <class Walk>
constexpr auto write_input(const Walk& walk, const plan& job, precision width, limb* words) noexcept {
    const move_facts& facts = job.facts;
    for (auto at = static_cast<int32>(words_for(facts, width)); at != 0;) words[--at] = 0;
    limb* spare = words + count_words(facts, width);
    uint64* const packed = spare + width.stride() * facts.cells;
    for (int32 slot = 0; slot != facts.slot_count; ++slot) {
        write_sources(walk, job, job.folded, slot, spare);
        pack_sources(facts, width.stride(), slot, spare, packed);
    }
    write_first(walk, job, spare);
    return cpu_mover<decltype(weights_of(walk, facts))>{facts, width, weights_of(walk, facts), packed, spare};
}

/// Makes attempts until one settles every value that `reader` reads. If `out` is for encodings, it is pointed at the
/// spare lanes, which are free once the last move is made.
template <class Walk, class Memory, class Reader, class Out>
[[nodiscard]] constexpr error compute(const Walk& walk, const plan& job, const selection& wanted, Memory& memory,
                                      Reader& reader, Out*& out) {
    const move_facts& facts = job.facts;
    const auto refusal = [&](precision width) {
        if (const error failure = memory.shortage(words_for(facts, width)); failure != error::none) return failure;
        const int64 each_move = int64{job.folded.cells * width.planes()} * facts.slot_count;
        const int64 work = smaller(each_move, int64{1} << 32) * moves_as_work(facts, Reader::wants);
        return work > limits::work ? error::past_work_limit : error::none;
    };
    for (precision tried;;) {
        const auto [width, failure] = attempt_after(tried, facts, Reader::wants, refusal);
        if (failure != error::none) return failure;
        tried = width;
        const bool is_last =
            !takes_shortcuts() || attempt_after(width, facts, Reader::wants, refusal).failure != error::none;

        limb* words = memory.take(static_cast<int32>(words_for(facts, width)));
        const auto mover = write_input(walk, job, width, words);
        attempt<Reader, is_size<Walk>> progress{facts, width, reader, wanted, is_last};
        progress.vector.start(words, mover.spare);
        if constexpr (lib::is_same_v<Out, uint64>) out = mover.spare;
        while (progress.outcome == verdict::working) progress.step(words, mover, out, int32_max, int32_max);
        reader = progress.reader;
        if (progress.outcome == verdict::too_large) return Reader::too_large;
        if (progress.outcome != verdict::in_doubt) return error::none;
    }
}

/// The cells that answer a request after its last move.
template <subject About>
[[nodiscard]] constexpr selection selection_for(const plan& job) noexcept {
    const int32 moves = job.facts.moves;
    if (About == subject::one_square) return {moves, moves, job.start_cell, job.start_cell + 1};
    return {moves, moves, 0, job.folded.cells};
}

/// Writes the answer for one square, or for every square row by row, where value_of(index) is a selected cell's.
/// Outside its window, a distribution is 0. Any other window's middle row and column stand for all those that are too
/// far from an edge to feel it.
template <subject About, class Walk, class T, class ValueOf>
constexpr void unfold(const Walk& walk, const plan& job, T* out, ValueOf value_of) {
    if constexpr (About == subject::one_square) return void(*out = value_of(0));
    constexpr bool slides = About != subject::distribution;
    const folding& folded = job.folded;
    // To copy the mirror image of what has been written is quicker than to find its cells.
    constexpr bool mirrors = slides && wide_cpu;
    const int32 rows = walk.rows, top_rows = mirrors && folded.flips_rows ? (rows + 1) / 2 : rows;
    const int32 columns = walk.columns, left_columns = mirrors && folded.flips_columns ? (columns + 1) / 2 : columns;
    for (int32 row = 0; row != top_rows; ++row) {
        for (int32 column = 0; column != left_columns; ++column) {
            const int32 down = row - (slides ? window_start(row, folded.rows, rows) : job.view.top);
            const int32 across = column - (slides ? window_start(column, folded.columns, columns) : job.view.left);
            *out++ = slides || contains(folded, {down, across}) ? value_of(cell_of(folded, down, across)) : T{};
        }
        for (int32 column = left_columns; column != columns; ++column, ++out) *out = out[columns - 1 - 2 * column];
    }
    for (int32 row = top_rows; row != rows; ++row) {
        const T* const image = out - (2 * row + 1 - rows) * columns;
        for (int32 column = 0; column != columns; ++column) *out++ = image[column];
    }
}

} // namespace knightwalk::detail
