// Claims that hold, and exact values as they are converted, compared and printed.
#include "support/oracle.hpp"
#include "support/random_walk.hpp"

#include <knightwalk/io.hpp>
#include <knightwalk/knightwalk.hpp>

#include <boost/test/unit_test.hpp>

#include <bit>
#include <cmath>
#include <cstdio>

namespace {

using namespace kw::literals;
using enum kw::rounding;

// A king on 3 x 4 keeps 3 of 8 leaps in a corner, 5 on an edge and 8 inside. One corner is blocked.
constexpr auto yard = kw::walk{3, 4, kw::king, std::array{kw::square{0, 0}}};
static_assert(kw::at_least<kw::exact<yard, 1>, 0.375_prob> && !kw::at_least<kw::exact<yard, 1>, 0.3750001_prob>);
static_assert(kw::at_most<kw::exact<yard, 1>, 1> && !kw::at_most<kw::exact<yard, 1>, 0.999_prob>);
static_assert(kw::at_most<kw::exact<yard, 1>, kw::fraction{7, 8}, kw::square{1, 1}> &&
              kw::at_most<kw::exact<yard, 1>, 0, kw::square{0, 0}>);
static_assert(kw::at_least<kw::table<yard, 1, kw::q15>, kw::q15{12288}> &&
              kw::at_least<kw::table<yard, 1, kw::q15>, 1, kw::square{1, 2}>);
static_assert(kw::at_most<kw::exact<kw::risk(yard), 1>, 0.625_prob> && kw::at_least<kw::table<4, 780>, 1e-324_prob>);
constexpr auto room = kw::grid_map("#.G", kw::ground(".", kw::leaper<0, 1>), kw::wall("#"), kw::goal("G"));
static_assert(kw::at_least<kw::exact<room, 1>, 0.5_prob> && kw::at_most<kw::exact<room, 1>, 0.5_prob>);
// GCC 11 and 12 must not take these thresholds for the same one.
constexpr const auto& one_move = kw::exact<kw::expected_moves(8), 1>;
static_assert(kw::at_least<one_move, 1e-10_prob> && !kw::at_least<one_move, 1e+10_prob>);

static_assert(kw::round_to<double>(kw::exact<8, 100>(0, 0)) == kw::table<8, 100>(0, 0));
static_assert(kw::round_to<float, up>(kw::exact<4, 100>(0, 0)) == kw::table<4, 100, float, up>(0, 0));
static_assert(kw::round_to<kw::q15>(1_prob).raw == INT16_MAX &&
              kw::round_to<kw::q15>(kw::fraction{-1}).raw == INT16_MIN);
static_assert(kw::round_to<double>(0.1_prob) == 0.1 && kw::round_to<double>(kw::fraction{-1, 3}) == -1.0 / 3);
static_assert(kw::round_to<kw::q15, down>(kw::fraction{-1, 3}).raw == -10923 &&
              kw::round_to<float>(1e30_prob) == 1e30F);

static_assert(kw::table<8, 10, kw::q15>(3, 3) >= 0.05_prob && kw::q15{2048} == kw::exact<3, 2>(0, 0));
static_assert(kw::q15{-1} < 0_prob && kw::fraction{-1, 4} == kw::q15{-8192} &&
              kw::fixed_point<std::uint8_t, 900>{1} > 1e-272_prob);

constexpr kw::square corner{0, 0};
static_assert(kw::table<3, 2>(corner) == 0.0625 && *kw::series<3, 2>.try_at(1, corner) == 0.25 &&
              kw::series<3, 2>(2, {0, 1}) == 0.0625);
static_assert(kw::exact<3, 2>(corner) == 0.0625_prob && !kw::table<3, 2>.try_at({3, 0}) &&
              kw::solve(3, 2)(corner) == 0.0625);
static_assert(kw::table<3, 2> == kw::table<3, 2, double, up> && kw::table<3, 2> != kw::table<3, 1> &&
              kw::table<3, 0> != kw::table<4, 0>);
static_assert(kw::series<2, 1> != kw::series<2, 2> && kw::exact<2, 1> == kw::exact<2, 9> &&
              kw::exact<3, 1> != kw::exact<3, 2>);
static_assert(kw::table<3, 0> == kw::table<kw::walk{3, 3, std::array{kw::leap{1, 2}}}, 0>); // They fold differently.
static_assert(kw::knight == kw::leaper<2, 1> && kw::leap{0, 1} != kw::leap{0, 1}.weighted(2));
static_assert(std::is_same_v<const kw::table_type<3, 2, float>&, decltype(kw::table<3, 2, float>)> &&
              kw::solve(3, 2).size() == 9);
static_assert(!kw::result<double>{kw::error::none} &&
              kw::result<double>{kw::error::none}.error() == kw::error::no_value);

} // namespace

BOOST_AUTO_TEST_SUITE(exact_values)

BOOST_AUTO_TEST_CASE(round_to_gives_the_bits_of_the_oracle) {
    for (std::uint64_t seed = 0; seed != 200; ++seed) {
        const any_walk walk = to_any(random_walk(seed));
        const int moves = static_cast<int>(seed % 50);
        oracle truth{walk};
        const kw::rational value = kw::exact_probability(walk, moves, 0, 1);
        BOOST_TEST(kw::round_to<double>(value) == *truth.after(moves).rounded<double>(0, 1, nearest));
        BOOST_TEST((kw::round_to<float, up>(value)) == *truth.rounded<float>(0, 1, up));
        BOOST_TEST((kw::round_to<kw::q31, down>(value)) == *truth.rounded<kw::q31>(0, 1, down));
        using wide = kw::fixed_point<std::uint64_t, 64>;
        BOOST_TEST(kw::round_to<wide>(value) == *truth.rounded<wide>(0, 1, nearest));
    }
}

BOOST_AUTO_TEST_CASE(to_decimal_agrees_with_printf_on_what_a_double_holds) {
    dice die{1};
    for (int trial = 0; trial != 3000; ++trial) {
        const std::int64_t top =
            std::int64_t{die.roll(-9, 9)} * (trial % 2 == 0 ? die.roll(0, 1'000'000'000) : die.roll(990, 1010));
        const int shift = die.roll(0, trial % 3 == 0 ? 62 : 4);
        const int digits = die.roll(0, trial % 5 == 0 ? 60 : 5);
        std::array<char, 100> wanted{};
        std::snprintf(wanted.data(), wanted.size(), "%.*g", digits, std::ldexp(static_cast<double>(top), -shift));
        BOOST_TEST(to_decimal(kw::fraction{top, std::int64_t{1} << shift}, digits) == wanted.data());
    }
    BOOST_TEST(to_decimal(kw::exact<3, 2>(0, 0), 3) == "0.0625");
    BOOST_TEST(to_decimal(9.9999995e-2000_prob) == "1e-1999");
    BOOST_TEST(to_decimal(kw::rational{1.5e300_prob}) == "1.5e+300");
    BOOST_CHECK_THROW(static_cast<void>(to_decimal(0.1_prob, 10'001)), kw::invalid_input);
}

BOOST_AUTO_TEST_SUITE_END()
