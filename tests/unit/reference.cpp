// The three classic methods, against the oracle and within the tolerance they state.
#include "support/compare.hpp"
#include "support/heavy.hpp"
#include "support/random_walk.hpp"

#include <cmath>

namespace {

namespace reference = kw::reference;

constexpr bool all_give(double wanted, int size, int moves, int row, int column) {
    return reference::breadth_first(size, moves, row, column) == wanted &&
           reference::memoised(size, moves, row, column) == wanted &&
           reference::bottom_up(size, moves, row, column) == wanted;
}

static_assert(all_give(0.0625, 3, 2, 0, 0) && all_give(1, 1, 0, 0, 0) && all_give(1, 8, 0, 0, 0));
// Averaging the leaves of the breadth-first tree would give 25/28 and 13/320.
static_assert(all_give(7.0 / 8, 8, 2, 3, 3) && all_give(5.0 / 128, 4, 3, 0, 0));

void expect_close(const oracle& truth, int moves, int row, int column) {
    const any_walk& given = truth.walk();
    const double wanted = *truth.rounded<double>(row, column, kw::rounding::nearest);
    const double roundings = moves * static_cast<double>(given.leaps.size() + 1);
    const auto error = [&](double value) { return value == wanted ? 0 : std::abs(value / wanted - 1) * 0x1p52; };
    BOOST_TEST(error(reference::breadth_first(given, moves, row, column)) <= roundings + given.rows * given.columns);
    BOOST_TEST(error(reference::memoised(given, moves, row, column)) <= roundings);
    BOOST_TEST(error(reference::bottom_up(given, moves, row, column)) <= roundings);
}

} // namespace

BOOST_AUTO_TEST_SUITE(reference_solvers)

BOOST_AUTO_TEST_CASE(every_classic_size_and_number_of_moves) {
    dice die{1};
    for (int size = 1; size <= 25; size += case_step) {
        oracle truth{to_any(size)};
        for (int moves = 0; moves <= 100; ++moves) {
            expect_close(truth.after(moves), moves, die.roll(0, size - 1), die.roll(0, size - 1));
        }
    }
}

BOOST_AUTO_TEST_CASE(random_walks) {
    for (std::uint64_t seed = 0; seed != 200; ++seed) {
        oracle truth{to_any(random_walk(seed))};
        for (const int moves : {0, 1, 20}) expect_close(truth.after(moves), moves, truth.walk().rows / 2, 1);
    }
}

BOOST_AUTO_TEST_SUITE_END()
