// Tables of many moves and of many cells, built on default compiler limits: every square against the oracle.
#include "support/compare.hpp"

BOOST_AUTO_TEST_SUITE(large_tables)

BOOST_AUTO_TEST_CASE(many_moves) {
    expect_board(oracle{to_any(64)}.after(1000), kw::rounding::nearest, kw::table<64, 1000>);
}

BOOST_AUTO_TEST_CASE(many_cells) {
    static constexpr auto all = kw::table<200, 10>.dense();
    expect_board(oracle{to_any(200)}.after(10), kw::rounding::nearest,
                 [](int row, int column) { return *(all.begin() + row * 200 + column); });
}

BOOST_AUTO_TEST_SUITE_END()
