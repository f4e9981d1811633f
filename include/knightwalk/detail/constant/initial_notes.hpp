// The notes of rows/notes.hpp on a constant's cells, before any attempt.
#pragma once

#include "../plan/initial_values.hpp"
#include "problem.hpp"

namespace knightwalk::detail {

template <class Problem>
using note_block = block<uint64, Problem::job.facts.cells>;

template <class Problem>
inline constexpr note_block<Problem> initial_notes = [] {
    note_block<Problem> notes{};
    write_initial_values<direction_of(Problem::about)>(Problem::land, Problem::job, unpacked(&notes.at));
    return notes;
}();

} // namespace knightwalk::detail
