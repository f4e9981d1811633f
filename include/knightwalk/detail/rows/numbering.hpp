// Numbers a set of rows, longest first, so that the rows of each length form a group with a loop of its own.
//
// This is a counting sort. Give each row to `tally_row`, and then call `number_rows`. The same code serves the first
// attempt, whose set is all the ground, and a later attempt on a reachable set.
//
// `Notes` is an array with a note for each cell, including the extra ones. `Groups` is an array with a word for each
// length from 0 to the plan's row_length, and starts as zeros.
#pragma once

#include "../plan/plan.hpp"
#include "notes.hpp"

namespace knightwalk::detail {

template <class Notes, class Groups>
constexpr void tally_row(Notes& notes, Groups& groups, int32 cell, int32 length) noexcept {
    notes[cell] = (notes[cell] & note::flags) | static_cast<uint64>(length) << note::length_shift;
    ++groups[length];
}

// Once the rows are numbered, these two read a group's word.

/// The end of the group, which is the number of rows that have at least its length.
[[nodiscard]] constexpr int32 group_end(uint64 group) noexcept {
    return static_cast<int32>(group);
}

/// The number of terms in all the rows before this row of the group.
[[nodiscard]] constexpr int32 terms_before(uint64 group, int32 row, int32 length) noexcept {
    return static_cast<int32>(group >> 32) + row * length;
}

struct row_totals {
    int32 rows = 0;
    int32 longest = 0;
    int64 terms = 0;
};

/// Replaces each group's tally with the number of its first row. The high half is for terms_before.
template <class Groups>
constexpr row_totals arrange_groups(Groups& groups, int32 row_length) noexcept {
    row_totals totals;
    for (int32 length = row_length; length >= 0; --length) {
        const auto count = static_cast<int32>(groups[length]);
        const int64 extra_terms = totals.terms - int64{totals.rows} * length;
        groups[length] = static_cast<uint64>(extra_terms) << 32 | static_cast<uint32>(totals.rows);
        if (totals.rows == 0) totals.longest = length;
        totals.rows += count;
        totals.terms += int64{count} * length;
    }
    return totals;
}

/// Puts each row's number in its note. Within a group, the rows keep the order of their cells.
///
/// A cell that keeps its initial value gets the number of the extra cell that has the same value. A term that lands on
/// such a cell then reads that row.
template <terrain Land, class Notes, class Groups>
constexpr row_totals number_rows(const plan& job, Notes& notes, Groups& groups) noexcept {
    const row_totals totals = arrange_groups(groups, job.facts.row_length);
    for (int32 cell = 0, cells = job.facts.cells; cell != cells; ++cell) {
        const uint64 noted = notes[cell];
        if ((noted & note::without_row) != 0) continue;
        notes[cell] = noted | static_cast<uint32>(groups[noted >> note::length_shift]) << note::row_shift;
        ++groups[noted >> note::length_shift];
    }
    for (int32 cell = 0, cells = job.folded.cells; cell != cells; ++cell) {
        if ((notes[cell] & keeps_initial_value) == 0) continue;
        const auto own_flags = static_cast<uint32>(notes[cell] & note::flags);
        notes[cell] = own_flags | (static_cast<uint32>(notes[cells + stand_in_for<Land>(own_flags)]) & ~note::flags);
    }
    return totals;
}

/// The facts of a move on these rows. The plan's other facts still hold, since the values are some of the board's.
/// `heaviest` is the largest total weight of a row.
[[nodiscard]] constexpr move_facts facts_for_rows(move_facts facts, const row_totals& totals,
                                                  uint32 heaviest) noexcept {
    facts.cells = totals.rows;
    facts.row_length = totals.longest;
    // The denominator grows by the total weight in each move, so it needs at least that much headroom.
    facts.inflow = larger(heaviest, facts.total_weight);
    return facts;
}

/// Sets out[row] to the initial value of each row.
template <class Notes, class Out>
constexpr void write_row_values(int32 cells, const Notes& notes, Out& out) noexcept {
    for (int32 cell = 0; cell != cells; ++cell) {
        const auto noted = static_cast<uint32>(notes[cell]);
        if ((noted & note::without_row) == 0) out[noted >> note::row_shift] = noted & note::initial_value;
    }
}

} // namespace knightwalk::detail
