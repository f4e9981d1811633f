// Reads whole counts out of an engine that ran at exact_precision, as walks / total weight^moves.
#pragma once

#include "engine.hpp"

namespace knightwalk::detail {

/// Enough bits for total weight^moves, and so for any count.
[[nodiscard]] constexpr int64 exact_bits(const survey& found) noexcept {
    return found.never_leaves ? 1 : int64{width_of(found.total_weight - 1)} * found.moves + 1;
}

/// A walk that never leaves is the same after any number of moves.
[[nodiscard]] constexpr int32 exact_moves(const survey& found) noexcept {
    return found.never_leaves ? 0 : found.moves;
}

constexpr void copy_from_position(natural to, natural_view from, int32 position) noexcept {
    for (int32 index = 0; index != to.size; ++index) to.digits[index] = bits_at(from, position + 32 * index);
}

template <bool Dyadic>
constexpr void read_numerator(const engine<Dyadic>& counts, limb* words, int32 cell, natural to) noexcept {
    copy_from_position(to, counts.load(words, cell), -counts.exponent - counts.twos());
}

template <bool Dyadic>
constexpr void read_denominator(const engine<Dyadic>& counts, limb* words, natural to) noexcept {
    copy_from_position(to, counts.denominator(words), -counts.twos());
}

} // namespace knightwalk::detail
