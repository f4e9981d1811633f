// Streams and std::format. This is built as C++23 where the compiler has it, for ranges.
#include <knightwalk/io.hpp>
#include <knightwalk/knightwalk.hpp>

#include <boost/test/unit_test.hpp>

#include <iomanip>
#include <sstream>
#include <vector>

// The test does not take the library's word for this.
#if __has_include(<format>) && (!defined(_LIBCPP_VERSION) || _LIBCPP_VERSION >= 170000)
#define HAS_FORMAT
#endif

namespace {

namespace kw = knightwalk;
using namespace kw::literals;

template <class T>
std::string printed(const T& value) {
    std::ostringstream out;
    out << value;
#ifdef HAS_FORMAT
    BOOST_TEST(std::format("{}", value) == out.str());
#endif
    return out.str();
}

} // namespace

BOOST_AUTO_TEST_SUITE(printing)

BOOST_AUTO_TEST_CASE(each_type) {
    BOOST_TEST(printed(kw::exact<3, 2>(0, 0)) == "1/16");
    BOOST_TEST(printed(kw::fraction{-2, 6}) == "-1/3");
    BOOST_TEST(printed(kw::exact_probability(3, 2, 0, 0)) == to_string(0.0625_prob));
    BOOST_TEST(printed(kw::q15{-8192}) == "-0.25");
    BOOST_TEST(printed(kw::q15{32767}) == "0.999969");
    BOOST_TEST(printed(kw::square{3, -4}) == "(3, -4)");
    BOOST_TEST(printed(kw::leap{1, 2}.weighted(5)) == "(1, 2) x 5");
    BOOST_TEST(printed(kw::error::no_leaps) == "the walk has no leaps");
    BOOST_TEST(printed(kw::check_table(kw::table<3, 2>)) == "passed");
    BOOST_TEST(printed(kw::check_result{false, 1, 2, 10}) == "failed at (1, 2) after 10 moves");
    // This is how Boost.Test prints the sides of an assertion that fails.
    std::ostringstream report;
    report << boost::test_tools::tt_detail::print_helper(kw::exact<3, 2>(0, 0));
    BOOST_TEST(report.str() == "1/16");
    BOOST_TEST((kw::exact<3, 2>(0, 0)) == 0.0625_prob);
}

BOOST_AUTO_TEST_CASE(every_public_value_prints_in_boost_test) {
    const auto reported = [](const auto& value) {
        std::ostringstream out;
        out << boost::test_tools::tt_detail::print_helper(value);
        return out.str();
    };
    constexpr auto row = kw::walk{1, 2, std::array{kw::leap{0, 1}, kw::leap{0, 0}}};
    const auto map = kw::grid_map(".?", kw::ground(".", kw::king));
    std::uint64_t workspace[kw::workspace_size(3, 2)];
    BOOST_TEST(kw::try_probability(3, 2, 0, 0, workspace));
    BOOST_TEST(reported(kw::try_probability<kw::q15>(3, 2, 0, 0, workspace)) == "0.0625");
    BOOST_TEST(reported(kw::try_probability(3, -1, 0, 0, workspace)) == "the number of moves is negative");
    BOOST_TEST(reported(kw::result<void>{}) == "no error");
    BOOST_TEST(reported(kw::table<row, 1, kw::uq7>) == "{{1, 0.5}}");
    BOOST_TEST(reported(kw::series<row, 1>) == "{{{1, 1}}, {{1, 0.5}}}");
    BOOST_TEST(reported(kw::exact<row, 1>) == "{{1, 1/2}}");
    BOOST_TEST(reported(kw::solve(row, 1)) == "{{1, 0.5}}");
    BOOST_TEST((kw::table<3, 1>) == (kw::table<3, 1, double, kw::rounding::up>));
    BOOST_TEST(reported(row) == "1 x 2 walk");
    BOOST_TEST(reported(kw::risk(8)) == "risk on 8 x 8 walk");
    BOOST_TEST(reported(kw::grid_map(2, 3, kw::ground(kw::king))) == "2 x 3 map");
    BOOST_TEST(reported(map.problem()) == "a letter in the picture has no rule: row 0, column 1, letter '?'");
    BOOST_TEST(reported(kw::hazard("H")) == "hazard rule");
    BOOST_TEST(reported(kw::rule{kw::goal("G")}) == "goal rule");
    BOOST_TEST(reported(kw::unbounded) == "unbounded");
    BOOST_TEST(printed(kw::rounding::down) + printed(kw::edge::wrap) + printed(kw::square_kind::wall) ==
               "downwrapwall");
}

