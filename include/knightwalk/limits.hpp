// The limits of size and work. Input past one is refused with an error that names it.
//
// A cell is a set of squares that symmetry makes equal. A board's terms are its cells of ground, each counted once for
// each of its own leaps. Work is terms x moves x precision, where a precision of 1 is up to 98 bits for each value.
//
// A job starts with a precision of 1, or with all that exact values need, and is refused at once if that is too much.
// It takes more only if a rounding is still undecided, and only then is a refusal late. That later work counts only the
// cells which the undecided values depend on, if those are at most half of the board.
#pragma once

#include "detail/support/begin.inc"

#include "detail/support/standard.hpp"

namespace knightwalk::limits {

/// Leaps in a walk or in all of a map's rules, and the sum of their weights or the rules' common sum.
inline constexpr int64_t leaps = 1024;
inline constexpr int64_t weight_sum = int64_t{1} << 30;

/// For maps: rules; the common sum x (ground rules + 1) of a distribution; and characters in a picture. A picture in an
/// array is read within one constant evaluation, so it has lower limits.
inline constexpr int64_t rules = 250;
inline constexpr int64_t inflow = (int64_t{1} << 32) - 1;
inline constexpr int64_t picture = int64_t{1} << 28;
inline constexpr int64_t array_picture = 200'000;
inline constexpr int64_t array_rows = 4096;

/// At run time: squares worked on or returned, elements of workspace (512 MiB), and work.
inline constexpr int64_t squares = int64_t{1} << 26;
inline constexpr int64_t workspace = int64_t{1} << 26;
inline constexpr int64_t work = int64_t{1} << 38;

/// For a bound: the type's fraction bits + the bit length of K + that of the sum of the weights, or the rules' common
/// sum.
inline constexpr int32_t bound_bits = 30;

/// Significant digits for to_decimal.
inline constexpr int64_t decimal_digits = 10'000;

/// Moves for the memoised reference solver, which recurses once a move.
inline constexpr int64_t recursion = 1000;

// For constants. Within these, no single evaluation nears a default limit of GCC or Clang. The limit on steps
// keeps a constant within 4 GB. The library counts them itself, so every compiler accepts or refuses a constant alike.
inline constexpr int64_t table_squares = int64_t{1} << 16;
inline constexpr int64_t table_leaps = 128;
inline constexpr int64_t table_blocked = 4096;
inline constexpr int64_t table_values = int64_t{1} << 17; ///< stored values, or elements of dense()
inline constexpr int64_t table_state = int64_t{3} << 18;  ///< (terms + 24 x cells) x precision
inline constexpr int64_t table_work = int64_t{1} << 25;
inline constexpr int64_t table_steps = 68'000'000;      ///< the compiler's steps for one constant, retries included
inline constexpr int64_t exact_bits = 8192;             ///< in the denominator of a constant or a literal
inline constexpr int64_t check_work = int64_t{1} << 23; ///< squares x leaps x moves

/// The bytes in any one array that the compiler works with. It cannot make one that the target could not address, which
/// matters only where pointers have 16 bits.
#ifdef __clang__
inline constexpr uint64_t table_bytes = ~size_t{0};
#else
inline constexpr uint64_t table_bytes = ~size_t{0} / 2;
#endif

// For unbounded K, at run time and for a constant. The size is terms + 4 x cells. The work of an attempt is the sum
// over the cells of (neighbours + 4)^2, where a cell's neighbours are those that it has when it is eliminated, times a
// factor for its floats. That factor is one of the first two constants here, or (digits + 2)^2. All attempts count
// together.
inline constexpr int64_t one_word_work = 8;
inline constexpr int64_t two_word_work = 12;
inline constexpr int64_t unbounded_size = int64_t{1} << 22;
inline constexpr int64_t unbounded_work = int64_t{1} << 34;
inline constexpr int64_t table_unbounded_size = int64_t{1} << 15;
inline constexpr int64_t table_unbounded_work = 6'000'000;

} // namespace knightwalk::limits

#include "detail/support/end.inc"
