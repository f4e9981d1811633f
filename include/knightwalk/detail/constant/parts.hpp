// The part of a board that a constant's attempt is made on: all of it, or a pocket. round/pocket.hpp has the idea.
//
// A part is a problem, as far as a move can tell. It also has the notes on the board's cells, its own initial values,
// and what earlier attempts have read.
#pragma once

#include "../round/pocket.hpp"
#include "chain.hpp"
#include "move.hpp"

namespace knightwalk::detail {

/// The notes of round/notes.hpp. They are a constant, so that no checkpoint has to copy them, and the doubts are apart.
template <class Part, class Doubts>
struct constant_notes {
    Doubts& doubts;

    static constexpr void prepare() noexcept {}
    [[nodiscard]] static constexpr uint32 of(int32 cell) noexcept { return Part::notes.at[cell]; }
    [[nodiscard]] static constexpr bool takes_doubts() noexcept { return true; }
    constexpr void add_doubt(int32 cell) const noexcept { doubts.at[cell] = note::undecided; }
};

template <class Problem>
using note_block = block<uint32, Problem::job.facts.cells>;

template <class Problem>
constexpr note_block<Problem> first_notes() noexcept {
    note_block<Problem> first{};
    write_initial_values<direction_of(Problem::about)>(Problem::land, Problem::job, unpacked(&first.at));
    return first;
}

template <class Problem>
struct whole_part {
    using problem_type = Problem;
    static constexpr bool is_whole = true;
    static constexpr note_block<Problem> notes = first_notes<Problem>();

    static constexpr note_block<Problem> initial_values() noexcept { return notes; }
};

/// Finds the pocket of the doubts in `Tried`, which is the last checkpoint of an attempt.
template <class Problem, class Tried>
struct pocket_task {
    static constexpr move_facts facts = Problem::job.facts;

    struct state {
        note_block<Problem> notes = whole_part<Problem>::notes;
        pocket_finder finder;
        bool done = false;
    };

    static constexpr state start() noexcept {
        state now;
        now.finder.start(facts.cells, unpacked(&now.notes.at), Tried::state.doubts.at);
        return now;
    }

    static constexpr void resume(state& now) noexcept { search(now, indices_below<facts.slot_count>{}); }

    template <int32... Slot>
    static constexpr void search(state& now, indices<Slot...> /*each_slot*/) noexcept {
        const uint32* const sources[]{sources_in<Problem, Slot>.at...};
        constexpr int32 visit_steps = (facts.slot_count + 1) * pocket_finder::slot_steps;
        for (int32 steps = 0; steps < step_budget && !now.finder.is_done(); steps += visit_steps)
            now.finder.visit(unpacked(&now.notes.at), facts.slot_count, sources);
        now.done = now.finder.is_done();
    }
};

[[nodiscard]] constexpr plan with_cells_of_pocket(plan job, int32 cells) noexcept {
    job.facts.cells = cells;
    job.folded.cells = cells;
    return job;
}

template <class Problem, class Tried>
struct pocket_part {
    using problem_type = pocket_part;
    using search = finished<pocket_task<Problem, Tried>>;
    static constexpr bool is_whole = false;
    static constexpr const auto& land = Problem::land;
    static constexpr subject about = Problem::about;
    static constexpr plan job = with_cells_of_pocket(Problem::job, search::state.finder.cells());

    static constexpr const note_block<Problem>& notes = search::state.notes;
    static constexpr const auto& read_so_far = Tried::state.out;
    using cell_block = block<uint32, job.facts.cells>;

    static constexpr cell_block initial_values() noexcept {
        cell_block first{};
        write_pocket_values(Problem::job.facts.cells, notes.at, unpacked(&first.at));
        return first;
    }

    template <int32 Slot>
    static constexpr cell_block sources() noexcept {
        cell_block numbers{};
        write_pocket_sources(Problem::job.facts.cells, notes.at, sources_in<Problem, Slot>.at, unpacked(&numbers.at));
        return numbers;
    }
};

template <class Problem, class Tried, int32 Slot>
inline constexpr auto sources_in<pocket_part<Problem, Tried>, Slot> =
    pocket_part<Problem, Tried>::template sources<Slot>();

/// The part for the attempt after one that ended undecided. If that one had not noted all its doubts, it was on the
/// whole board.
template <class Problem, class Tried>
constexpr auto part_after() noexcept {
    if constexpr (!Tried::state.progress.noted
                       .has_noted_doubts) { // NOLINT(bugprone-branch-clone): the next test needs this.
        return whole_part<Problem>{};
    } else if constexpr (finished<pocket_task<Problem, Tried>>::state.finder.cells() == 0) {
        return whole_part<Problem>{};
    } else {
        return pocket_part<Problem, Tried>{};
    }
}

} // namespace knightwalk::detail
