// Each shortcut of the one-move kernels, on walks that take it and on walks that just miss it.
#include "support/compare.hpp"

#include <algorithm>

namespace {

void expect_walk(const any_walk& given, int moves) {
    expect_solve<double, kw::rounding::nearest>(oracle{given}.after(moves), given, moves);
    const kw::square middle{given.rows / 2, given.columns / 2};
    expect_solve<double, kw::rounding::nearest>(oracle{given, middle}.after(moves), given, moves, middle);
}

any_walk knight_on(int rows, int columns) {
    return to_any(kw::walk{rows, columns, kw::knight});
}

} // namespace

BOOST_AUTO_TEST_SUITE(kernels)

BOOST_AUTO_TEST_CASE(rows_long_enough_for_stretches) {
    expect_every_solve(oracle{to_any(101)}.after(45), 101, 45);
    const kw::walk field{9, 70, kw::king, std::array{kw::square{4, 30}, kw::square{8, 69}}};
    expect_every_solve(oracle{to_any(field)}.after(40), field, 40);
    expect_every_solve(oracle{to_any(field), kw::square{2, 2}}.after(80), field, 80, kw::square{2, 2});
}

BOOST_AUTO_TEST_CASE(up_to_the_widest_sweep_and_past_it) {
    constexpr int widest = 2 * kw::detail::widest_sweep;
    for (const int size : {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 17, 40, widest - 1, widest, widest + 1}) {
        BOOST_TEST_CONTEXT("N = " << size) expect_walk(knight_on(size, size), 25);
    }
}

BOOST_AUTO_TEST_CASE(leaps_in_other_orders) {
    any_walk given = knight_on(13, 13);
    for (const bool reversed : {false, true}) { // reversed, it is the distribution that sweeps
        for (std::size_t first = 0; first != 8; ++first) {
            for (std::size_t second = first; second != 8; ++second) {
                any_walk swapped = given;
                std::swap(swapped.leaps[first], swapped.leaps[second]);
                BOOST_TEST_CONTEXT(reversed << ": " << first << " and " << second) expect_walk(swapped, 6);
            }
        }
        std::ranges::reverse(given.leaps);
    }
}

BOOST_AUTO_TEST_CASE(walks_that_must_not_sweep) {
    expect_walk(knight_on(13, 15), 9);
    expect_walk(to_any(kw::walk{13, 13, kw::leaper<1, 3>}), 9);
    expect_walk(to_any(kw::walk{13, 13, kw::king}), 9);

    any_walk pillars = knight_on(13, 13);
    pillars.blocked = {{1, 6}, {6, 1}, {11, 6}, {6, 11}}; // with every symmetry
    expect_walk(pillars, 9);
    any_walk heavy = knight_on(13, 13);
    for (kw::leap& step : heavy.leaps) step.weight = 3;
    expect_walk(heavy, 9);
}

BOOST_AUTO_TEST_CASE(a_workspace_needs_only_the_alignment_of_its_elements) {
    std::vector<std::uint64_t> workspace(kw::workspace_size(25, 30) + 1);
    oracle truth{to_any(25)};
    truth.after(30);
    for (const std::size_t skipped : {0U, 1U}) {
        BOOST_TEST(*kw::try_probability(25, 30, 3, 7, std::span{workspace}.subspan(skipped)) ==
                   *truth.rounded<double>(3, 7, kw::rounding::nearest));
    }
}

BOOST_AUTO_TEST_SUITE_END()
