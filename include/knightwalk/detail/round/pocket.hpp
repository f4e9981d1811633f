// A doubt costs only its pocket.
//
// A value depends on its sources, on theirs, and on nothing else. The pocket of the cells undecided is all that they
// draw on in that way. No source leads out of it, so once its cells are numbered afresh it is a job like any other,
// with the same weights. Each of the plan's facts is true of it too, since its values are some of the board's.
//
// `Notes` is an array with a note for each of the board's cells, the extra ones too.
#pragma once

#include "notes.hpp"

namespace knightwalk::detail {

/// Finds a pocket, and numbers its cells in their notes. It needs no other memory: the cells that wait for a visit form
/// a stack, in which each has the one below it in place of its number.
class pocket_finder {
public:
    /// The most steps that a compiler takes for a visit, for each slot.
    static constexpr int32 slot_steps = 20;

    /// Begins from the cells that have note::undecided in `doubts`, which may be the notes. The rest are settled.
    template <class Notes, class Doubts>
    constexpr void start(int32 board_cells, Notes& notes, const Doubts& doubts) noexcept {
        *this = {};
        most_cells_ = board_cells / 2;
        for (int32 cell = 0; cell != board_cells; ++cell) {
            const bool is_undecided = (doubts[cell] & note::undecided) != 0;
            notes[cell] = (notes[cell] & note::initial_value) | (is_undecided ? 0 : note::settled);
            if (is_undecided) add(notes, cell);
        }
    }

    /// Numbers one cell, and adds those that it draws on. sources[slot][cell] gives them.
    template <class Notes, class Sources>
    constexpr void visit(Notes& notes, int32 slot_count, const Sources& sources) noexcept {
        const int32 cell = after_top_ - 1;
        const auto waiting = static_cast<uint32>(notes[cell]);
        after_top_ = note::number_in(waiting);
        notes[cell] = (waiting & flags) | static_cast<uint32>(cells_) << note::number_shift;
        ++cells_;
        for (int32 slot = 0; slot != slot_count; ++slot) {
            const auto source = static_cast<int32>(sources[slot][cell]);
            if ((notes[source] & note::in_pocket) == 0) add(notes, source);
        }
    }

    /// It gives up on a pocket that is most of the board, since little would be saved.
    [[nodiscard]] constexpr bool is_done() const noexcept { return after_top_ == 0 || cells_ > most_cells_; }
    /// The pocket's cells, or 0 if it was given up.
    [[nodiscard]] constexpr int32 cells() const noexcept { return cells_ > most_cells_ ? 0 : cells_; }

private:
    static constexpr uint32 flags = (uint32{1} << note::number_shift) - 1;

    int32 after_top_ = 0; // This is one more than the cell on top of the stack, or 0 if that is empty.
    int32 cells_ = 0;
    int32 most_cells_ = 0;

    template <class Notes>
    constexpr void add(Notes& notes, int32 cell) noexcept {
        notes[cell] |= note::in_pocket | static_cast<uint32>(after_top_) << note::number_shift;
        after_top_ = cell + 1;
    }
};

/// Sets out[number] to the initial value of each of the pocket's cells.
template <class Notes, class Out>
constexpr void write_pocket_values(int32 board_cells, const Notes& notes, Out& out) noexcept {
    for (int32 cell = 0; cell != board_cells; ++cell) {
        const auto noted = static_cast<uint32>(notes[cell]);
        if ((noted & note::in_pocket) != 0) out[note::number_in(noted)] = noted & note::initial_value;
    }
}

/// Sets out[number] to the number of each one's source in a slot. sources[cell] gives the board's.
template <class Notes, class Sources, class Out>
constexpr void write_pocket_sources(int32 board_cells, const Notes& notes, const Sources& sources, Out& out) noexcept {
    for (int32 cell = 0; cell != board_cells; ++cell) {
        const auto noted = static_cast<uint32>(notes[cell]);
        if ((noted & note::in_pocket) == 0) continue;
        out[note::number_in(noted)] = static_cast<uint32>(notes[sources[cell]]) >> note::number_shift;
    }
}

} // namespace knightwalk::detail
