// Huge boards and huge numbers of moves. A test that did all the work they ask for would never end.
#include "support/compare.hpp"
#include "support/random_walk.hpp"

#include <cmath>

namespace {

constexpr double smallest = std::numeric_limits<double>::denorm_min();
constexpr int forever = INT32_MAX;

static_assert(kw::workspace_size(25, 100) * sizeof(std::uint64_t) <= 9 * std::size_t{1024});
static_assert(kw::workspace_size(forever, forever) == kw::limits::workspace);
static_assert(kw::workspace_size(8000, forever) == kw::limits::workspace);
static_assert(kw::workspace_size(1'000'000'000, 30) == kw::workspace_size(121, 30));
static_assert(kw::table<8, forever>(3, 3) == 0 && kw::table<3, forever, double, kw::rounding::up>(0, 0) == smallest);
static_assert(kw::table<4, 20'000, float, kw::rounding::up>.highest() == std::numeric_limits<float>::denorm_min());

} // namespace

BOOST_AUTO_TEST_SUITE(scale)

BOOST_AUTO_TEST_CASE(one_square_of_a_huge_board) {
    oracle truth{to_any(70)}; // in 30 moves, a knight near one corner cannot reach the far edges
    truth.after(30);
    BOOST_TEST(kw::probability(1'000'000'000, 30, 999'999'998, 2) ==
               *truth.rounded<double>(68, 2, kw::rounding::nearest));
    BOOST_TEST(kw::to_string(kw::exact_probability(forever, 30, forever - 1, 0)) == truth.text(69, 0));

    const kw::walk huge{forever, forever, kw::king, std::array{kw::square{0, 0}, kw::square{1'000'001, 2'000'000}}};
    oracle nearby{to_any(kw::walk{21, 21, kw::king, std::array{kw::square{11, 10}}})};
    BOOST_TEST(kw::to_string(kw::exact_probability(huge, 9, 1'000'000, 2'000'000)) == nearby.after(9).text(10, 10));
}

BOOST_AUTO_TEST_CASE(a_board_wider_than_the_walk_can_cross) {
    expect_every_solve(oracle{to_any(60)}.after(7), 60, 7);
    const kw::walk drift{30, 41, std::array{kw::leap{0, 3}.weighted(2), kw::leap{-1, 0}}};
    expect_every_solve(oracle{to_any(drift)}.after(5), drift, 5);
}

BOOST_AUTO_TEST_CASE(a_huge_number_of_moves_stops_early) {
    for (const int moves : {30'000, 500'000, forever}) {
        BOOST_TEST(kw::probability(25, moves, 12, 12) == 0.0);
        BOOST_TEST((kw::probability<double, kw::rounding::up>(25, moves, 12, 12) == smallest));
        BOOST_TEST((kw::probability<double, kw::rounding::up>(3, moves, 1, 1) == 0.0));
        BOOST_TEST(kw::solve_distribution(8, moves, {0, 0})(2, 1) == 0.0);
    }
    BOOST_TEST(kw::probability(500, forever, 250, 250) == 0.0);
    const kw::walk still{4, 4, std::array{kw::leap{0, 0}.weighted(3)}};
    BOOST_TEST((kw::probability<double, kw::rounding::down>(still, forever, 1, 1) == 1.0));
    BOOST_TEST((kw::exact_probability(still, forever, 1, 1) == 1));
    BOOST_TEST(kw::max_moves(still, 1, 1, kw::fraction{1}, forever) == forever);
    BOOST_TEST(kw::max_moves(forever, 100, 100, kw::fraction{1}, forever) == 50);
}

BOOST_AUTO_TEST_CASE(the_bound_on_halvings_holds) {
    int bounded = 0;
    for (int size = 2; size != 9; ++size) {
        for (const int stay : {1, 5}) {
            const kw::walk row{1, size, std::array{kw::leap{0, 1}, kw::leap{0, -1}, kw::leap{0, 0}.weighted(stay)}};
            for (int moves = 500; moves < 20'000; moves += moves / 8) {
                const auto land = kw::detail::terrain_of(row);
                const std::uint32_t halvings = halvings_along(size, summary_of(land).across, land.total_weight, moves);
                if (halvings == 0 || halvings > 1000) continue;
                ++bounded;
                BOOST_TEST(kw::reference::bottom_up(row, moves, 0, size / 2) <= std::exp2(-1.0 * halvings));
            }
        }
    }
    BOOST_TEST(bounded > 100);
}

BOOST_AUTO_TEST_CASE(workspace_size_is_enough_or_the_job_is_past_a_named_limit) {
    const auto map = kw::grid_map(4700, 4700, kw::ground(std::array{kw::leap{0, 1}, kw::leap{2, 0}}));
    const std::size_t words = kw::workspace_size(map, 1);
    const std::unique_ptr<std::uint64_t[]> workspace{new std::uint64_t[words]};
    const auto found = kw::try_probability<kw::q15>(map, 1, 0, 4699, {workspace.get(), words});
    BOOST_TEST((found ? found->raw == 1 << 14 : found.error() == kw::error::past_workspace_limit));
}

BOOST_AUTO_TEST_CASE(workspace_size_never_falls) {
    for (int size = 1; size != 40; ++size) {
        for (int moves = 0; moves != 200; ++moves) {
            BOOST_TEST(kw::workspace_size(size, moves) <= kw::workspace_size(size + 1, moves));
            BOOST_TEST(kw::workspace_size(size, moves) <= kw::workspace_size(size, moves + 1));
        }
    }
}

BOOST_AUTO_TEST_CASE(workspace_size_serves_the_same_walk_with_fewer_moves) {
    for (std::uint64_t seed = 0; seed != 100; ++seed) {
        const auto walk = random_walk(seed);
        const kw::walk open{3 * walk.rows, 2 * walk.columns, walk.leaps};
        for (int moves = 0; moves != 30; ++moves) {
            BOOST_TEST(kw::workspace_size(walk, moves) <= kw::workspace_size(walk, moves + 1));
            BOOST_TEST(kw::workspace_size(open, moves) <= kw::workspace_size(open, moves + 1));
            BOOST_TEST(kw::workspace_size(open, moves, {1, 1}) <= kw::workspace_size(open, moves + 1, {1, 1}));
        }
    }
    // A smaller board may have less symmetry, so the message must promise no more than this.
    std::vector<std::uint64_t> workspace(kw::workspace_size(kw::walk{20, 20, kw::king}, 10));
    const kw::error failure = kw::try_probability(kw::walk{19, 20, kw::king}, 10, 9, 9, workspace).error();
    BOOST_TEST(failure == kw::error::workspace_too_small);
    BOOST_TEST(std::string{kw::message(failure)}.find("the same walk") != std::string::npos);
}

BOOST_AUTO_TEST_SUITE_END()
