// A value depends on its sources, on their sources, and on nothing else. So an attempt that leaves some values
// undecided is followed by one on only the cells that those can reach. No term leads out of that set, which makes it a
// job like any other.
#pragma once

#include "../plan/plan.hpp"
#include "notes.hpp"

namespace knightwalk::detail {

/// A depth-first search that marks every other cell as left out. It needs no memory but the notes: the cells that wait
/// for a visit form a stack, in which each note has the cell below in place of its row.
///
/// Call `start`. Then, until `is_done`, call `next_cell`, and `add` for each source in that cell's row. Then call
/// `finish`.
template <terrain Land>
class reachable_search {
public:
    /// The most steps that a compiler takes to add a source, or to take a cell.
    static constexpr int32 term_steps = 24;

    /// Starts from the cells that have note::undecided in `marks`, which may be the notes. The rest become decided.
    template <class Notes, class Marks>
    constexpr void start(const plan& job, Notes& notes, const Marks& marks) noexcept {
        *this = {};
        board_cells_ = job.folded.cells;
        for (int32 cell = 0, cells = job.facts.cells; cell != cells; ++cell) {
            const bool is_undecided = (marks[cell] & note::undecided) != 0;
            notes[cell] = (notes[cell] & note::initial_value) | note::left_out | (is_undecided ? 0 : note::decided);
            possible_rows_ += (notes[cell] & keeps_initial_value) == 0 ? 1 : 0;
            if (is_undecided) push(notes, cell);
        }
    }

    [[nodiscard]] constexpr bool is_done() const noexcept { return above_top_ == 0 || is_most_of_board(); }

    /// The search stops at a set this large, since little work would be saved.
    [[nodiscard]] constexpr bool is_most_of_board() const noexcept { return found_ > possible_rows_ / 2; }

    template <class Notes>
    constexpr int32 next_cell(Notes& notes) noexcept {
        const int32 cell = above_top_ - 1;
        above_top_ = note::row_in(notes[cell]);
        return cell;
    }

    template <class Notes>
    constexpr void add(Notes& notes, uint32 source) noexcept {
        const auto noted = static_cast<uint32>(notes[source]);
        const int32 cell =
            (noted & keeps_initial_value) != 0 ? board_cells_ + stand_in_for<Land>(noted) : static_cast<int32>(source);
        if ((notes[cell] & note::left_out) != 0) push(notes, cell);
    }

    /// If the set is most of the board, no cell is left out.
    template <class Notes>
    constexpr void finish(const plan& job, Notes& notes) const noexcept {
        if (!is_most_of_board()) return;
        for (int32 cell = 0; cell != job.facts.cells; ++cell) notes[cell] &= ~uint64{note::left_out};
    }

private:
    int32 board_cells_ = 0;
    int32 possible_rows_ = 0;
    int32 found_ = 0;
    int32 above_top_ = 0; // One more than the cell on top of the stack, or 0 if the stack is empty.

    template <class Notes>
    constexpr void push(Notes& notes, int32 cell) noexcept {
        notes[cell] = (notes[cell] & note::flags & ~note::left_out) | static_cast<uint32>(above_top_)
                                                                          << note::row_shift;
        above_top_ = cell + 1;
        ++found_;
    }
};

} // namespace knightwalk::detail
