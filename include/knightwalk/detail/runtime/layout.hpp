// A layout decides where an attempt at run time keeps its counts, and how it moves them. There are three:
//
//     row_layout.hpp       sparse rows for the ground, or for a reachable set
//     knight_layout.hpp    a row for every cell, with no notes, which keeps the knight's fallback small
//     in_place_layout.hpp  no rows at all, for the least memory
#pragma once

#include "../attempt/attempt.hpp"
#include "../count/move.hpp"
#include "memory.hpp"
#include "workspace.hpp"

namespace knightwalk::detail {

/// The part of a job that does not depend on its layout.
template <terrain Land, job_memory Memory>
struct board_job {
    alignas(limb*) limb* words = nullptr; ///< The counts of the current attempt.
    /// Room for a word for each wanted value, which a reader may use as its output. It may overlap the counts.
    alignas(limb*) limb* results = nullptr;
    Memory memory{};
    plan job;
    alignas(Land) Land land{};

    /// Takes `size` words of zeros, for a layout that keeps nothing between attempts. The results overlap the counts.
    constexpr void take_cleared(int32 size) {
        words = memory.take(size);
        results = words;
        clear(words, size);
    }
};

/// A computation calls these in order, for each attempt. Each call is at most about one pass over the board.
template <class Layout, class Job>
concept job_layout = requires(Layout layout, Job& board, const selection& wanted, const precision& kept, int32 moves) {
    // Works toward choosing the rows of the next attempt. It is called until is_measured(), or until it fails.
    error{layout.measure(board, wanted)};
    bool{layout.is_measured()};

    // What the choice of a precision needs to know: the facts of a move, its terms, and the memory in all.
    move_facts{layout.facts(board)};
    int64{layout.terms(board)};
    int64{layout.words_needed(board, kept)};

    // Takes those words, as zeros, and sets board.words and board.results.
    layout.take_words(board, kept);
    // Writes some rows, and returns whether all have been written.
    bool{layout.write_rows(board, kept)};
    // Gives an array with each row's initial value.
    layout.initial_values(board, kept)[0];

    layout.move(board, kept, moves);
    // Gives the cell_notes of attempt/noted_reading.hpp, or no_notes.
    layout.notes(board, kept);
    // Called after an attempt that has marked all its undecided cells.
    layout.narrow(board);
};

/// Goes through a board's cells a quarter at a time, since generating a row costs about as much as moving it four
/// times.
class cell_cursor {
public:
    [[nodiscard]] constexpr index_range take(int32 cells) noexcept {
        const int32 first = next_;
        const int32 end = smaller(cells, first + (cells >> 2) + 1);
        next_ = end == cells ? 0 : end;
        return {first, end};
    }

    /// True before the first range is taken, and again after the last.
    [[nodiscard]] constexpr bool is_at_start() const noexcept { return next_ == 0; }

private:
    int32 next_ = 0;
};

/// The lanes of an attempt whose spare lanes follow its counts.
[[nodiscard]] constexpr moving_lanes lanes_at(limb* words, const move_facts& facts, const precision& kept) noexcept {
    return {words, words + count_words(facts, kept), facts.cells, kept.lanes(), kept.stride<runner::cpu>()};
}

} // namespace knightwalk::detail
