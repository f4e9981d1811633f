// A program written against 0.1.0. It only ever grows: a change that needs an edit here breaks our users.
#include <knightwalk/knightwalk.hpp>

#include <boost/test/unit_test.hpp>

#include <ostream>
#include <vector>

namespace kw = knightwalk;
using namespace kw::literals;

// A user's own operators on our types must stay unambiguous.
namespace knightwalk {
constexpr bool operator==(const leap& a, const leap& b) {
    return a.rows == b.rows && a.columns == b.columns;
}
inline std::ostream& operator<<(std::ostream& out, const square& at) {
    return out << at.row << '/' << at.column;
}
} // namespace knightwalk

namespace {

constexpr bool numbered_from(int first, std::initializer_list<kw::error> errors) {
    for (const kw::error each : errors) {
        if (static_cast<int>(each) != first++) return false;
    }
    return true;
}

using enum kw::error;
static_assert(numbered_from(0, {none, board_too_small, negative_moves, square_off_board, integer_too_wide,
                                zero_denominator, moves_past_series, threshold_out_of_range, start_blocked}));
static_assert(numbered_from(16, {no_leaps, weight_below_one, blocked_square_off_board}));
static_assert(numbered_from(32, {workspace_too_small, output_too_small, not_precomputed, all_values_round_to_zero,
                                 rounding_up_saturates}));
static_assert(numbered_from(48, {past_leaps_limit, past_weight_sum_limit, past_squares_limit, past_workspace_limit,
                                 past_work_limit, past_recursion_limit}));
static_assert(numbered_from(64, {past_table_squares_limit, past_table_leaps_limit, past_table_blocked_limit,
                                 past_table_values_limit, past_table_state_limit, past_table_work_limit,
                                 past_exact_bits_limit, past_check_work_limit}));
static_assert(sizeof(kw::error) == 1 && static_cast<int>(kw::rounding::down) == 1 &&
              static_cast<int>(kw::rounding::up) == 2);

namespace limits = kw::limits;
static_assert(limits::leaps >= 1024 && limits::weight_sum >= 1 << 30 && limits::squares >= 1 << 26 &&
              limits::workspace >= 1 << 26 && limits::work >= std::int64_t{1} << 38 && limits::recursion >= 1000);
static_assert(limits::table_squares >= 65536 && limits::table_leaps >= 128 && limits::table_blocked >= 4096 &&
              limits::table_values >= 131072 && limits::table_state >= 786432 && limits::table_work >= 1 << 25 &&
              limits::exact_bits >= 8192 && limits::check_work >= 1 << 23);
static_assert(KNIGHTWALK_VERSION_MAJOR * 10000 + KNIGHTWALK_VERSION_MINOR * 100 + KNIGHTWALK_VERSION_PATCH >= 100);

constexpr kw::leap steps[]{kw::leap{0, 1}.weighted(2), {}};
constexpr kw::walk drift{4, 6, steps, std::array{kw::square{1, 2}}};
static_assert(drift.rows == 4 && drift.columns == 6 && drift.size_fits && drift.leaps.size() == 2 &&
              drift.leaps.data()->weight == 2 && drift.blocked.begin()->column == 2);
static_assert(steps[0] == kw::leap{0, 1} && kw::leap{1LL << 40, 0}.rows == kw::leap::too_wide);
static_assert(std::is_same_v<decltype(kw::knight), const std::array<kw::leap, 8>> && kw::king.size() == 8 &&
              std::is_same_v<decltype(kw::leaper<0, 1>), const std::array<kw::leap, 4>>);
static_assert(kw::q15::fraction_bits == 15 && std::is_same_v<kw::q31::rep, std::int32_t> &&
              std::is_lt(kw::q15{1} <=> kw::q15{2}));

constexpr const auto& odds = kw::table<3, 2>;
using odds_type = std::remove_cvref_t<decltype(odds)>;
static_assert(odds.rows == 3 && odds.columns == 3 && odds.moves == 2 && odds.cells == 3 &&
              std::is_same_v<odds_type::value_type, double> && std::is_trivially_copyable_v<odds_type>);
static_assert(odds(0, 0) == 0.0625 && *odds.try_at(0, 1) == 0.0625 && odds.lowest() == 0 && odds.highest() == 0.0625);
static_assert(std::is_same_v<decltype(odds.dense()), std::array<double, 9>> && kw::check_table(odds).passed);
static_assert(kw::series<3, 2>(1, 0, 0) == 0.25 && kw::series<3, 2>.try_at(1, 0, 0).value() == 0.25);
static_assert(kw::distribution<3, 1, kw::square{0, 0}, float, kw::rounding::up>(1, 2) == 0.125F);
static_assert(kw::exact<3, 2>(0, 0) == kw::fraction{1, 16} && kw::exact<3, 2>.highest() == 0.0625_prob &&
              kw::exact<3, 2>.lowest() == 0 && kw::exact<3, 2>.try_at(0, 0).has_value() && kw::exact<3, 2>.cells == 3);
static_assert(std::is_same_v<decltype(kw::fraction{1, 2} <=> 0.5_prob), std::strong_ordering>);
static_assert(kw::exact_distribution<3, 1, kw::square{0, 0}>(2, 1) == kw::fraction{1, 8});
static_assert(kw::best_fraction_bits<3, 2, std::uint8_t> == 11);

using known = kw::precomputed<odds>;
static_assert(std::is_same_v<known::value_type, double> && known::rounded == kw::rounding::nearest);

} // namespace

BOOST_AUTO_TEST_CASE(run_time_forms_of_the_release) {
    std::uint64_t workspace[kw::workspace_size(3, 2) + kw::workspace_size(3, 2, {0, 0})];
    std::array<float, 9> out{};
    BOOST_TEST(kw::try_probability(3, 2, 0, 0, workspace).value_or(9) == 0.0625);
    BOOST_TEST((kw::try_solve<float, kw::rounding::up>(3, 2, out, workspace) && out[0] == 0.0625F));
    BOOST_TEST((kw::try_solve_distribution<float>(3, 1, {0, 0}, out, workspace) && out[5] == 0.125F));
    BOOST_TEST(*known::try_lookup(3, 2, 0, 0) == *known::try_probability(3, 2, 0, 0, {}));

    const std::vector<kw::leap> leaps(kw::knight.begin(), kw::knight.end());
    const kw::board<double> all = kw::solve(kw::walk{3, 3, std::span{leaps}}, 2);
    BOOST_TEST((all.rows == 3 && all.end() - all.begin() == 9 && all(0, 0) == *all.try_at(2, 2)));
    BOOST_TEST((kw::board<int>{2, 2}(1, 1) == 0));
    BOOST_TEST(kw::solve_distribution(kw::walk{3, 3, leaps}, 1, {0, 0})(1, 2) == 0.125);
    BOOST_TEST(kw::probability<kw::q15>(3, 2, 0, 0).raw == 2048);
    BOOST_TEST(kw::to_string(kw::rational{kw::exact_probability(3, 2, 0, 0)}) == "1/16");
    BOOST_TEST(kw::max_moves(3, 0, 0, 0.0625_prob, 9) == 2);
    for (const double value : {kw::reference::breadth_first(3, 2, 0, 0), kw::reference::memoised(3, 2, 0, 0),
                               kw::reference::bottom_up(3, 2, 0, 0)})
        BOOST_TEST(value == 0.0625);
    BOOST_CHECK_EXCEPTION(static_cast<void>(kw::solve(0, 1)), kw::invalid_input, [](const kw::invalid_input& failure) {
        return failure.code() == board_too_small && std::string{failure.what()} == kw::message(board_too_small);
    });
}
