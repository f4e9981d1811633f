// The rows of one attempt on a constant: those of all the ground, or of a reachable set.
//
// Rows are numbered longest first, so the rows that have a term in a given position come before all those that do not.
// The move reads them by position: a column holds the term in one position of each of those rows.
#pragma once

#include "../count/precision.hpp"
#include "stored_terms.hpp"
#include "walk_terms.hpp"

namespace knightwalk::detail {

/// `Notes` says which cells are left out. Each member is a separate evaluation, to stay within Clang's steps.
template <class Problem, const note_block<Problem>& Notes>
struct row_set {
    using problem_type = Problem;
    static constexpr bool is_renumbered = true;
    static constexpr int32 board_cells = Problem::job.facts.cells;

    struct numbering {
        note_block<Problem> notes;
        block<uint64, Problem::job.facts.row_length + 1> groups{};
        row_totals totals{};
    };

    static constexpr numbering tallied = [] {
        numbering rows{Notes};
        auto& own_notes = unpacked(&rows.notes.at);
        auto& groups = unpacked(&rows.groups.at);
        for (int32 cell = 0; cell != board_cells; ++cell) {
            if ((Notes.at[cell] & note::without_row) != 0) continue;
            if constexpr (Problem::land.uniform) {
                tally_row(own_notes, groups, cell, Problem::job.facts.row_length);
            } else {
                constexpr int32 part = cells_in_a_part<Problem>;
                tally_row(own_notes, groups, cell, parts_of_board<Problem>.at[cell / part]->lengths[cell % part]);
            }
        }
        return rows;
    }();

    static constexpr numbering numbered = [] {
        numbering rows = tallied;
        using land_type = lib::remove_cv_t<decltype(Problem::land)>;
        rows.totals = number_rows<land_type>(Problem::job, unpacked(&rows.notes.at), unpacked(&rows.groups.at));
        return rows;
    }();

    static constexpr note_block<Problem> notes = numbered.notes;
    static constexpr int64 terms = numbered.totals.terms;
    static constexpr move_facts facts = facts_for_rows(Problem::job.facts, numbered.totals, heaviest_row<Problem>());

    /// The number of rows that have a term in this position.
    [[nodiscard]] static constexpr int32 rows_with_term(int32 position) noexcept {
        return position < facts.row_length ? group_end(numbered.groups.at[position + 1]) : 0;
    }

    [[nodiscard]] static constexpr block<uint32, facts.cells> initial_values() noexcept {
        block<uint32, facts.cells> values{};
        write_row_values(board_cells, notes.at, unpacked(&values.at));
        return values;
    }
};

/// In a walk with no blocked squares every cell has a row of the same length, so the rows need no renumbering.
template <class Problem>
struct every_cell_a_row {
    using problem_type = Problem;
    static constexpr bool is_renumbered = false;
    static constexpr move_facts facts = Problem::job.facts;
    static constexpr int64 terms = int64{facts.cells} * facts.row_length;

    [[nodiscard]] static constexpr int32 rows_with_term(int32 position) noexcept {
        return position < facts.row_length ? facts.cells : 0;
    }
    [[nodiscard]] static constexpr const note_block<Problem>& initial_values() noexcept {
        return initial_notes<Problem>;
    }
};

template <class Problem>
using all_rows = lib::conditional_t<Problem::land.uniform && Problem::land.blocked().size() == 0,
                                    every_cell_a_row<Problem>, row_set<Problem, initial_notes<Problem>>>;

/// For each row: its cell in a walk, and its first term in a map.
template <class Rows>
inline constexpr auto places_of = [] {
    using problem_type = typename Rows::problem_type;
    block<lib::conditional_t<problem_type::land.uniform, int32, const uint64*>, Rows::facts.cells> places{};
    for (int32 cell = 0; cell != Rows::board_cells; ++cell) {
        if ((Rows::notes.at[cell] & note::without_row) != 0) continue;
        const uint32 row = static_cast<uint32>(Rows::notes.at[cell]) >> note::row_shift;
        if constexpr (problem_type::land.uniform) {
            places.at[row] = cell;
        } else {
            constexpr int32 cells = cells_in_a_part<problem_type>;
            const board_part<problem_type>* const part = parts_of_board<problem_type>.at[cell / cells];
            places.at[row] = part->terms + part->starts[cell % cells];
        }
    }
    return places;
}();

// The two halves of a column. A row that is too short has a source of 0 and a weight of 0.

template <class Rows, int32 Position>
inline constexpr auto sources_in = [] {
    using problem_type = typename Rows::problem_type;
    block<uint32, Rows::facts.cells> sources{};
    for (int32 row = 0, end = Rows::rows_with_term(Position); row != end; ++row) {
        if constexpr (problem_type::land.uniform) {
            sources.at[row] =
                static_cast<uint32>(Rows::notes.at[walk_sources<problem_type, Position>.at[places_of<Rows>.at[row]]]) >>
                note::row_shift;
        } else {
            sources.at[row] =
                static_cast<uint32>(Rows::notes.at[static_cast<uint32>(places_of<Rows>.at[row][Position])]) >>
                note::row_shift;
        }
    }
    return sources;
}();

template <class Problem, int32 Position>
inline constexpr auto sources_in<every_cell_a_row<Problem>, Position> = walk_sources<Problem, Position>;

/// A walk's weight in one position.
template <class Rows, int32 Position>
inline constexpr limb walk_weight =
    Position < Rows::facts.row_length ? walk_weights(Rows::problem_type::land)(Position) : 0;

template <class Rows, int32 Position>
inline constexpr auto weights_in = [] {
    block<limb, Rows::facts.cells> weights{};
    for (int32 row = 0, end = Rows::rows_with_term(Position); row != end; ++row) {
        if constexpr (Rows::problem_type::land.uniform) {
            weights.at[row] = walk_weight<Rows, Position>;
        } else {
            weights.at[row] = places_of<Rows>.at[row][Position] >> 32;
        }
    }
    return weights;
}();

} // namespace knightwalk::detail
