// The order in which cells are eliminated, and the fill-in: which cells each row has by then. ordering.hpp finds this
// once, and every attempt follows it.
#pragma once

#include "equations.hpp"

namespace knightwalk::detail {

/// A place for one weight in a row.
struct row_entry {
    int32 cell;     ///< The cell that the weight leads to.
    int32 owner;    ///< The cell whose row contains this entry.
    int32 next_use; ///< The next entry that leads to the same cell.
};

/// A row's gain and exit are kept as weights that lead to two cells after the board's. They are its first two entries.
enum end_entry : int32 { gain_entry, exit_entry, end_entries };

/// One record for each cell.
struct row_record {
    int32 first = 0; ///< The row's range of entries. Its end is 0 until the cell has been eliminated.
    int32 end = 0;
    int32 first_use = no_index; ///< The head of the list of entries that lead to this cell, in elimination order.
    int32 last_use = no_index;
    int32 eliminated_in_this_turn = no_index;
};

/// The cost of an elimination.
struct pattern_size {
    int32 cells = 0;
    int32 entries = 0;
    int64 products = 0;   ///< The sum over the rows of (neighbours + 4)^2, which bounds the number of multiplications.
    int32 exact_bits = 0; ///< An upper bound on the bits of each numerator, and of their common denominator.
};

} // namespace knightwalk::detail
