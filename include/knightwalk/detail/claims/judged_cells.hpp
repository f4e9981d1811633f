// The cells that a claim is about: those of all ground, of one square, or of a zone.
//
// Each of these types has the cell range [`first`, `end`); has(cell), which says whether a cell is judged;
// square_of(cell), a judged square of that cell; and `failure`. The other members may be used only if there is no
// failure.
#pragma once

#include "../constant/chain.hpp"
#include "../constant/problem.hpp"
#include "../plan/initial_values.hpp"
#include "zone.hpp"

namespace knightwalk::detail {

struct all_ground {};

template <class Problem>
struct ground_cells {
    static constexpr error failure = error::none;
    static constexpr int32 first = 0;
    static constexpr int32 end = Problem::job.folded.cells;

    static constexpr block<uint32, end> is_ground = [] {
        block<uint32, end> marks{};
        write_by_kind(Problem::land, Problem::job, {.ground = 1}, unpacked(&marks.at));
        return marks;
    }();

    static constexpr bool has(int32 cell) noexcept { return is_ground.at[cell] != 0; }
    static constexpr square square_of(int32 cell) noexcept { return first_square_of(Problem::job.folded, cell); }
};

template <class Problem, int32 Row, int32 Column>
struct square_cell {
    static constexpr error failure = contains(Problem::job.view, {Row, Column}) ? error::none : error::square_off_board;
    static constexpr int32 first = failure == error::none ? cell_of(Problem::job.folded, Row, Column) : 0;
    static constexpr int32 end = first + 1;

    static constexpr bool has(int32 /*cell*/) noexcept { return true; }
    static constexpr square square_of(int32 /*cell*/) noexcept { return {Row, Column}; }
};

/// For each cell, finds the index of its first square in the zone, plus 1. The entry stays 0 if the cell has no square
/// in the zone. Walls are excluded.
template <class Problem, auto Zone>
struct zone_task {
    static constexpr int32 square_steps = 40;

    struct state {
        block<int32, Problem::job.folded.cells> after_square{};
        int32 squares_found = 0;
        int32 next = 0;
        bool done = false;
    };

    static constexpr state start() noexcept { return {}; }

    static constexpr void resume(state& now) noexcept {
        constexpr int32 squares = Zone.rows * Zone.columns;
        const int32 end = smaller(squares, now.next + step_budget / square_steps);
        for (int32 at = now.next; at != end; ++at) {
            if (!Zone.has(at) || Problem::land.kind_at(at) == wall_kind) continue;
            ++now.squares_found;
            const int32 cell = cell_of(fixed_folding<Problem>{}, at / Zone.columns, at % Zone.columns);
            if (now.after_square.at[cell] == 0) now.after_square.at[cell] = at + 1;
        }
        now.next = end;
        now.done = end == squares;
    }
};

template <class Problem, auto Zone>
constexpr error zone_failure() noexcept {
    if constexpr (Zone.rows != Problem::job.view.rows || Zone.columns != Problem::job.view.columns) {
        return error::zone_of_other_board;
    } else {
        // A distribution's values add up, so a claim about several of them would be read as one about their sum.
        constexpr bool has_several = finished<zone_task<Problem, Zone>>::state.squares_found > 1;
        return Problem::about == subject::distribution && has_several ? error::zone_of_distribution : error::none;
    }
}

template <class Problem, auto Zone>
struct zone_cells {
    static constexpr error failure = zone_failure<Problem, Zone>();
    static constexpr int32 first = 0;
    static constexpr int32 end = Problem::job.folded.cells;

    static constexpr bool has(int32 cell) noexcept { return after_square(cell) != 0; }
    static constexpr square square_of(int32 cell) noexcept { return square_at(Zone, after_square(cell) - 1); }

private:
    static constexpr int32 after_square(int32 cell) noexcept {
        using found = finished<zone_task<Problem, Zone>>;
        return found::state.after_square.at[cell];
    }
};

template <class Problem, auto Where>
constexpr auto judged_cells_for() noexcept {
    using place = lib::remove_cv_t<decltype(Where)>;
    if constexpr (lib::is_same_v<place, all_ground>) {
        return ground_cells<Problem>{};
    } else if constexpr (lib::is_same_v<place, square>) {
        return square_cell<Problem, Where.row, Where.column>{};
    } else if constexpr (requires { Where.bits; }) {
        return zone_cells<Problem, Where>{};
    } else {
        static_assert(sizeof(place) == 0,
                      "knightwalk: the argument after a claim's threshold must be a kw::square or squares_with");
        return ground_cells<Problem>{};
    }
}

} // namespace knightwalk::detail
