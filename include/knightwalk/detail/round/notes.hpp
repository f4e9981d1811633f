// What an attempt knows of each cell beside its count, and where it notes the cells that it leaves undecided.
#pragma once

#include "reader.hpp"

namespace knightwalk::detail {

/// A cell's note is its initial value, as the bits in plan/facts.hpp, with these above them.
namespace note {

inline constexpr uint32 initial_value = starts_at_one | starts_below_top | keeps_initial_value;
inline constexpr uint32 settled = 8;    ///< An earlier attempt has read the cell, or it is not wanted.
inline constexpr uint32 undecided = 16; ///< This attempt could not settle it.
inline constexpr uint32 in_pocket = 32; ///< The bits above this one are then its number there. See pocket.hpp.
inline constexpr int32 number_shift = 6;

[[nodiscard]] constexpr int32 number_in(uint32 noted) noexcept {
    return static_cast<int32>(noted >> number_shift);
}

} // namespace note

/// The notes on the cells of the whole board, even if the attempt is on a pocket.
template <class Notes>
concept cell_notes = requires(const Notes& notes, int32 cell) {
    // This is called once the counts are ready, and before any cell is read.
    notes.prepare();
    uint32{notes.of(cell)};
    // Whether there is room to note doubts. If there is none, the attempt ends at the first.
    bool{notes.takes_doubts()};
    notes.add_doubt(cell);
};

/// Reads cells by their notes, for one attempt.
class noted_reading {
public:
    /// Every cell has been read, and those undecided have been noted. This is false of an attempt that gave up.
    bool has_noted_doubts = false;

    /// The same as reader.read, except that a doubt which has been noted does not end the attempt.
    template <class Reader, class Counts, class Words, cell_notes Notes, class Out>
    constexpr reading read(Reader& reader, const Counts& counts, Words& words, const Notes& notes, int32 cell, Out& out,
                           int32 index) noexcept {
        const uint32 noted = notes.of(cell);
        const bool takes_doubts = notes.takes_doubts();
        if (takes_doubts && (noted & note::settled) != 0) {
            ++passed_over_;
            return {};
        }
        if ((noted & keeps_initial_value) != 0) return reader.read_known((noted & starts_at_one) != 0, out, index);
        const int32 counted = takes_doubts && (noted & note::in_pocket) != 0 ? note::number_in(noted) : cell;
        const reading found = reader.read(counts, words, counted, out, index);
        if (!takes_doubts || found.outcome != verdict::undecided) return found;
        notes.add_doubt(cell);
        ++doubts_on_board_;
        has_doubt_ = true;
        return {verdict::decided, found.long_passes};
    }

    /// The work of the so many cells since the last call. To pass over one is under an eighth of reading a value.
    [[nodiscard]] constexpr int32 worth_in_values(int32 cells) noexcept {
        const int32 values = cells - passed_over_ + passed_over_ / 8;
        passed_over_ = 0;
        return values;
    }

    /// Gives the doubts since the last call.
    [[nodiscard]] constexpr int32 end_board() noexcept {
        const int32 doubts = doubts_on_board_;
        doubts_on_board_ = 0;
        return doubts;
    }

    /// Gives whether there was any doubt.
    [[nodiscard]] constexpr bool end_attempt() noexcept {
        has_noted_doubts = has_doubt_;
        return has_doubt_;
    }

private:
    bool has_doubt_ = false;
    int32 doubts_on_board_ = 0;
    int32 passed_over_ = 0;
};

/// Stands for the notes, and for their reading, in a job that takes none.
struct no_notes {
    static constexpr bool has_noted_doubts = false;
};

/// Whether a job's attempts take notes. The knight on an open board has no pockets to speak of, and no square that ends
/// the walk, so its tables and its fallback are spared the cost.
template <class Land, class Reader>
inline constexpr bool takes_notes = !Land::from_size && reads_cell_by_cell<Reader>;

} // namespace knightwalk::detail
