// A reader takes values from an attempt's counts: it rounds them, copies them, or holds them against a threshold.
#pragma once

#include "../../error.hpp"
#include "../count/rescale.hpp"
#include "../count/shortfall.hpp"
#include "boundary.hpp"
#include "ties.hpp"

namespace knightwalk::detail {

/// What a reader needs of a solver.
struct needs {
    bool exact = false;                  ///< It needs every bit, and the next two mean nothing.
    int32 significant_bits = 0;          ///< It tells values apart by this many leading bits,
    int32 min_exponent = least_exponent; ///< but by no bit below 2^min_exponent.
    rescale_direction rescales = rescale_direction::up;
    bool must_detect_zero = false;    ///< It tells 0 from a value that is too small to show.
    bool must_detect_maximum = false; ///< It tells the top value from one just below.
    int32 boundary_bits = 66;    ///< It holds values against fractions whose denominators have at most so many bits.
    int32 most_bits = int32_max; ///< A compiler can run it only on counts of at most so many bits.
};

struct reading {
    verdict outcome = verdict::decided;
    int32 long_passes = 0; ///< This is how often it worked through a whole count.
};

/// A reader that stores what it reads in an `Out`, from counts of this type.
template <class Reader, class Counts, class Out>
concept count_reader = requires(Reader reader, const Counts& counts, limb* words, Out& out, int32 cell, int32 index) {
    needs{reader.wants};
    // The error for a value that does not fit.
    error{Reader::too_large};
    // This is a shortfall_lane if it must detect the top, and may otherwise be a no_shortfall_lane.
    reader.shortfall;
    // This is called before the cells are read after a move.
    reader.begin(counts, words, out);
    // Takes a cell's value as the index-th of the attempt. It must not settle a value that the error bound leaves in
    // doubt. `out` may be the words, so it reads all that it needs of the cell before it stores anything.
    reading{reader.read(counts, words, cell, out, index)};
};

/// A reader whose cells do not depend on each other, so that it can leave some of them to a later attempt. Its
/// read_known(is_one, out, index) takes a value that is known to be exactly 0 or 1, as `read` takes a count.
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
