// Abandons an attempt on a constant once it has lost so much accuracy that it is unlikely to succeed.
//
// A failed attempt counts toward limits::table_steps, because GCC keeps its memory. Without this check, a large table
// in double would be refused because of steps that were certain to be wasted. The tests here are heuristics, and no
// value depends on them.
#pragma once

#include "../attempt/attempt.hpp"

namespace knightwalk::detail {

/// If at most one cell in this many is undecided, those cells may have a small reachable set, so the attempt is worth
/// finishing.
inline constexpr int32 few_in = 16;

/// The accuracy at which every wanted cell is likely to be decided. Any cell might be near a boundary, so more cells
/// need more accuracy.
[[nodiscard]] constexpr int32 safe_margin(const selection& wanted) noexcept {
    return bit_length(static_cast<uint32>(wanted.end_cell - wanted.first_cell)) / 2 + 1;
}

/// Whether more than a few of the wanted cells have too little accuracy, judged from a sample of up to 32. Counts of 0
/// are ignored.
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
