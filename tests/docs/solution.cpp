// The short solution in demos/learn/README.md, against the library.
#include <knightwalk/solve.hpp>

#include <boost/test/unit_test.hpp>

#include <cmath>

double from_the_page(int n, int k, int row, int column);

BOOST_AUTO_TEST_CASE(the_solution_on_the_page_agrees_with_the_library) {
    BOOST_TEST(from_the_page(3, 2, 0, 0) == 0.0625); // This and the next are LeetCode's examples.
    BOOST_TEST(from_the_page(1, 0, 0, 0) == 1);
    for (int n = 1; n <= 25; ++n) {
        for (const int k : {0, 1, 2, 7, 30, 100}) {
            const auto rounded_once = knightwalk::solve(n, k);
            for (int row = 0; row != n; ++row) {
                const int column = (3 * row + k) % n;
                // Each move makes 8 additions, and each of those is within 2^-53 in proportion.
                const double tolerance = (8 * k + 1) * 0x1p-53 * rounded_once(row, column);
                BOOST_TEST(std::abs(from_the_page(n, k, row, column) - rounded_once(row, column)) <= tolerance);
            }
        }
    }
}