BOOST_AUTO_TEST_CASE(a_stream_sets_the_precision_and_notation) {
    const auto streamed = [](auto value, auto... settings) {
        std::ostringstream out;
        (out << ... << settings) << value;
        return out.str();
    };
    // 1234 / 2^15 is 0.03765869140625.
    BOOST_TEST(streamed(kw::q15{1234}, std::setprecision(2)) == "0.038");
    BOOST_TEST(streamed(kw::q15{1234}, std::setprecision(20)) == "0.03765869140625");
    BOOST_TEST(streamed(kw::q15{1234}, std::setprecision(2), std::fixed) == "0.04");
    BOOST_TEST(streamed(kw::uq7{128}, std::setprecision(1), std::scientific, std::setw(9)) == "  1.0e+00");
    BOOST_TEST(streamed(kw::fixed_point<std::int64_t, 62>{-(std::int64_t{1} << 60)}) == "-0.25");
    BOOST_TEST(streamed(kw::fraction{1, 3}, std::setprecision(2)) == "1/3");
}

#ifdef HAS_FORMAT
BOOST_AUTO_TEST_CASE(a_precision_is_significant_digits_of_a_number) {
    constexpr auto sixteenth = kw::exact<3, 2>(0, 0);
    BOOST_TEST(std::format("{:.3}", sixteenth) == "0.0625");
    BOOST_TEST(std::format("{:.4}", kw::fixed_point<std::uint16_t, 56>{8366}) == "1.161e-13");
    BOOST_TEST(std::format("{:.15}", kw::q15{32767}) == "0.999969482421875");
    BOOST_TEST(std::format("{:.>8.2}|{:^6}|{:7.1s}|", kw::fraction{2, 3}, sixteenth, 0.25_prob) ==
               "....0.67| 1/16 |0.2    |");
    BOOST_TEST(std::format("{:*<{}.{}} {}", kw::rational{sixteenth}, 7, 1U, 9) == "0.06*** 9");
    BOOST_TEST(std::format("{2:>{1}.{0}}", 2, 6, sixteenth) == " 0.062");
    BOOST_TEST(std::format("{:}>", sixteenth) == "1/16>");
    for (const char* bad : {"{:.}", "{:05}", "{:f}", "{:.{}}", "{:{}}"})
        BOOST_CHECK_THROW(static_cast<void>(std::vformat(bad, std::make_format_args(sixteenth, bad))),
                          std::format_error);
}

BOOST_AUTO_TEST_CASE(a_precision_cuts_other_text) {
    BOOST_TEST(std::format("{:.8}|{:>7.2}", kw::error::no_leaps, kw::square{3, 4}) == "the walk|     (3");
}

#if defined(__cpp_lib_format_ranges)
BOOST_AUTO_TEST_CASE(numbers_in_a_range_are_not_quoted) {
    const std::vector<kw::q15> values{{8192}, {10923}};
    BOOST_TEST(std::format("{} {::.2}", values, values) == "[0.25, 0.333344] [0.25, 0.33]");
    BOOST_TEST(std::format("{}", std::pair{kw::fraction{1, 2}, kw::error::no_leaps}) ==
               "(1/2, \"the walk has no leaps\")");
}
#endif
#endif

BOOST_AUTO_TEST_SUITE_END()
