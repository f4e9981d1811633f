// Tables of many moves and of many cells, built on default compiler limits: every square against the oracle.
#include "bench/field_walks.hpp"
#include "support/compare.hpp"
#include "support/heavy.hpp"

BOOST_AUTO_TEST_SUITE(large_tables)

BOOST_AUTO_TEST_CASE(many_moves) {
    constexpr int size = heavy ? 64 : 8;
    expect_board(oracle{to_any(size)}.after(1000), kw::rounding::nearest, kw::table<size, 1000>);
}

BOOST_AUTO_TEST_CASE(many_cells) {
    constexpr int size = heavy ? 200 : 50;
    static constexpr auto all = kw::table<size, 10>.dense();
    expect_board(oracle{to_any(size)}.after(10), kw::rounding::nearest,
                 [](int row, int column) { return *(all.begin() + row * size + column); });
}

BOOST_AUTO_TEST_CASE(nothing_to_fold) {
    constexpr int moves = heavy ? 100 : 1;
    constexpr auto yard = walk_on<baseline::yard>;
    expect_board(oracle{to_any(yard)}.after(moves), kw::rounding::down,
                 kw::table<yard, moves, kw::q15, kw::rounding::down>);
}

BOOST_AUTO_TEST_SUITE_END()
