// What users write in a static_assert. Small values follow directly from the definition.
#include "support/compare.hpp"

namespace {

using namespace kw::literals;

template <class A, class B>
constexpr bool in_order(const A& less, const B& more) {
    return less < more && less <= more && less != more && more > less && more >= less && !(less == more) &&
           !(less > more) && !(less >= more) && !(more < less) && !(more <= less);
}

template <class A, class B>
constexpr bool equal(const A& a, const B& b) {
    return a == b && b == a && a <= b && a >= b && !(a != b) && !(a < b) && !(a > b);
}

// Tables
static_assert(kw::table<3, 2>(0, 0) == 0.0625 && kw::table<3, 2>(1, 1) == 0);
static_assert(kw::table<1, 0>(0, 0) == 1 && kw::table<2, 1, kw::q15>.highest().raw == 0);
static_assert(kw::series<8, 2, float>(1, 0, 0) == 0.25F && kw::series<8, 2, float>(2, 3, 3) == 0.875F);
static_assert(kw::series<8, 2, float>.dense()[128 + 27] == 0.875F);
static_assert(std::is_same_v<decltype(kw::table<8, 1, kw::q15>.dense()), std::array<std::int16_t, 64>>);
static_assert(std::is_trivially_copyable_v<std::remove_cvref_t<decltype(kw::table<8, 1>)>>);
static_assert(kw::table<3, 2>.try_at(3, 0).error() == kw::error::square_off_board);
static_assert(kw::series<8, 2, float>.try_at(3, 0, 0).error() == kw::error::moves_past_series);
static_assert(kw::series<8, 2, float>.try_at(-1, 0, 0).error() == kw::error::negative_moves);
static_assert(kw::table<3, 2>.try_at(9, 9).value_or(2) == 2 && kw::table<8, 1, kw::q15>.try_at(0, 0)->raw == 8192);

// One table, however its size is spelled
enum { eight = 8 };
static_assert(&kw::table<8, 1> == &kw::table<8U, 1LL> && &kw::table<8, 1> == &kw::table<eight, char{1}>);
static_assert(&kw::exact<3, 2> == &kw::exact<3U, 2U>);

// Fixed point: 1 is the largest value, and never wraps
static_assert(kw::table<8, 0, kw::q15>(0, 0).raw == INT16_MAX && kw::table<8, 0, kw::q31>(0, 0).raw == INT32_MAX);
static_assert(kw::table<5, 1, kw::q15>(2, 2).raw == INT16_MAX && kw::table<5, 1, kw::q31>(2, 2).raw == INT32_MAX);
static_assert(kw::table<5, 1, kw::q15, kw::rounding::down>(2, 2).raw == INT16_MAX);
static_assert(kw::table<5, 1, kw::fixed_point<std::int16_t, 14>, kw::rounding::up>(2, 2).raw == 1 << 14);
static_assert(kw::table<8, 40, kw::q15>.highest().raw == 1);
static_assert(static_cast<double>(kw::q15{8192}) == 0.25 && kw::q15{1} < kw::q15{2});
static_assert(kw::best_fraction_bits<8, 100, std::uint16_t> == 56);
static_assert(kw::best_fraction_bits<8, 0, std::int16_t> == 14 && kw::best_fraction_bits<3, 2, std::uint8_t> == 11);
constexpr kw::walk nearly_stays{1, 1, std::array{kw::leap{0, 0}.weighted(511), kw::leap{0, 1}}};
static_assert(kw::best_fraction_bits<nearly_stays, 1, std::uint8_t> == 7); // 511/512 is above 255/256

// Exact claims
static_assert(equal(kw::exact<3, 2>(0, 0), kw::fraction{1, 16}) && equal(kw::exact<3, 2>(0, 0), 0.0625_prob));
static_assert(equal(kw::exact<3, 2>(1, 1), 0) && equal(kw::exact<8, 0>(0, 0), 1));
static_assert(in_order(1.1e-13_prob, kw::exact<8, 100>(0, 0)) && in_order(0.01_prob, kw::exact<8, 10>.lowest()));
static_assert(in_order(kw::exact<8, 11>(0, 0), kw::exact<8, 10>(0, 0)));
static_assert(equal(kw::exact<8, 2>.lowest(), kw::fraction{3, 16}) && equal(kw::exact<8, 2>.highest(), 0.875_prob));
static_assert(in_order(kw::exact<8, 11>(0, 0), 0.0130537124350667_prob));
static_assert(kw::table<8, 11>(0, 0) >= 0.0130537124350667); // the same claim, which doubles get wrong
static_assert(equal(0.1_prob, kw::fraction{1, 10}) && equal(12'5E-3_prob, .125_prob) && equal(1_prob, 0.01e+2_prob));
static_assert(equal(0_prob, kw::fraction{0, -5}) && equal(kw::fraction{-2, -4}, 0.5_prob) && equal(1e3_prob, 1000));
static_assert(in_order(0.333333333333333333333333333333333333333_prob, kw::fraction{1, 3}));
static_assert(in_order(0_prob, 1e-2000_prob) && in_order(kw::fraction{1, -2}, kw::fraction{-1, 3}));
static_assert(in_order(kw::fraction{INT64_MIN, 1}, kw::fraction{1, UINT64_MAX}));
static_assert(in_order(kw::fraction{UINT64_MAX - 2, UINT64_MAX - 1}, kw::fraction{UINT64_MAX - 1, UINT64_MAX}));

// The forms that allocate
static_assert(kw::probability(3, 2, 0, 0) == 0.0625 && kw::solve<float>(8, 2)(3, 3) == 0.875F);
static_assert(equal(kw::exact_probability(8, 3, 0, 0), kw::fraction{1, 8}));
static_assert(kw::exact_probability(8, 10, 1, 2) == kw::exact<8, 10>(1, 2));
static_assert(kw::solve_distribution(8, 2, {0, 0})(0, 0) == 2.0 / 64);
static_assert(kw::max_moves(8, 0, 0, 0.01_prob, 1000) == 11);
#if __cpp_lib_constexpr_string >= 201907L && !defined(__clang__) // Clang cannot evaluate the string of libstdc++ 12
static_assert(kw::to_string(kw::exact_probability(8, 3, 0, 0)) == "1/8");
#endif

// Floating-point numbers are neither exact values nor sizes
template <class T>
concept compares =
    requires(T number) { kw::exact<3, 2>(0, 0) < number; } || requires(T number) { number == kw::exact<3, 2>(0, 0); };
template <class T>
concept indexes = requires(T number) { kw::table<3, 2>(number, 0); } || requires(T number) {
    kw::probability(number, 1, 0, 0);
} || requires(T number) { kw::probability(3, number, 0, 0); };
static_assert(compares<int> && !compares<double> && !compares<float>);
static_assert(indexes<std::uint8_t> && !indexes<double> && !indexes<bool>);

} // namespace

BOOST_AUTO_TEST_SUITE(claims)

BOOST_AUTO_TEST_CASE(text_is_in_lowest_terms) {
    BOOST_TEST(kw::to_string(kw::exact<3, 2>(0, 0)) == "1/16");
    BOOST_TEST(kw::to_string(kw::exact<3, 2>(1, 1)) == "0");
    BOOST_TEST(kw::to_string(kw::exact_probability(1000, 40, 500, 500)) == "1");
    BOOST_TEST(kw::to_string(0.0250_prob) == "1/40");
    BOOST_TEST(kw::to_string(1e-18_prob) == "1/1000000000000000000");
    BOOST_TEST(kw::to_string(kw::fraction{6, -9}) == "-2/3");
    BOOST_TEST(kw::to_string(kw::fraction{UINT64_MAX}) == "18446744073709551615");
    BOOST_TEST(kw::to_string(kw::rational{}) == "0");
}

BOOST_AUTO_TEST_CASE(exact_table_matches_the_oracle) {
    oracle truth{to_any(25)};
    truth.after(100);
    for (int at = 0; at != 625; ++at) {
        BOOST_TEST(kw::to_string(kw::exact<25, 100>(at / 25, at % 25)) == truth.text(at / 25, at % 25));
    }
}

BOOST_AUTO_TEST_SUITE_END()
