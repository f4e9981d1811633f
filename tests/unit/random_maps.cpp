// Seeded random maps and questions at run time, against the oracle.
#include "support/compare.hpp"
#include "support/heavy.hpp"
#include "support/sketch_of_map.hpp"

namespace {

using enum kw::rounding;

template <class Visit>
void for_each_map(std::uint64_t count, Visit visit) {
    for (std::uint64_t seed = 0; seed < count; seed += case_step) {
        const random_map map{seed};
        dice die{~seed};
        const int moves = die.roll(0, 2) == 0 ? die.roll(0, 4) : die.roll(0, 90);
        const kw::square start{die.roll(0, map.rows - 1), die.roll(0, map.columns - 1)};
        BOOST_TEST_CONTEXT("seed " << seed) visit(sketch_of(map), map.drawn(), moves, start);
    }
}

template <class Board, class... Start>
void expect_types(const oracle& truth, const Board& board, int moves, Start... start) {
    for_each_rounding<double>(
        [&]<class T, kw::rounding Rounding>() { expect_solve<T, Rounding>(truth, board, moves, start...); });
    expect_solve<float, down>(truth, board, moves, start...);
    expect_solve<kw::uq15, up>(truth, board, moves, start...);
    expect_solve<kw::fixed_point<std::uint8_t, 3>, nearest>(truth, board, moves, start...);
}

} // namespace

BOOST_AUTO_TEST_SUITE(random_maps)

BOOST_AUTO_TEST_CASE(every_question) {
    for_each_map(400, [](const sketch& plain, const auto& map, int moves, kw::square start) {
        expect_types(oracle{plain, asked::stay}.after(moves), map, moves);
        expect_types(oracle{plain, asked::risk}.after(moves), kw::risk(map), moves);
        expect_types(oracle{plain, asked::reach}.after(moves), kw::reach(map), moves);
        expect_types(oracle{plain, asked::moves}.after(moves), kw::expected_moves(map), moves);
        expect_types(oracle{plain, asked::stay, start}.after(moves), map, moves, start);
    });
}

BOOST_AUTO_TEST_CASE(exact_values_and_max_moves) {
    for_each_map(120, [](const sketch& plain, const auto& map, int moves, kw::square start) {
        const auto [row, column] = start;
        const kw::rational stay = kw::exact_probability(map, moves, row, column);
        BOOST_TEST(sum_of({kw::to_string(stay),
                           kw::to_string(kw::exact_probability(kw::risk(map), moves, row, column))}) == "1");
        BOOST_TEST(kw::to_string(kw::exact_probability(kw::expected_moves(map), moves, row, column)) ==
                   (oracle{plain, asked::moves}.after(moves).text(row, column)));
        if (stay == 0) return;
        oracle truth{plain, asked::stay};
        int wanted = 0;
        while (wanted != 70 && truth.after(wanted + 1).at_least(row, column, 1, 5)) ++wanted;
        BOOST_TEST(kw::max_moves(map, row, column, kw::fraction{1, 5}, 70) == wanted);
    });
}

BOOST_AUTO_TEST_CASE(questions_about_walks) {
    for (std::uint64_t seed = 0; seed != 200; ++seed) {
        BOOST_TEST_INFO_SCOPE("seed " << seed);
        any_walk walk = to_any(random_walk(seed));
        if (seed % 3 == 0) walk = {walk.rows + 9, walk.columns + 9, walk.leaps}; // It is wider than its window.
        const int moves = static_cast<int>(seed % 3 == 0 ? seed % 4 : seed % 70);
        oracle risks{sketch_of(walk), asked::risk};
        expect_types(risks.after(moves), kw::risk(walk), moves);
        expect_types(oracle{sketch_of(walk), asked::moves}.after(moves), kw::expected_moves(walk), moves);
        BOOST_TEST(kw::probability(kw::risk(walk), moves, 0, 1) == *risks.rounded<double>(0, 1, nearest));
    }
    expect_solve<double, nearest>(oracle{sketch_of(to_any(8)), asked::moves}.after(500), kw::expected_moves(8), 500);
}

BOOST_AUTO_TEST_CASE(a_tiny_risk_keeps_its_digits) {
    // From the middle, only the two ways of going straight to an edge are lost, each with chance 3^-63.
    const kw::walk row{1, 125, std::array{kw::leap{0, -1}, kw::leap{0, 0}, kw::leap{0, 1}}};
    const double risk = kw::probability(kw::risk(row), 63, 0, 62);
    BOOST_TEST(risk == *(oracle{sketch_of(to_any(row)), asked::risk}.after(63).rounded<double>(0, 62, nearest)));
    BOOST_TEST((risk > 1.7e-30 && risk < 1.8e-30));
}

// These workspaces are far too small for exact counts.
BOOST_AUTO_TEST_CASE(values_near_the_top_are_settled_by_paths) {
    const std::array steps{kw::leap{0, 1}, kw::leap{0, 0}.weighted(2)};
    const auto funnel = kw::grid_map("..G#.", kw::edge::bounce, kw::ground(".", steps), kw::goal("G"), kw::wall("#"));
    std::array<std::uint64_t, 500> workspace{};
    std::array<double, 5> out{};
    BOOST_TEST((*kw::try_probability<double, down>(kw::reach(funnel), 20'000, 0, 0, workspace) == 1 - 0x1p-53));
    BOOST_TEST((*kw::try_probability<double, down>(funnel, 20'000, 0, 0, workspace) == 1));
    BOOST_TEST((*kw::try_probability<double, down>(kw::expected_moves(funnel), 20'000, 0, 4, workspace) == 20'000));
    BOOST_TEST((*kw::try_probability<double, up>(kw::expected_moves(funnel), 20'000, 0, 4, workspace) == 20'000));
    BOOST_TEST(
        (kw::try_solve_distribution<double, down>(funnel, 20'000, {0, 0}, out, workspace) && out[2] == 1 - 0x1p-53));
}

BOOST_AUTO_TEST_CASE(exactly_one_move_needs_no_exact_counts) {
    // Every leap from (1, 4) ends the walk.
    constexpr std::array steps{kw::leap{0, 1}.weighted(8), kw::leap{1, 0}, kw::leap{-1, 0}};
    constexpr auto counted =
        kw::expected_moves(kw::grid_map("....H\n.....\n....H", kw::ground(".", steps), kw::hazard("H")));
    oracle truth{{3, 5, sketch::fall, "aaaaHaaaaaaaaaH", {{steps.begin(), steps.end()}}}, asked::moves};
    truth.after(3000);
    expect_board(truth, down, kw::table<counted, 3000, float, down>);
    std::array<std::uint64_t, 200> workspace{};
    std::array<float, 15> out{};
    for_each_rounding<float>([&]<class T, kw::rounding Rounding>() {
        BOOST_TEST_REQUIRE((kw::try_solve<T, Rounding>(counted, 3000, out, workspace).has_value()));
        expect_board(truth, Rounding, [&](int row, int column) { return *(out.begin() + 5 * row + column); });
    });
    BOOST_TEST(
        (kw::try_probability<kw::q15, down>(counted, 3000, 1, 4, workspace).error() == kw::error::moves_do_not_fit));

    // The least that a mean can be above 1.
    const kw::walk rare{1, 1, std::array{kw::leap{0, 0}, kw::leap{0, 1}.weighted(kw::limits::weight_sum - 1)}};
    for (const int moves : {1, 2, 40})
        expect_types(oracle{sketch_of(to_any(rare)), asked::moves}.after(moves), kw::expected_moves(rare), moves);
}

BOOST_AUTO_TEST_SUITE_END()
