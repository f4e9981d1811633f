// When an attempt on a constant has lost so many bits that it should make way for the next one.
//
// A failed attempt counts toward limits::table_steps, because GCC keeps its memory. So without this, a large table in
// double would be refused for steps that were sure to be wasted. These are guesses, and no value rests on them.
#pragma once

#include "../attempt/attempt.hpp"

namespace knightwalk::detail {

/// If no more than one cell in this many is undecided, they may all be in a small reachable set, and it is worth going
/// on.
inline constexpr int32 few_in = 16;

/// The accuracy that makes every wanted cell likely to be decided. Each might be near a boundary, so more cells need
/// more.
[[nodiscard]] constexpr int32 safe_margin(const selection& wanted) noexcept {
    return bit_length(static_cast<uint32>(wanted.end_cell - wanted.first_cell)) / 2 + 1;
}

/// Whether more than a few of the wanted cells have too little accuracy, to judge by up to 32 of them. A count of 0
/// tells nothing.
template <class Attempt, class Words, class Notes>
[[nodiscard]] constexpr bool many_are_inaccurate(const Attempt& progress, const Words& words, int32 enough) noexcept {
    const selection& wanted = progress.wanted;
    const int32 gap = (wanted.end_cell - wanted.first_cell) / 32 + 1;
    int32 sampled = 0;
    int32 inaccurate = 0;
    for (int32 cell = wanted.first_cell; cell < wanted.end_cell; cell += gap) {
        ++sampled;
        int32 row = cell;
        if constexpr (!lib::is_same_v<Notes, no_notes>) {
            if ((Notes::of(cell) & (note::decided | keeps_initial_value)) != 0) continue;
            row = note::row_in(Notes::of(cell));
        }
        const int32 length = progress.counts.head_of(words, row).length;
        if (length != 0 && progress.counts.bound.accuracy(length, progress.counts.unit()) < enough) ++inaccurate;
    }
    return inaccurate > sampled / few_in;
}

/// Call this after each work unit.
template <class Attempt, class Words, class Notes>
[[nodiscard]] constexpr bool should_give_up(const Attempt& progress, const Words& words,
                                            const Notes& /*notes*/) noexcept {
    if (progress.outcome != verdict::working) return false;
    // Once a series has many undecided cells, the next attempt will read most of it again.
    const selection& wanted = progress.wanted;
    const bool has_many = progress.noted.undecided_cells > (wanted.end_cell - wanted.first_cell) / few_in;
    if (has_many && wanted.first_move != wanted.last_move) return true;

    if (progress.counts.moves_since_rescale != 0 || !progress.counts.is_lossy || !progress.values_matter())
        return false;
    const needs& reader = progress.reader.wants;
    const int32 margin = safe_margin(wanted);
    const error_bound& bound = progress.counts.bound;
    if (bound.relative() >= reader.significant_bits + margin) return false;
    if (bound.absolute() <= reader.min_exponent - margin) return false;
    // With no notes, one undecided cell makes the whole attempt worthless.
    const bool has_one_cell = wanted.end_cell - wanted.first_cell == 1;
    if (lib::is_same_v<Notes, no_notes> && !has_one_cell) return true;
    return many_are_inaccurate<Attempt, Words, Notes>(progress, words, reader.significant_bits + margin);
}

} // namespace knightwalk::detail
