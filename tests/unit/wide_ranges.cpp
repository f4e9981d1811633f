// Boards whose values are many orders of magnitude apart, or within a hair of 1.
#include "support/compare.hpp"
#include "support/heavy.hpp"
#include "support/large_walk.hpp"

namespace {

using kw::leap;
using enum kw::rounding;

const auto pocket = kw::walk{32, 32, kw::king, std::array<kw::square, 5>{{{2, 0}, {2, 1}, {2, 2}, {1, 2}, {0, 2}}}};
constexpr std::array lazy_steps{leap{0, -1}, leap{0, 0}, leap{0, 1}};

/// A workspace with room for this many words for each cell.
std::vector<std::uint64_t> words_each(std::size_t words, std::size_t cells) {
    return std::vector<std::uint64_t>(words * cells + 200);
}

} // namespace

BOOST_AUTO_TEST_SUITE(wide_ranges)

BOOST_AUTO_TEST_CASE(large_random_walks) {
    for (std::uint64_t seed = 0; seed < 40; seed += case_step) {
        BOOST_TEST_INFO_SCOPE("seed " << seed);
        const any_walk walk = large_walk(seed);
        dice die{~seed};
        const int moves = die.roll(0, 3) == 0 ? die.roll(500, 700) : die.roll(30, 250);
        const kw::square start{die.roll(0, walk.rows - 1), die.roll(0, walk.columns - 1)};
        oracle truth{walk};
        expect_every_solve(truth.after(moves), walk, moves);
        for_each_type_and_rounding([&]<class T, kw::rounding Rounding>() {
            for (const kw::square at : {start, kw::square{0, 1}}) {
                if (const std::optional<T> wanted = truth.rounded<T>(at.row, at.column, Rounding))
                    BOOST_TEST(bits_of(kw::probability<T, Rounding>(walk, moves, at.row, at.column)) ==
                               bits_of(*wanted));
            }
        });
        expect_every_solve(oracle{walk, start}.after(moves), walk, moves, start);
    }
}

// Each of these workspaces is far too small for exact counts, so it shows that the precision follows the type.
BOOST_AUTO_TEST_CASE(a_pocket_costs_no_more_bits_than_the_type_has) {
    auto workspace = words_each(12, 528);
    const double near_enough = kw::reference::bottom_up(pocket, 10'000, 16, 16);
    BOOST_TEST(*kw::try_probability(pocket, 10'000, 16, 16, workspace) == near_enough,
               boost::test_tools::tolerance(1e-10));
    // The pocket has four squares, so each move keeps 3 walks in 8, and that is soon below any double.
    workspace = words_each(30, 528);
    BOOST_TEST(*kw::try_probability(pocket, 3000, 0, 0, workspace) == 0.0);
    BOOST_TEST(
        (*kw::try_probability<double, up>(pocket, 3000, 0, 0, workspace) == std::numeric_limits<double>::denorm_min()));
}

BOOST_AUTO_TEST_CASE(the_tails_of_a_q15_distribution_cost_nothing) {
    const kw::walk row{1, 1200, lazy_steps};
    std::vector<kw::q15> out(1200);
    auto workspace = words_each(3, 600 + 600);
    BOOST_TEST_REQUIRE(kw::try_solve_distribution<kw::q15>(row, 600, {0, 600}, out, workspace).has_value());
    expect_board(oracle{to_any(row), kw::square{0, 600}}.after(600), nearest,
                 [&](int, int column) { return *(out.begin() + column); });
}

BOOST_AUTO_TEST_CASE(one_is_told_from_just_below_by_paths) {
    // From column c, the nearer end is c + 1 moves away.
    const kw::walk row{1, 2002, lazy_steps};
    std::vector<double> out(2002);
    auto workspace = words_each(8, 1001);
    BOOST_TEST_REQUIRE((kw::try_solve<double, down>(row, 900, out, workspace).has_value()));
    BOOST_TEST(out[899] == 1 - 0x1p-53);
    BOOST_TEST(out[900] == 1.0);
}

BOOST_AUTO_TEST_CASE(a_distribution_counts_only_what_it_can_reach) {
    const kw::walk drift{700, 900, std::array{leap{0, 2}, leap{-1, 0}.weighted(2)}, std::array{kw::square{349, 32}}};
    BOOST_TEST(kw::workspace_size(drift, 3, {350, 30}) < 200U);
    expect_solve<float, up>(oracle{to_any(drift), kw::square{350, 30}}.after(3), drift, 3, kw::square{350, 30});
}

BOOST_AUTO_TEST_CASE(max_moves_with_a_long_threshold_that_is_hit_exactly) {
    const kw::rational tie = kw::exact_probability(8, 1500, 0, 0);
    BOOST_TEST(kw::max_moves(8, 0, 0, tie, 1'000'000) == 1500);
}

BOOST_AUTO_TEST_SUITE_END()
