// Reads a board's cells through their notes, which say which row holds each value. See rows/notes.hpp.
#pragma once

#include "../round/reader.hpp"
#include "../rows/notes.hpp"

namespace knightwalk::detail {

/// The notes on all the cells of the board, even if the attempt is on a reachable set.
template <class Notes>
concept cell_notes = requires(const Notes& notes, int32 cell) {
    // Called once the counts are ready, before any cell is read.
    notes.prepare();
    // The low half of a cell's note.
    uint32{notes.of(cell)};
    // Whether there is room to mark cells as undecided, with notes.mark_undecided(cell), which returns whether the mark
    // is new. If there is none, the first undecided value ends the attempt.
    bool{Notes::has_marks};
};

/// The state of that reading, for one attempt.
class noted_reading {
public:
    int32 undecided_cells = 0;
    bool is_complete = false; ///< Every wanted value has been decided or marked.

    /// The same as reader.read, except that a value which can be marked as undecided does not end the attempt.
    template <class Reader, class Counts, class Words, cell_notes Notes, class Out>
    constexpr reading read(Reader& reader, const Counts& counts, Words& words, const Notes& notes, int32 cell, Out& out,
                           int32 index) noexcept {
        const uint32 noted = notes.of(cell);
        if (Notes::has_marks && (noted & note::decided) != 0) {
            ++skipped_;
            return {};
        }
        if constexpr (reads_cell_by_cell<Reader>) {
            if ((noted & keeps_initial_value) != 0) return reader.read_known((noted & starts_at_one) != 0, out, index);
        }
        reading found = reader.read(counts, words, static_cast<int32>(noted >> note::row_shift), out, index);
        if constexpr (reads_cell_by_cell<Reader> && Notes::has_marks) {
            if (found.outcome != verdict::undecided) return found;
            if (notes.mark_undecided(cell)) ++undecided_cells;
            found.outcome = verdict::decided;
        }
        return found;
    }

    /// The cost of the last `cells` cells, measured in values read. Skipping a cell costs under an eighth of a value.
    [[nodiscard]] constexpr int32 cost_in_values(int32 cells) noexcept {
        const int32 values = cells - skipped_ + skipped_ / 8;
        skipped_ = 0;
        return values;
    }

private:
    int32 skipped_ = 0;
};

/// Replaces the notes, and their reading, in a job whose cells are its rows.
struct no_notes {
    static constexpr int32 undecided_cells = 0;
    static constexpr bool is_complete = false;
};

/// Whether a job has notes. The knight on an open board has a row for every cell and no small reachable set, so its
/// tables and its fallback are spared the cost. A claim is the exception: it must read on past an undecided cell, since
/// a later cell may show it to be false.
template <class Land, class Reader>
inline constexpr bool takes_notes = !Land::from_size || requires(Reader reader) { reader.claim; };

} // namespace knightwalk::detail
