// Constants over the classic range. Every N and K is tested in double, and each N in one more type and rounding.
#include "support/compare.hpp"
#include "support/heavy.hpp"

#include <tuple>

namespace {

template <int Size, class T, kw::rounding Rounding>
void expect_series() {
    oracle truth{to_any(Size)};
    for (int moves = 0; moves <= 100; ++moves) {
        BOOST_TEST_CONTEXT("N = " << Size << ", K = " << moves)
        expect_board(truth.after(moves), Rounding,
                     [&](int row, int column) { return kw::series<Size, 100, T, Rounding>(moves, row, column); });
    }
}

template <int Size>
void expect_size() {
    using T = std::tuple_element_t<Size % 4, std::tuple<kw::q15, float, double, kw::q31>>;
    // A fixed-point series cannot round up, since it starts at 1.
    constexpr auto mode = static_cast<kw::rounding>(Size / 4 % (std::is_floating_point_v<T> ? 3 : 2));
    expect_series<Size, double, kw::rounding::nearest>();
    expect_series<Size, T, mode>();
}

} // namespace

BOOST_AUTO_TEST_SUITE(classic_series)

BOOST_AUTO_TEST_CASE(every_size_and_number_of_moves) {
    []<int... Index>(std::integer_sequence<int, Index...>) {
        (expect_size<Index + 1>(), ...);
    }(std::make_integer_sequence<int, heavy ? 25 : 9>{});
}

BOOST_AUTO_TEST_SUITE_END()
