// A cell's note is one word that says whether the cell has a row, which row holds its value, and whether that value is
// still to be read. From the lowest bit:
//
//     the initial value, as in plan/facts.hpp | three flags | the number of its row | the length of its row
#pragma once

#include "../plan/facts.hpp"

namespace knightwalk::detail {

namespace note {

inline constexpr uint32 initial_value = starts_at_one | starts_below_maximum | keeps_initial_value;
inline constexpr uint32 decided = 8;    ///< An earlier attempt has read the value, or it is not wanted.
inline constexpr uint32 undecided = 16; ///< The current attempt could not decide the value.
inline constexpr uint32 left_out = 32;  ///< No undecided value depends on the cell.
inline constexpr uint32 flags = 63;
/// A cell has a row of its own unless its note has one of these bits.
inline constexpr uint32 without_row = keeps_initial_value | left_out;

inline constexpr int32 row_shift = 6;
inline constexpr int32 length_shift = 32;

/// Takes a whole note, or its low half.
[[nodiscard]] constexpr int32 row_in(uint64 noted) noexcept {
    return static_cast<int32>(static_cast<uint32>(noted) >> row_shift);
}

[[nodiscard]] constexpr int32 length_in(uint64 noted) noexcept {
    return static_cast<int32>(noted >> length_shift);
}

} // namespace note

} // namespace knightwalk::detail
