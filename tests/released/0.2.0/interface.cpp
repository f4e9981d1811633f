// A program written against 0.2.0. It only ever grows: a change that needs an edit here breaks our users.
#include <knightwalk/io.hpp>
#include <knightwalk/knightwalk.hpp>

#include <boost/test/unit_test.hpp>

#include <sstream>
#include <vector>

namespace kw = knightwalk;
using namespace kw::literals;

namespace {

constexpr bool has_number(kw::error failure, int number) {
    return static_cast<int>(failure) == number;
}

using enum kw::error;
static_assert(has_number(empty_picture, 19) && has_number(letter_without_rule, 20) &&
              has_number(letter_not_ascii, 21) && has_number(rows_of_unequal_length, 22) &&
              has_number(field_not_one_letter, 23) && has_number(square_without_rule, 24) &&
              has_number(rule_square_off_board, 25) && has_number(no_goal, 26));
static_assert(has_number(moves_do_not_fit, 37) && has_number(value_does_not_fit, 38) && has_number(no_value, 39));
static_assert(has_number(past_rules_limit, 54) && has_number(past_common_sum_limit, 55) &&
              has_number(past_inflow_limit, 56) && has_number(past_picture_limit, 57) &&
              has_number(past_digits_limit, 58) && has_number(past_array_picture_limit, 72));
static_assert(static_cast<int>(kw::edge::bounce) == 1 && static_cast<int>(kw::edge::wrap) == 2);
static_assert(kw::limits::rules >= 250 && kw::limits::inflow >= 0xFFFF'FFFF && kw::limits::picture >= 1 << 28 &&
              kw::limits::array_picture >= 200'000 && kw::limits::array_rows >= 4096 &&
              kw::limits::decimal_digits >= 10'000);

// From the middle, one step in four reaches the goal, one meets the wall, and two fall off.
constexpr auto room = kw::grid_map("#.G", kw::ground(".", kw::leaper<0, 1>), kw::wall('#'), kw::goal("G"));
constexpr kw::square middle{0, 1};
constexpr kw::table_type<kw::reach(room), 1, kw::uq15> odds = kw::table<kw::reach(room), 1, kw::uq15>;
static_assert(room.rows == 1 && room.columns == 3 && room.problem().error == none && kw::reach(room).columns == 3);
static_assert(odds(middle).raw == 8192 && odds == kw::table<kw::reach(room), 1, kw::uq15, kw::rounding::up>);
static_assert(std::is_same_v<decltype(odds(0, 0)), kw::uq15>);
static_assert(std::is_same_v<decltype(odds.lowest()), kw::uq15>);
static_assert(kw::at_least<odds, 0.25_prob> && kw::at_most<odds, kw::fraction{1, 4}, middle> && kw::at_most<odds, 1> &&
              kw::at_least<odds, kw::uq15{1}> && !kw::at_least<odds, kw::exact<room, 1>(middle)>);
static_assert(kw::round_to<float>(kw::exact<kw::risk(room), 1>(middle)) == 0.5F);
static_assert(kw::exact<kw::expected_moves(room), 2>(middle) == 1.25_prob && kw::check_table(odds));
static_assert(kw::grid_map(1, 2, kw::goal({0, 0})).problem().square == middle);

} // namespace

BOOST_AUTO_TEST_CASE(maps_and_questions_of_the_release) {
    const std::string picture = "# . G\n";
    const std::vector<kw::leap> steps(kw::leaper<0, 1>.begin(), kw::leaper<0, 1>.end());
    const std::vector<kw::rule> rules{kw::ground(".", steps), kw::wall("#"), kw::goal({0, 2}), kw::goal("G")};
    const auto map = kw::grid_map(picture, kw::edge::fall, rules);
    std::uint64_t workspace[kw::workspace_size(room, 2)];
    BOOST_TEST(*kw::try_probability(kw::reach(map), 2, 0, 1, workspace) == 0.3125);
    BOOST_TEST(kw::precomputed<odds>::try_lookup(kw::reach(map), 1, 0, 1)->raw == 8192);
    BOOST_TEST((kw::solve_distribution(map, 1, middle)(middle) == 0.25 && kw::solve(map, 1).size() == 3));
    BOOST_TEST(kw::max_moves(map, 0, 1, 0.5_prob, 9) == 1);
    BOOST_TEST(kw::to_decimal(kw::exact_probability(kw::risk(8), 1, 0, 0), 1) == "0.8");

    std::ostringstream out;
    out << odds(middle) << ' ' << kw::invalid_input{kw::grid_map("x", rules).problem()}.what();
    BOOST_TEST(out.str() == "0.25 a letter in the picture has no rule: row 0, column 0, letter 'x'");
}
