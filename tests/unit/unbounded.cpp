// Unbounded K at run time: against the oracle's solution of the equations, and at the limits.
#include "support/compare.hpp"
#include "support/heavy.hpp"
#include "support/sketch_of_map.hpp"

#include <cmath>

namespace {

using kw::leap;
using kw::unbounded;
using enum kw::rounding;

constexpr std::array sideways{leap{0, -1}, leap{0, 1}};

/// The board has the oracle's bits, or else is refused for a square that the oracle has no value for.
template <class T, kw::rounding Rounding, class Board>
void expect_limit(const oracle& truth, const Board& board) {
    const kw::error failure = thrown_by([&] {
        expect_board(truth, Rounding, kw::solve<T, Rounding>(board, unbounded));
        return 0;
    });
    if (failure == kw::error::none) return;
    bool has_cause = false;
    for (int at = 0; at != truth.walk().rows * truth.walk().columns; ++at) {
        const int row = at / truth.walk().columns;
        const int column = at % truth.walk().columns;
        const bool is_infinite = truth.is_infinite(row, column);
        has_cause |= !truth.rounded<T>(row, column, Rounding) && is_infinite == (failure == kw::error::infinite_moves);
    }
    BOOST_TEST(has_cause, failure);
}

template <class Board>
void expect_limits(const sketch& plain, asked question, const Board& board) {
    oracle truth{plain, question};
    truth.in_the_end();
    const auto expect = [&]<class T, kw::rounding Rounding>() { expect_limit<T, Rounding>(truth, board); };
    for_each_rounding<double>(expect);
    for_each_rounding<float>(expect);
    for_each_rounding<kw::q15>(expect);
    expect_limit<kw::fixed_point<std::uint8_t, 3>, nearest>(truth, board);
    expect_limit<kw::fixed_point<std::uint64_t, 64>, down>(truth, board);
    expect_limit<kw::fixed_point<std::uint64_t, 40>, up>(truth, board);
    for (int row = 0; row != plain.rows; ++row) {
        const int column = row % plain.columns;
        const auto exactly = [&] { return kw::to_string(kw::exact_probability(board, unbounded, row, column)); };
        if (truth.is_infinite(row, column)) {
            BOOST_TEST(thrown_by(exactly) == kw::error::infinite_moves);
        } else {
            BOOST_TEST(exactly() == truth.text(row, column));
        }
    }
}

/// A row whose walker has to go against a wind of 2^29 to 1 to get out.
void expect_gale(int length) {
    const std::vector steps{leap{0, -1}.weighted(1 << 29), leap{0, 1}};
    const std::string picture = std::string(static_cast<std::size_t>(length), 'a') + 'G';
    const auto map = kw::grid_map(picture, kw::edge::bounce, kw::ground("a", steps), kw::goal("G"));
    expect_limits({1, length + 1, sketch::bounce, picture, {steps}}, asked::moves, kw::expected_moves(map));
    const auto cliff = kw::grid_map(picture, kw::ground("a", steps), kw::goal("G"));
    expect_limits({1, length + 1, sketch::fall, picture, {steps}}, asked::reach, kw::reach(cliff));
    expect_limits({1, length + 1, sketch::fall, picture, {steps}}, asked::risk, kw::risk(cliff));
}

} // namespace

BOOST_AUTO_TEST_SUITE(unbounded_moves)

BOOST_AUTO_TEST_CASE(seeded_maps) {
    for (std::uint64_t seed = 0; seed < 150; seed += case_step) {
        BOOST_TEST_INFO_SCOPE("seed " << seed);
        const random_map source{seed};
        const auto map = source.drawn();
        expect_limits(sketch_of(source), asked::stay, map);
        expect_limits(sketch_of(source), asked::risk, kw::risk(map));
        expect_limits(sketch_of(source), asked::reach, kw::reach(map));
        expect_limits(sketch_of(source), asked::moves, kw::expected_moves(map));
    }
}

BOOST_AUTO_TEST_CASE(seeded_walks_and_sizes) {
    for (std::uint64_t seed = 0; seed < 60; seed += case_step) {
        BOOST_TEST_INFO_SCOPE("seed " << seed);
        const any_walk walk = to_any(random_walk(seed));
        if (walk.rows * walk.columns > 50) continue;
        expect_limits(sketch_of(walk), asked::stay, walk);
        expect_limits(sketch_of(walk), asked::moves, kw::expected_moves(walk));
    }
    for (int size = 1; size != 8; ++size)
        expect_limits(sketch_of(to_any(size)), asked::moves, kw::expected_moves(size));
}

// These go past the largest float and double, and below the least.
BOOST_AUTO_TEST_CASE(extreme_weights) {
    for (const int length : {2, 5, 6, 36, 38}) expect_gale(length);
}

BOOST_AUTO_TEST_CASE(published_values) {
    // These are OEIS A376736 and A376737.
    BOOST_TEST(kw::to_string(kw::exact_probability(kw::expected_moves(8), unbounded, 0, 0)) == "101338/51901");
    const volatile int size = 8;
    BOOST_TEST((kw::probability(size, unbounded, kw::square{0, 0}) == 0 && kw::solve(size, unbounded)(3, 3) == 0));
}

