// A reader takes values from an attempt's counts: it rounds them, copies them, or compares them with a threshold.
#pragma once

#include "../../error.hpp"
#include "../count/rescale.hpp"
#include "../count/shortfall.hpp"
#include "boundary.hpp"
#include "ties.hpp"

namespace knightwalk::detail {

/// The precision that a reader requires from a solver.
struct needs {
    bool exact = false;                  ///< Every bit is needed, and the next two members are ignored.
    int32 significant_bits = 0;          ///< The number of leading bits that distinguish its results.
    int32 min_exponent = least_exponent; ///< Bits below 2^min_exponent do not matter.
    rescale_direction rescales = rescale_direction::up;
    bool must_detect_zero = false;    ///< It must distinguish 0 from a value that is too small to represent.
    bool must_detect_maximum = false; ///< It must distinguish the maximum from a value just below it.
    int32 boundary_bits = 66;         ///< The most bits in the denominator of a fraction that it compares with.
    int32 most_bits = int32_max;      ///< The longest count, in bits, that a compiler can run it on.
};

struct reading {
    verdict outcome = verdict::decided;
    int32 long_passes = 0; ///< The number of passes over a whole count that the reading took.
};

/// A reader that stores what it reads in an `Out`, from counts of this type.
template <class Reader, class Counts, class Out>
concept count_reader = requires(Reader reader, const Counts& counts, limb* words, Out& out, int32 cell, int32 index) {
    needs{reader.wants};
    // The error for a value that does not fit.
    error{Reader::too_large};
    // A shortfall_lane if the reader must detect the maximum. Otherwise it may be a no_shortfall_lane.
    reader.shortfall;
    // Called after a move, before its cells are read.
    reader.begin(counts, words, out);
    // Reads a cell as the index-th value of the attempt. It must return `undecided` if the error bound allows more than
    // one answer. `out` may alias the words, so it must finish reading the cell before it stores anything.
    reading{reader.read(counts, words, cell, out, index)};
};

/// A reader whose cells are independent of each other, so that it can leave some of them to a later attempt. Its
/// read_known(is_one, out, index) takes a value that is known to be exactly 0 or 1, in place of a count.
template <class Reader>
concept reads_cell_by_cell = requires(Reader reader, limb* out) { reading{reader.read_known(true, out, 0)}; };

/// A reader whose only result is an encoding for each cell.
template <class Reader>
concept stores_encodings = requires { typename Reader::encoding; };

/// What to read: the cells from first_cell up to end_cell, after each move from first_move to last_move.
struct selection {
    int32 first_move = 0;
    int32 last_move = 0;
    int32 first_cell = 0;
    int32 end_cell = 0;
};

} // namespace knightwalk::detail
