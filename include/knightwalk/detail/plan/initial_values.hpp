// Fills in a value for each cell according to its kind of square, such as its value before any move.
#pragma once

#include "plan.hpp"
#include "strips.hpp"

namespace knightwalk::detail {

template <terrain Land, class Value, class Out>
constexpr void set_blocked_cells(const Land& land, const plan& job, Value value, Out& out) noexcept {
    for (const square& blocked : land.blocked()) {
        const square at = within(job.view, blocked);
        if (contains(job.view, at)) out[cell_of(job.folded, at.row, at.column)] = value;
    }
}

/// Sets out[cell] to the value for its kind of square, for each of the board's cells.
template <terrain Land, class Out>
constexpr void write_by_kind(const Land& land, const plan& job, const by_kind& values, Out& out) noexcept {
    const int32 cells = job.folded.cells;
    if constexpr (Land::uniform) {
        for (int32 cell = 0; cell != cells; ++cell) out[cell] = values.ground;
    } else {
        for (int32 row = 0, cell = 0; cell != cells; ++row) {
            const cell_strip strip = strip_in_row(job.folded, row);
            const int32 to_square = row * land.columns + strip.to_column;
            for (; cell != strip.end; ++cell) out[cell] = values.of(land.kind_at(cell + to_square));
        }
    }
    set_blocked_cells(land, job, values.lost, out);
}

/// The initial value of each kind of square, as the flags in facts.hpp. In a distribution only the start has this
/// value, and a goal keeps accumulating walkers.
template <direction Flow, terrain Land>
inline constexpr by_kind initial_by_kind{.lost = question_of<Land>.first.lost | keeps_initial_value,
                                         .goal = question_of<Land>.first.goal |
                                                 (Flow == direction::backwards ? keeps_initial_value : 0),
                                         .ground = question_of<Land>.first.ground};

/// Sets out[cell] to each cell's initial value.
template <direction Flow, terrain Land, class Out>
constexpr void write_initial_values(const Land& land, const plan& job, Out& out) noexcept {
    constexpr question_facts asked = question_of<Land>;
    constexpr by_kind first = initial_by_kind<Flow, Land>;
    const int32 cells = job.folded.cells;
    write_by_kind(land, job, first, out);
    out[cells + lost_cell] = asked.first.lost;
    if constexpr (!Land::uniform || asked.counts_moves) {
        out[cells + zero_cell] = 0;
        // A cell that holds 1 when no square does would prevent an early stop.
        const bool goal_is_one = Flow == direction::backwards && land.has_goal && asked.first.goal == starts_at_one;
        out[cells + one_cell] = asked.counts_moves || goal_is_one ? starts_at_one : 0;
        out[cells + zero_below_maximum_cell] = starts_below_maximum;
    }
    if constexpr (Flow == direction::forwards) {
        // The walker is on the start, unless no walker can stand there.
        const auto at_start = static_cast<uint32>(out[job.start_cell()]);
        for (int32 cell = 0; cell != cells; ++cell) out[cell] &= keeps_initial_value;
        out[job.start_cell()] = at_start;
    }
}

} // namespace knightwalk::detail