BOOST_AUTO_TEST_CASE(one_infinite_square_spoils_only_a_whole_board) {
    using whole = kw::fixed_point<std::uint8_t, 0>;
    const auto counted = kw::expected_moves(
        kw::grid_map("G.#..", kw::edge::bounce, kw::ground(".", sideways), kw::goal("G"), kw::wall("#")));
    BOOST_TEST(kw::probability<whole>(counted, unbounded, 0, 1).raw == 2);
    BOOST_TEST(std::isinf(kw::probability<float, down>(counted, unbounded, 0, 3)));
    BOOST_TEST(thrown_by([&] { return kw::probability<whole>(counted, unbounded, 0, 3); }) ==
               kw::error::infinite_moves);
    BOOST_TEST(thrown_by([&] { return kw::solve<whole>(counted, unbounded); }) == kw::error::infinite_moves);
}

// This row is too long for exact fractions, but not for any attempt that rounds.
BOOST_AUTO_TEST_CASE(a_value_near_0_or_1_needs_no_exact_attempt) {
    constexpr int last = 50'000;
    const auto fair = kw::grid_map(1, last + 1, kw::ground(sideways), kw::hazard({0, 0}), kw::goal({0, last}));
    BOOST_TEST(kw::probability(kw::reach(fair), unbounded, 0, last / 2) == 0.5);

    const auto sure = kw::grid_map(1, last + 1, kw::edge::bounce, kw::ground(sideways), kw::goal({0, last}));
    BOOST_TEST((kw::probability<double, down>(kw::reach(sure), unbounded, 0, 0) == 1));
    BOOST_TEST((kw::probability<double, up>(kw::risk(sure), unbounded, 0, 0) == 0));

    // With a drift of 2 to 1, the chance from the far end is short of 1 by about 2^-50000.
    const std::array drifting{leap{0, -1}, leap{0, 1}.weighted(2)};
    const auto nearly = kw::grid_map(1, last + 1, kw::ground(drifting), kw::goal({0, last}));
    BOOST_TEST((kw::probability<double, down>(kw::reach(nearly), unbounded, 0, last - 1) == 1 - 0x1p-53));
    BOOST_TEST((kw::probability<double, up>(kw::reach(nearly), unbounded, 0, last - 1) == 1));
}

// This row is too long for exact fractions too. At its start is a pocket, whose values are all on boundaries.
BOOST_AUTO_TEST_CASE(a_tie_is_settled_on_the_ground_that_its_square_can_reach) {
    const std::string rest(20'000, '.');
    const auto walled =
        kw::grid_map("H...G#" + rest + 'G', kw::ground(".", sideways), kw::hazard("H"), kw::wall("#"), kw::goal("G"));
    BOOST_TEST((kw::solve<kw::uq15, down>(kw::reach(walled), unbounded)(0, 1).raw == 8192));
    BOOST_TEST((kw::solve<double, up>(kw::reach(walled), unbounded)(0, 3) == 0.75));
    BOOST_TEST((kw::probability<float, down>(kw::expected_moves(walled), unbounded, 0, 2) == 4));

    // Here the rest of the row leads into the pocket, but the pocket does not lead back.
    const std::array over_the_goal{leap{0, -2}, leap{0, 1}.weighted(2)};
    const auto open = kw::grid_map("H...G>" + rest + 'G', kw::ground(".", sideways), kw::ground(">", over_the_goal),
                                   kw::hazard("H"), kw::goal("G"));
    BOOST_TEST((kw::solve<float, down>(kw::reach(open), unbounded)(0, 2) == 0.5F));
}

BOOST_AUTO_TEST_CASE(a_near_tie_in_a_pocket_is_not_taken_for_a_tie) {
    // With a wind of 2 to 1, the chance beside the goal is short of 1/2 by about 2^-length.
    const std::vector steps{leap{0, -1}.weighted(2), leap{0, 1}};
    for (int length = 15; length < 140; length += 4) {
        const std::string picture = 'H' + std::string(static_cast<std::size_t>(length), 'a') + 'G';
        const auto map = kw::reach(kw::grid_map(picture, kw::ground("a", steps), kw::hazard("H"), kw::goal("G")));
        BOOST_TEST((kw::probability<kw::uq15, down>(map, unbounded, 0, length).raw == 16383), length);
        BOOST_TEST((kw::probability<double, down>(map, unbounded, 0, length) < 0.5), length);
    }
}

BOOST_AUTO_TEST_CASE(refusals) {
    const auto refusal = [](const auto& board) {
        return thrown_by([&] { return kw::probability(board, unbounded, 0, 0); });
    };
    BOOST_TEST(refusal(1'000'000'000) == kw::error::past_unbounded_size_limit);
    BOOST_TEST(refusal(2000) == kw::error::past_unbounded_size_limit);
    BOOST_TEST(refusal(0) == kw::error::board_too_small);
    BOOST_TEST(refusal(kw::reach(8)) == kw::error::no_goal);
    BOOST_TEST(thrown_by([] { return kw::probability(8, unbounded, 8, 0); }) == kw::error::square_off_board);
    BOOST_TEST(thrown_by([] { return kw::exact_probability(100, unbounded, 0, 0); }) ==
               kw::error::past_unbounded_work_limit);
}

BOOST_AUTO_TEST_SUITE_END()
