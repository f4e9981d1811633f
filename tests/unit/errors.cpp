// Bad input at run time: returned by the try_ forms, and thrown by those that allocate.
#include "support/compare.hpp"

namespace {

using kw::error;
using namespace kw::literals;
using known = kw::precomputed<kw::table<3, 2>>;

constexpr std::int64_t wraps_to_zero = std::int64_t{1} << 32;

/// Every form that takes a board, moves and a start must give this error.
template <class Board>
void expect_refusal(error wanted, const Board& board, std::int64_t moves, std::int64_t row = 0,
                    std::int64_t column = 0) {
    BOOST_TEST_INFO_SCOPE(wanted);
    std::array<std::uint64_t, 500> workspace{};
    std::array<double, 64> out{};
    BOOST_TEST(kw::try_probability(board, moves, row, column, workspace).error() == wanted);
    BOOST_TEST(kw::try_solve_distribution(board, moves, {row, column}, out, workspace).error() == wanted);
    BOOST_TEST(known::try_lookup(board, moves, row, column).error() == wanted);
    BOOST_TEST(thrown_by([&] { return kw::probability(board, moves, row, column); }) == wanted);
    BOOST_TEST(thrown_by([&] { return kw::exact_probability(board, moves, row, column); }) == wanted);
    BOOST_TEST(thrown_by([&] { return kw::max_moves(board, row, column, 0_prob, moves); }) == wanted);
    BOOST_TEST(thrown_by([&] { return kw::reference::breadth_first(board, moves, row, column); }) == wanted);
    BOOST_TEST(thrown_by([&] { return kw::reference::memoised(board, moves, row, column); }) == wanted);
    BOOST_TEST(thrown_by([&] { return kw::reference::bottom_up(board, moves, row, column); }) == wanted);
    if (wanted == error::square_off_board) return;
    BOOST_TEST(kw::try_solve(board, moves, out, workspace).error() == wanted);
    BOOST_TEST(thrown_by([&] { return kw::solve(board, moves); }) == wanted);
}

any_walk with(const std::vector<kw::leap>& leaps, const std::vector<kw::square>& blocked = {}) {
    return {4, 5, leaps, blocked};
}

} // namespace

BOOST_AUTO_TEST_SUITE(errors)

BOOST_AUTO_TEST_CASE(sizes_moves_and_squares) {
    for (const std::int64_t size : {std::int64_t{0}, std::int64_t{-1}, INT64_MIN}) {
        expect_refusal(error::board_too_small, size, 1);
    }
    expect_refusal(error::negative_moves, 8, -1);
    expect_refusal(error::negative_moves, 8, -wraps_to_zero);
    expect_refusal(error::integer_too_wide, wraps_to_zero + 8, 1);
    expect_refusal(error::integer_too_wide, 8, wraps_to_zero);
    for (const std::int64_t index : {std::int64_t{-1}, std::int64_t{8}, wraps_to_zero, INT64_MIN}) {
        expect_refusal(error::square_off_board, 8, 1, index, 0);
        expect_refusal(error::square_off_board, 8, 1, 0, index);
        BOOST_TEST((kw::table<8, 1>.try_at(index, 0).error() == error::square_off_board));
        BOOST_TEST((kw::exact<8, 1>.try_at(0, index).error() == error::square_off_board));
        BOOST_TEST(kw::solve(8, 1).try_at(0, index).error() == error::square_off_board);
    }
    BOOST_TEST(thrown_by([] { return kw::probability(UINT64_MAX, 1U, 0U, 0U); }) == error::integer_too_wide);
}

BOOST_AUTO_TEST_CASE(walks) {
    const kw::leap step{0, 1};
    expect_refusal(error::no_leaps, with({}), 1);
    expect_refusal(error::weight_below_one, with({step.weighted(0)}), 1);
    expect_refusal(error::weight_below_one, with({step, step.weighted(-1)}), 1);
    expect_refusal(error::past_weight_sum_limit, with({step.weighted(kw::limits::weight_sum), step}), 1);
    expect_refusal(error::past_weight_sum_limit, with({step.weighted(wraps_to_zero + 1)}), 1);
    expect_refusal(error::past_leaps_limit, with(std::vector(kw::limits::leaps + 1, step)), 1);
    expect_refusal(error::integer_too_wide, with({{wraps_to_zero, 1}}), 1);
    expect_refusal(error::blocked_square_off_board, with({step}, {{4, 0}}), 1);
    expect_refusal(error::blocked_square_off_board, with({step}, {{0, wraps_to_zero}}), 1);

    const any_walk extreme = with({step.weighted(kw::limits::weight_sum - 2), {INT32_MAX, -INT32_MAX}, {0, 0}});
    expect_every_solve(oracle{extreme}.after(40), extreme, 40);
}

