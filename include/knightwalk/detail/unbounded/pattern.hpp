// The order in which cells are eliminated, and which cells each row has by then. ordering.hpp finds this once, and
// every attempt follows it.
#pragma once

#include "equations.hpp"

namespace knightwalk::detail {

/// A place for one weight in a row.
struct row_entry {
    int32 cell;     ///< The weight leads there.
    int32 owner;    ///< This is the cell whose row it is in.
    int32 next_use; ///< This is the next entry that leads to the same cell.
};

/// A row's gain and exit are kept as weights that lead to two cells after the board's. They are its first two entries.
enum end_entry : int32 { gain_entry, exit_entry, end_entries };

/// There is one of these for each cell.
struct row_record {
    int32 first = 0; ///< The row's entries are from this to the next, which is 0 until the cell has been eliminated.
    int32 end = 0;
    int32 first_use = no_index; ///< The entries that lead to this cell are a list, in the order of elimination.
    int32 last_use = no_index;
    int32 eliminated_in_this_turn = no_index;
};

/// What elimination will take.
struct pattern_size {
    int32 cells = 0;
    int32 entries = 0;
    int64 products = 0;   ///< This is the sum over the rows of (neighbours + 4)^2, which bounds the multiplications.
    int32 exact_bits = 0; ///< No numerator has more bits, and nor has the denominator that they share.
};

} // namespace knightwalk::detail
