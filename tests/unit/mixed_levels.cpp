// Objects built with -Os and with -O2 share inline functions, and the linker takes each from whichever comes first.
#include "support/compare.hpp"

kw::board<double> solve_Os(int size, int moves);
kw::board<double> solve_O2(int size, int moves);

BOOST_AUTO_TEST_CASE(both_levels_give_the_exact_bits) {
    for (const int size : {8, 25, 101}) {
        oracle truth{to_any(size)};
        expect_board(truth.after(45), kw::rounding::nearest, solve_Os(size, 45));
        expect_board(truth, kw::rounding::nearest, solve_O2(size, 45));
    }
}
