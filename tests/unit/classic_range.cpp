// The fallback and the exact forms over the classic range: 1 <= N <= 25, 0 <= K <= 100.
#include "support/compare.hpp"
#include "support/heavy.hpp"

BOOST_AUTO_TEST_SUITE(classic_range)

BOOST_AUTO_TEST_CASE(every_square_type_and_rounding) {
    for (int size = 1; size <= 25; size += case_step) {
        oracle truth{to_any(size)};
        for (int moves = 0; moves <= 100; ++moves) {
            BOOST_TEST_CONTEXT("N = " << size << ", K = " << moves) expect_every_solve(truth.after(moves), size, moves);
        }
    }
}

BOOST_AUTO_TEST_CASE(allocating_forms) {
    for (int size = 1; size <= 25; size += 3) {
        oracle truth{to_any(size)};
        for (const int moves : {0, 1, 2, 5, 21, 100}) {
            truth.after(moves);
            expect_board(truth, kw::rounding::nearest, kw::solve(size, moves));
            expect_board(truth, kw::rounding::down, [&](int row, int column) {
                return kw::probability<float, kw::rounding::down>(size, moves, row, column);
            });
            BOOST_TEST(kw::to_string(kw::exact_probability(size, moves, size / 3, size - 1)) ==
                       truth.text(size / 3, size - 1));
        }
    }
}

BOOST_AUTO_TEST_CASE(corner_walks_match_oeis_a025599) {
    for (int moves = 0; moves <= 120; ++moves) {
        BOOST_TEST(kw::to_string(kw::exact_probability(8, moves, 0, 0)) == oeis_a025599(moves));
    }
    BOOST_TEST(kw::to_string(kw::exact<8, 26>(0, 0)) == oeis_a025599(26));
    BOOST_TEST(kw::to_string(kw::exact<8, 100>(7, 7)) == oeis_a025599(100));
}

BOOST_AUTO_TEST_SUITE_END()
