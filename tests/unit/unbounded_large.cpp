// Unbounded K on boards whose exact fractions are past the limits.
#include "support/compare.hpp"
#include "support/dice.hpp"

#include <cmath>

namespace {

using kw::leap;
using kw::unbounded;
using enum kw::rounding;

} // namespace

BOOST_AUTO_TEST_SUITE(large_unbounded)

BOOST_AUTO_TEST_CASE(random_mazes_round_down_and_up) {
    int ties = 0;
    for (std::uint64_t seed = 0; seed != 20; ++seed) {
        dice die{seed};
        std::string picture;
        for (int at = 0; at != 100 * 100; ++at) {
            const int roll = die.roll(0, 99);
            picture += roll < 20 ? '#' : "GH."[std::min(roll - 20, 2)];
            if (at % 100 == 99) picture += '\n';
        }
        const auto maze = kw::reach(kw::grid_map(picture, kw::edge::bounce, kw::ground(".", kw::leaper<0, 1>),
                                                 kw::wall("#"), kw::goal("G"), kw::hazard("H")));
        const auto low = kw::solve<double, down>(maze, unbounded);
        const auto high = kw::solve<double, up>(maze, unbounded);
        BOOST_TEST(std::ranges::equal(low, high, [&](double below, double above) {
            if (below == above && below != 0 && below != 1) ++ties;
            return below == above || std::nextafter(below, 2.0) == above;
        }));
    }
    BOOST_TEST(ties > 0);
}

BOOST_AUTO_TEST_CASE(more_bits_settle_a_near_tie) {
    std::string picture;
    for (int row = 0; row != 9; ++row) picture += 'H' + std::string(1000, '.') + "G\n";
    const std::array steps{leap{0, 1}, leap{1, 0}, leap{-1, 0}, leap{0, -1}.weighted(2)};
    const auto strip = kw::grid_map(picture, kw::edge::bounce, kw::ground(".", steps), kw::hazard("H"), kw::goal("G"));
    // By the gambler's ruin, column i has (2^i - 1) / (2^1001 - 1). That is just below a power of two.
    const auto low = kw::solve<double, down>(kw::reach(strip), unbounded);
    for (int column = 60; column <= 1000; ++column)
        BOOST_TEST(low(column % 9, column) == std::nextafter(std::ldexp(1, column - 1001), 0.0));
}

BOOST_AUTO_TEST_CASE(a_tie_that_depends_on_the_whole_board_is_refused) {
    constexpr int last = 50'000;
    const auto fair = kw::grid_map(1, last + 1, kw::ground(std::array{leap{0, -1}, leap{0, 1}}), kw::hazard({0, 0}),
                                   kw::goal({0, last}));
    BOOST_TEST(thrown_by([&] { return kw::probability<float, down>(kw::reach(fair), unbounded, 0, last / 2); }) ==
               kw::error::past_unbounded_work_limit);
}

BOOST_AUTO_TEST_CASE(the_largest_boards_that_the_reference_gives) {
    // Only the order is chosen here. That tells the work of an attempt in double.
    const auto is_allowed = [](int size, const auto& leaps) {
        namespace detail = kw::detail;
        const auto board = kw::reach(kw::grid_map(size, size, kw::ground(leaps), kw::goal({3, 4})));
        detail::unbounded_computation<std::remove_const_t<decltype(board)>> work;
        if (work.prepare(board, detail::request<detail::subject::every_square>{1, {}}) != kw::error::none) return false;
        return work.solver.size.products * kw::limits::two_word_work <= kw::limits::unbounded_work;
    };
    BOOST_TEST((is_allowed(420, kw::leaper<0, 1>) && is_allowed(220, kw::king) && is_allowed(170, kw::knight)));
    BOOST_TEST((!is_allowed(300, kw::king) && !is_allowed(200, kw::knight)));
}

BOOST_AUTO_TEST_SUITE_END()
