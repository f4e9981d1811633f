// The cell of every square of a table, for the members that visit every square.
//
// Computing a cell takes up to 26 of Clang's steps, and one evaluation allows only 16 for each square of the largest
// table. So the compiler reads the cells from a constant that a chain has built. At run time they are computed, and
// that constant takes no flash.
#pragma once

#include "chain.hpp"
#include "problem.hpp"

namespace knightwalk::detail {

template <class Problem>
struct worked_out_cells {
    /// `at` is the row-major index of a square.
    [[nodiscard]] constexpr int32 operator[](int32 at) const noexcept {
        constexpr int32 columns = fixed_folding<Problem>::columns;
        return cell_of(fixed_folding<Problem>{}, at / columns, at % columns);
    }
};

template <class Problem>
struct unfolding_task {
    static constexpr int32 squares = fixed_folding<Problem>::rows * fixed_folding<Problem>::columns;
    static constexpr int32 square_steps = 30;

    struct state {
        block<int32, squares> cells{};
        int32 next = 0;
        bool done = false;
    };

    static constexpr state start() noexcept { return {}; }

    static constexpr void resume(state& now) noexcept {
        const int32 end = smaller(squares, now.next + step_budget / square_steps);
        for (int32 at = now.next; at != end; ++at) now.cells.at[at] = worked_out_cells<Problem>{}[at];
        now.next = end;
        now.done = end == squares;
    }
};

template <class Problem>
inline constexpr auto cells_of_squares = finished<unfolding_task<Problem>>::state.cells;

/// Returns use(cells), where cells[at] is the cell of the square with row-major index `at`.
template <class Problem, class Use>
[[nodiscard]] constexpr auto with_cells(const Use& use) noexcept {
    if (__builtin_is_constant_evaluated()) return use(unpacked(&cells_of_squares<Problem>.at));
    return use(worked_out_cells<Problem>{});
}

template <class Ours, class Theirs>
inline constexpr bool have_one_shape = have_one_size(Ours::job.view, Theirs::job.view);

} // namespace knightwalk::detail
