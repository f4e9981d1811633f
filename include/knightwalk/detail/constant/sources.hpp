// A problem's sources, as a constant for each slot.
#pragma once

#include "../plan/transitions.hpp"
#include "problem.hpp"

namespace knightwalk::detail {

/// A cell takes at most 56 steps. So a part of this many cells, with the run that it ends in, fits in one evaluation.
inline constexpr int32 cells_in_a_part = 12'288;

template <class Problem>
struct slot_sources {
    block<uint32, Problem::job.facts.cells> sources{};
    cell_run run;
};

/// Writes the cells up to `end_cell`. A slot past the last has no weight, so its sources do not matter.
template <class Problem>
constexpr slot_sources<Problem> with_sources(slot_sources<Problem> written, int32 slot, int32 end_cell) noexcept {
    do_not_fold();
    constexpr const plan& job = Problem::job;
    if (slot >= job.facts.slot_count) return written;
    const slot_writer<direction_of(Problem::about), lib::remove_cv_t<decltype(Problem::land)>> writer{Problem::land,
                                                                                                      job, slot};
    auto& out = unpacked(&written.sources.at);
    while (written.run.end < end_cell && written.run.advance(Problem::land, job.folded))
        writer.write(written.run, fixed_folding<Problem>{}, out);
    if (end_cell >= job.folded.cells) writer.finish(out);
    return written;
}

template <class Problem, int32 Slot, int32 Parts>
inline constexpr slot_sources<Problem> sources_so_far =
    with_sources(sources_so_far<Problem, Slot, Parts - 1>, Slot, Parts* cells_in_a_part);
template <class Problem, int32 Slot>
inline constexpr slot_sources<Problem> sources_so_far<Problem, Slot, 0>{};

template <class Problem, int32 Slot>
inline constexpr auto sources_in =
    sources_so_far<Problem, Slot, (Problem::job.folded.cells - 1) / cells_in_a_part + 1>.sources;

} // namespace knightwalk::detail
