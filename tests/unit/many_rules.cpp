// Maps whose rows have many different lengths and weights, against the oracle.
#include "support/many_rules.hpp"
#include "support/compare.hpp"
#include "support/heavy.hpp"
#include "support/nooks.hpp"

namespace {

using enum kw::rounding;

template <class Board>
void expect_question(const sketch& plain, asked question, const Board& board, int moves) {
    oracle truth{plain, question};
    expect_solve<double, nearest>(truth.after(moves), board, moves);
    expect_solve<float, down>(truth, board, moves);
    expect_solve<kw::fixed_point<std::uint16_t, 9>, up>(truth, board, moves);
    BOOST_TEST(kw::to_string(kw::exact_probability(board, moves, 1, 2)) == truth.text(1, 2));
}

template <class Board>
void expect_in_the_end(const sketch& plain, asked question, const Board& board) {
    expect_board(oracle{plain, question}.in_the_end(), down, kw::solve<double, down>(board, kw::unbounded));
}

template <std::uint64_t Seed, int Rules>
constexpr many_rules seeded{Seed, Rules};

/// Fewer than 32 moves take the compiler's loops, and more take its expansions.
template <const many_rules& Map, int Moves>
void expect_constants() {
    constexpr auto map = constant_map_of<Map>;
    const sketch plain = Map.sketched();
    constexpr kw::square middle{Map.rows / 2, Map.columns / 2};
    expect_board(oracle{plain, asked::reach}.after(Moves), down, kw::table<kw::reach(map), Moves, kw::uq15, down>);
    expect_board(oracle{plain, asked::moves}.after(Moves), nearest, kw::table<kw::expected_moves(map), Moves>);
    expect_board(oracle{plain, asked::stay, middle}.after(Moves), up, kw::distribution<map, Moves, middle, float, up>);
    expect_board(oracle{plain, asked::stay}.in_the_end(), nearest, kw::table<map, kw::unbounded, float>);
    oracle risk{plain, asked::risk};
    for (int moves = 0; moves <= Moves; ++moves) {
        expect_board(risk.after(moves), nearest,
                     [&](int row, int column) { return kw::series<kw::risk(map), Moves, float>(moves, row, column); });
    }
}

} // namespace

BOOST_AUTO_TEST_SUITE(maps_with_many_rules)

BOOST_AUTO_TEST_CASE(every_question_edge_and_symmetry) {
    for (std::uint64_t seed = 0; seed < 90; seed += case_step == 1 ? 1 : 7) {
        BOOST_TEST_INFO_SCOPE("seed " << seed);
        const sketch plain = many_rules{seed}.sketched();
        const auto map = map_of(plain);
        const int moves = dice{~seed}.roll(0, 50);
        expect_question(plain, asked::stay, map, moves);
        expect_question(plain, asked::risk, kw::risk(map), moves);
        expect_question(plain, asked::reach, kw::reach(map), moves);
        expect_question(plain, asked::moves, kw::expected_moves(map), moves);
        // These starts keep all, some or none of the symmetries.
        for (const kw::square start : {kw::square{plain.rows / 2, plain.columns / 2}, {0, 0}, {1, 2}}) {
            oracle truth{plain, asked::stay, start};
            expect_solve<double, nearest>(truth.after(moves), map, moves, start);
            expect_solve<kw::uq15, down>(truth, map, moves, start);
        }
    }
}

BOOST_AUTO_TEST_CASE(unbounded_moves) {
    for (std::uint64_t seed = 0; seed < 30; seed += case_step == 1 ? 1 : 7) {
        BOOST_TEST_INFO_SCOPE("seed " << seed);
        const sketch plain = many_rules{seed}.sketched();
        if (plain.letters.size() > 50) continue; // The oracle's time grows with the cube of the squares.
        const auto map = map_of(plain);
        expect_in_the_end(plain, asked::stay, map);
        expect_in_the_end(plain, asked::risk, kw::risk(map));
        expect_in_the_end(plain, asked::reach, kw::reach(map));
        expect_in_the_end(plain, asked::moves, kw::expected_moves(map));
    }
}

BOOST_AUTO_TEST_CASE(constants) {
    expect_constants<seeded<0, 12>, 33>();
    expect_constants<seeded<19, 6>, 5>();
#ifndef KNIGHTWALK_TEST_LIGHT
    expect_constants<seeded<10, 12>, 9>();
    expect_constants<seeded<11, 20>, 32>();
    expect_constants<seeded<8, 10>, 40>();
    expect_constants<seeded<6, 20>, 3>();
#endif
}

BOOST_AUTO_TEST_SUITE_END()
