// Runs the engine with a given reader, holds the values against the oracle's, and reports the attempts that it took.
#pragma once

#include "compare.hpp"

struct attempts {
    int on_board = 0;
    int on_reachable_set = 0; ///< Attempts that had fewer rows than the first.
    int last_rows = 0;
};

template <class T, kw::rounding Rounding, class Reader, kw::detail::subject About, class Board>
attempts expect_attempts(const oracle& truth, const Board& board, int moves, kw::square start = {}) {
    namespace detail = kw::detail;
    detail::computation_for<Board, About, Reader, detail::heap_memory> work;
    BOOST_TEST_REQUIRE(work.prepare(board, detail::request<About>{moves, start}) == kw::error::none);
    attempts made;
    int first_rows = 0;
    for (detail::no_meter meter; work.is_working();) {
        const bool was_counting = first_rows != 0 && work.progress.outcome == detail::verdict::working;
        BOOST_TEST_REQUIRE(work.do_work_unit(work.results, meter) == kw::error::none);
        const int rows = work.progress.counts.cells;
        if (was_counting || rows == 0 || work.progress.outcome != detail::verdict::working) continue;
        if (first_rows == 0) first_rows = rows;
        ++(rows == first_rows ? made.on_board : made.on_reachable_set);
        made.last_rows = rows;
    }
    expect_board(truth, Rounding,
                 detail::unfolded<T, About>(work, [&](int cell) { return detail::decoded<T>(work.results[cell]); }));
    return made;
}
