// Tables against the oracle and the fallback. Also built with -ffast-math and with FMA, which must change no bit.
#include "support/compare.hpp"

#include <algorithm>

namespace {

template <int Size, int Moves, class T, kw::rounding Rounding>
void expect_table() {
    constexpr const auto& values = kw::table<Size, Moves, T, Rounding>;
    const auto solved = kw::solve<T, Rounding>(Size, Moves);
    const auto dense = values.dense();
    BOOST_TEST(std::memcmp(dense.data(), solved.begin(), sizeof dense) == 0);
    BOOST_TEST(std::ranges::all_of(std::array{0, Size / 2, Size - 1}, [&](int row) {
        return bits_of(values(row, 1)) == bits_of(kw::probability<T, Rounding>(Size, Moves, row, 1)) &&
               bits_of(*values.try_at(row, 1)) == bits_of(values(row, 1));
    }));
    const auto [lowest, highest] = std::ranges::minmax(solved, {}, bits_of<T>);
    BOOST_TEST(bits_of(values.lowest()) == bits_of(lowest));
    BOOST_TEST(bits_of(values.highest()) == bits_of(highest));
#ifndef __FAST_MATH__ // the oracle's own arithmetic needs subnormals, which -ffast-math turns off for the process
    expect_board(oracle{to_any(Size)}.after(Moves), Rounding, values);
#endif
}

} // namespace

BOOST_AUTO_TEST_SUITE(tables)

BOOST_AUTO_TEST_CASE(the_largest_classic_table) {
    for_each_type_and_rounding([]<class T, kw::rounding Rounding>() { expect_table<25, 100, T, Rounding>(); });
    expect_board(oracle{to_any(25)}.after(100), kw::rounding::nearest, kw::table<25, 100>);
}

BOOST_AUTO_TEST_CASE(subnormals) {
    // On 4 x 4, values pass 2^-126 near move 92 and 2^-1022 near move 760.
    for_each_rounding<float>([]<class T, kw::rounding Rounding>() { expect_table<4, 100, T, Rounding>(); });
    for_each_rounding<double>([]<class T, kw::rounding Rounding>() { expect_table<4, 780, T, Rounding>(); });
    BOOST_TEST((bits_of(kw::table<4, 100, float>(0, 0)) - 1 < (1U << 23) - 1));
    BOOST_TEST((bits_of(kw::table<4, 780>(0, 0)) - 1 < (std::uint64_t{1} << 52) - 1));
}

BOOST_AUTO_TEST_CASE(other_fixed_point_types) {
    using tight = kw::fixed_point<std::uint16_t, kw::best_fraction_bits<8, 100, std::uint16_t>>;
    for_each_rounding<tight>([]<class T, kw::rounding Rounding>() { expect_table<8, 100, T, Rounding>(); });
    expect_table<8, 30, kw::fixed_point<std::uint64_t, 64>, kw::rounding::up>();
    expect_table<8, 3, kw::fixed_point<std::uint8_t, 9>, kw::rounding::nearest>();
}

BOOST_AUTO_TEST_SUITE_END()
