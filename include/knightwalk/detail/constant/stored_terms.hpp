// The rows of a whole map as constants, in the order of their cells.
//
// Generating rows is the costly part, so it is done once. The rows are cut into parts that each take one evaluation,
// and no part is ever copied.
#pragma once

#include "../rows/numbering.hpp"
#include "../rows/terms.hpp"
#include "../support/sequence.hpp"
#include "initial_notes.hpp"

namespace knightwalk::detail {

template <class Problem>
inline constexpr auto arrivals_of = [] {
    constexpr int32 size = arrival_words(Problem::land, direction_of(Problem::about));
    block<uint64, size + 1> words{};
    if constexpr (size != 0) write_arrivals(Problem::land, unpacked(&words.at));
    return words;
}();

/// A row takes at most 100 steps, and 90 more for each leap that it looks at. A distribution looks at its own leaps as
/// well as those that arrive.
template <class Problem>
inline constexpr int32 cells_in_a_part = [] {
    constexpr int32 row_length = Problem::job.facts.row_length;
    constexpr int32 within_steps = 800'000 / (100 + 90 * (row_length + Problem::land.most_leaps));
    constexpr uint64 within_bytes = limits::table_bytes / 8 / (row_length + 2);
    return static_cast<int32>(smaller<uint64>(smaller(Problem::job.facts.cells, within_steps), within_bytes));
}();

/// A part is its own row_sink. A term has its weight in the high half, and its source cell in the low half.
template <class Problem>
struct board_part {
    static constexpr int32 cells = cells_in_a_part<Problem>;

    alignas(uint64) uint64 terms[size_t{cells} * Problem::job.facts.row_length]{};
    int32 starts[size_t{cells}]{};
    int32 lengths[size_t{cells}]{};
    int32 count = 0;
    uint32 weight_of_row = 0;
    uint32 heaviest = 0; ///< The largest total weight of a row.

    constexpr bool begin_row(int32 cell) noexcept {
        starts[cell % cells] = count;
        weight_of_row = 0;
        return (initial_notes<Problem>.at[cell] & keeps_initial_value) == 0;
    }

    constexpr void add(uint32 source, uint32 weight) noexcept {
        terms[count] = uint64{weight} << 32 | source;
        ++count;
        // Backwards, every row has the plan's inflow.
        if constexpr (Problem::about == subject::distribution) weight_of_row += weight;
    }

    constexpr void end_row(int32 cell) noexcept {
        lengths[cell % cells] = count - starts[cell % cells];
        if constexpr (Problem::about == subject::distribution) heaviest = larger(heaviest, weight_of_row);
    }
};

template <class Problem, int32 Index>
inline constexpr board_part<Problem> part_of_board = [] {
    do_not_fold();
    constexpr int32 first = Index * cells_in_a_part<Problem>;
    constexpr int32 end = smaller(first + cells_in_a_part<Problem>, Problem::job.facts.cells);
    board_part<Problem> part;
    generate_rows<direction_of(Problem::about), fixed_folding<Problem>>(Problem::land, {}, arrivals_of<Problem>.at,
                                                                        {first, end}, part);
    return part;
}();

template <class Problem, int32... Index>
constexpr auto list_parts(indices<Index...> /*each_part*/) noexcept {
    return block<const board_part<Problem>*, int64{sizeof...(Index)}>{{&part_of_board<Problem, Index>...}};
}

/// The row of a cell is in part cell / cells_in_a_part.
template <class Problem>
inline constexpr auto parts_of_board =
    list_parts<Problem>(indices_below<(Problem::job.facts.cells - 1) / cells_in_a_part<Problem> + 1>{});

/// The largest total weight of any row.
template <class Problem>
[[nodiscard]] constexpr uint32 heaviest_row() noexcept {
    if constexpr (Problem::about != subject::distribution || Problem::land.uniform) {
        return Problem::job.facts.inflow;
    } else {
        uint32 heaviest = 0;
        for (const board_part<Problem>* part : parts_of_board<Problem>.at) heaviest = larger(heaviest, part->heaviest);
        return heaviest;
    }
}

} // namespace knightwalk::detail