BOOST_AUTO_TEST_CASE(a_size_from_a_hardware_register) {
    struct {
        volatile unsigned size;
        volatile unsigned moves : 3;
    } port{3, 2};
    std::array<std::uint64_t, 200> workspace{};
    std::array<double, 9> out{};
    BOOST_TEST((kw::workspace_size(port.size, port.moves) == kw::workspace_size(3, 2) &&
                kw::workspace_size(port.size, 2, {0, 0}) != 0 && kw::usual_workspace_size(port.size, 2) != 0));
    BOOST_TEST((kw::try_solve(port.size, 2, out, workspace) &&
                kw::try_solve_distribution(port.size, 2, {0, 0}, out, workspace)));
    BOOST_TEST((kw::exact_probability(port.size, 2, 0, 0) == 0.0625_prob &&
                kw::max_moves(port.size, 0, 0, 0.0625_prob, 9) == 2));
    for (const double value :
         {*kw::try_probability(port.size, port.moves, 0, 0, workspace), *known::try_lookup(port.size, 2, 0, 0),
          *known::try_probability(port.size, 2, 0, 0, {}), kw::probability(port.size, 2, 0, 0),
          kw::solve(port.size, 2)(0, 0), 2 * kw::solve_distribution(port.size, 2, {0, 0})(0, 0),
          1 - kw::probability(kw::risk(port.size), 2, 0, 0),
          kw::probability(kw::expected_moves(port.size), 3, 0, 0) - 1.25, kw::reference::bottom_up(port.size, 2, 0, 0),
          kw::reference::memoised(port.size, 2, 0, 0), kw::reference::breadth_first(port.size, 2, 0, 0)})
        BOOST_TEST(value == 0.0625);
    BOOST_TEST(thrown_by([&] { return kw::solve(kw::reach(port.size), 1); }) == error::no_goal);
}

BOOST_AUTO_TEST_CASE(a_square_stands_for_a_row_and_a_column) {
    struct {
        unsigned size : 5;
    } port{4};
    std::array<std::uint64_t, 200> workspace{};
    constexpr auto strip = kw::walk{3, 9, kw::knight};
    using lookups = kw::precomputed<kw::table<strip, 1>, kw::table<4, 1>>;
    // Three leaps in eight land from (0, 1) of both boards. From (1, 0) of the strip, two do.
    constexpr kw::square at{0, 1};
    for (const double value :
         {kw::probability(strip, 1, at), kw::probability(port.size, 1, {0, 1}),
          kw::round_to(kw::exact_probability(strip, 1, at)), kw::round_to(kw::exact_probability(port.size, 1, at)),
          *kw::try_probability(strip, 1, {0, 1}, workspace), *kw::try_probability(port.size, 1, at, workspace),
          *lookups::try_lookup(strip, 1, at), *lookups::try_lookup(port.size, 1, at),
          *lookups::try_probability(strip, 1, at, {}), *lookups::try_probability(port.size, 1, at, {}),
          kw::reference::bottom_up(strip, 1, at), kw::reference::bottom_up(port.size, 1, at),
          kw::reference::memoised(strip, 1, at), kw::reference::memoised(port.size, 1, at),
          kw::reference::breadth_first(strip, 1, at), kw::reference::breadth_first(port.size, 1, at)})
        BOOST_TEST(value == 0.375);
    BOOST_TEST((kw::max_moves(strip, at, 0.375_prob, 9) == 1 && kw::max_moves(port.size, at, 0.375_prob, 9) == 1));
}

BOOST_AUTO_TEST_CASE(thresholds) {
    BOOST_TEST(thrown_by([] { return kw::max_moves(8, 0, 0, 1.0000000000000000001_prob, 9); }) ==
               error::threshold_out_of_range);
    BOOST_TEST(thrown_by([] { return kw::max_moves(8, 0, 0, kw::fraction{-1, 9}, 9); }) ==
               error::threshold_out_of_range);
    BOOST_TEST(kw::max_moves(8, 0, 0, 0_prob, INT32_MAX) == INT32_MAX);
    BOOST_TEST(kw::max_moves(8, 0, 0, 1_prob, 9) == 0);
    BOOST_TEST(kw::max_moves(8, 0, 0, 0.01_prob, 5) == 5);
}

BOOST_AUTO_TEST_CASE(outputs) {
    std::array<std::uint64_t, kw::workspace_size(5, 1)> workspace{};
    std::array<kw::q15, 25> out{};
    BOOST_TEST(kw::try_solve<kw::q15>(6, 1, out, workspace).error() == error::output_too_small);
    BOOST_TEST(
        (kw::try_solve<kw::q15, kw::rounding::up>(5, 1, out, workspace).error() == error::rounding_up_saturates));
    BOOST_TEST((out == std::array<kw::q15, 25>{}));
    BOOST_TEST((kw::try_probability<kw::q15, kw::rounding::up>(5, 1, 0, 0, workspace)->raw == 8192));
}

BOOST_AUTO_TEST_CASE(the_exception_is_an_invalid_argument_that_names_the_cause) {
    BOOST_CHECK_EXCEPTION(
        static_cast<void>(kw::probability(8, -1, 0, 0)), std::invalid_argument,
        [](const auto& failure) { return std::string{failure.what()} == "the number of moves is negative"; });
}

BOOST_AUTO_TEST_SUITE_END()
