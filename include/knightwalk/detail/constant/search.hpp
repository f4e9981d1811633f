// The search of rows/reachable_set.hpp, as a task for the compiler.
#pragma once

#include "../rows/reachable_set.hpp"
#include "chain.hpp"
#include "row_set.hpp"

namespace knightwalk::detail {

/// Finds the reachable set of the cells that `Tried` has marked. `Tried` is the last checkpoint of an attempt.
template <class Problem, class Tried>
struct search_task {
    using search_type = reachable_search<lib::remove_cv_t<decltype(Problem::land)>>;

    struct state {
        note_block<Problem> notes = initial_notes<Problem>;
        search_type search;
        bool done = false;
    };

    static constexpr state start() noexcept {
        state now;
        now.search.start(Problem::job, unpacked(&now.notes.at), Tried::state.marks.at);
        return now;
    }

    static constexpr void resume(state& now) noexcept {
        for (int32 steps = 0; steps < step_budget && !now.search.is_done();) {
            const int32 cell = now.search.next_cell(unpacked(&now.notes.at));
            const int32 terms = add_sources(now, cell, indices_below<Problem::job.facts.row_length>{});
            steps += (terms + 1) * search_type::term_steps;
        }
        now.done = now.search.is_done();
    }

    /// Adds the sources in a cell's row, and returns how many there are.
    template <int32... Position>
    static constexpr int32 add_sources(state& now, int32 cell, indices<Position...> /*each*/) noexcept {
        auto& notes = unpacked(&now.notes.at);
        if constexpr (Problem::land.uniform) {
            (now.search.add(notes, walk_sources<Problem, Position>.at[cell]), ...);
            return sizeof...(Position);
        } else {
            constexpr int32 cells = cells_in_a_part<Problem>;
            const board_part<Problem>& part = *parts_of_board<Problem>.at[cell / cells];
            const uint64* const terms = part.terms + part.starts[cell % cells];
            const int32 length = part.lengths[cell % cells];
            for (int32 index = 0; index != length; ++index) now.search.add(notes, static_cast<uint32>(terms[index]));
            return length;
        }
    }
};

template <class Problem, class Tried>
inline constexpr note_block<Problem> reachable_notes = finished<search_task<Problem, Tried>>::state.notes;

/// The rows for the attempt after `Tried`, which has marked all its undecided cells.
template <class Problem, class Tried>
constexpr auto rows_after() noexcept {
    if constexpr (finished<search_task<Problem, Tried>>::state.search.is_most_of_board()) {
        return all_rows<Problem>{};
    } else {
        return row_set<Problem, reachable_notes<Problem, Tried>>{};
    }
}

} // namespace knightwalk::detail
