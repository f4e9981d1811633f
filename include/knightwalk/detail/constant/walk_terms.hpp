// The rows of a whole walk as constants, with one array of sources for each position in a row.
//
// The rows are the same as in rows/terms.hpp. Every row of a walk has the same leap in the same position, so an array
// can be written with one statement for each cell. That costs a compiler less than half as much as generating whole
// rows.
#pragma once

#include "../rows/terms.hpp"
#include "problem.hpp"

namespace knightwalk::detail {

/// A cell takes at most 56 steps, and so does a strip. So this many cells fit in one evaluation.
inline constexpr int32 cells_in_a_pass = 8192;

template <class Problem>
using source_block = block<uint32, Problem::job.facts.cells>;

/// Writes the sources of these cells of the board, for one of the walk's leaps.
template <class Problem>
constexpr source_block<Problem> with_landings(source_block<Problem> sources, int32 position, int32 first) noexcept {
    do_not_fold();
    using folded = fixed_folding<Problem>;
    constexpr int32 sign = Problem::about == subject::distribution ? -1 : 1;
    const leap one_leap = Problem::land.leaps().data()[position];
    const int32 last = smaller(folded::cells, first + cells_in_a_pass);
    for (int32 cell = first, row = row_of_cell(folded{}, first); cell != last; ++row) {
        const cell_strip strip = strip_in_row(folded{}, row);
        const uint32 to_row = static_cast<uint32>(row) + static_cast<uint32>(sign * one_leap.rows);
        const uint32 to_column = static_cast<uint32>(strip.to_column) + static_cast<uint32>(sign * one_leap.columns);
        for (const int32 end = smaller(last, strip.end); cell != end; ++cell)
            sources.at[cell] = landing_cell<folded>(Problem::land, {}, to_row, to_column + static_cast<uint32>(cell));
    }
    return sources;
}

template <class Problem, int32 Position, int32 Passes>
inline constexpr source_block<Problem> landings_so_far =
    with_landings<Problem>(landings_so_far<Problem, Position, Passes - 1>, Position, (Passes - 1) * cells_in_a_pass);
template <class Problem, int32 Position>
inline constexpr source_block<Problem> landings_so_far<Problem, Position, 0>{};

template <class Problem, int32 Position>
constexpr source_block<Problem> make_walk_sources() noexcept {
    constexpr int32 cells = Problem::job.folded.cells;
    source_block<Problem> sources{};
    if constexpr (Position < Problem::land.leap_count) {
        sources = landings_so_far<Problem, Position, (cells - 1) / cells_in_a_pass + 1>;
        for (int32 cell = cells; cell != Problem::job.facts.cells; ++cell) sources.at[cell] = static_cast<uint32>(cell);
    } else if constexpr (Position < Problem::job.facts.row_length) {
        for (int32 cell = 0; cell != Problem::job.facts.cells; ++cell) sources.at[cell] = counting_source(cells, cell);
    }
    return sources;
}

/// Each cell's source in one position. Past the end of the rows, the sources are 0.
template <class Problem, int32 Position>
inline constexpr source_block<Problem> walk_sources = make_walk_sources<Problem, Position>();

} // namespace knightwalk::detail
