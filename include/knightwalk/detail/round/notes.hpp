// What an attempt knows of each cell beside its count, and where it notes the cells that it leaves in doubt.
#pragma once

#include "reader.hpp"

namespace knightwalk::detail {

/// A cell's note is its first value, as the bits in plan/facts.hpp, with these above them.
namespace note {

inline constexpr uint32 first_value = starts_at_one | starts_below_top | keeps_first_value;
inline constexpr uint32 settled = 8;    ///< An earlier attempt has read the cell, or it is not wanted.
inline constexpr uint32 in_doubt = 16;  ///< This attempt could not settle it.
inline constexpr uint32 in_pocket = 32; ///< The bits above this one are then its number there. See pocket.hpp.
inline constexpr int32 number_shift = 6;

[[nodiscard]] constexpr int32 number_in(uint32 noted) noexcept {
    return static_cast<int32>(noted >> number_shift);
}

} // namespace note

/// An attempt with these reads every cell from its count, and ends at the first doubt.
struct no_notes {};

/// The notes on the cells of the whole board, even if the attempt is on a pocket.
template <class Notes>
concept cell_notes = lib::is_same_v<Notes, no_notes> || requires(const Notes& notes, int32 cell) {
    // This is called once the counts are ready, and before any cell is read.
    notes.prepare();
    uint32{notes.of(cell)};
    // Whether there is room to note doubts. If there is none, the attempt ends at the first.
    bool{notes.takes_doubts()};
    notes.add_doubt(cell);
};

/// Whether a job's attempts take notes. The knight on an open board has no pockets to speak of, and no square that ends
/// the walk, so its tables and its fallback are spared the cost.
template <class Land, class Reader>
inline constexpr bool takes_notes = !Land::from_size && reads_cell_by_cell<Reader>;

} // namespace knightwalk::detail
