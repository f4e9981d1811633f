// The attempts in hardware floats, which the heap forms make for float and double. Run with --log_level=message for the
// worst error and the number of fallbacks.
#include "support/compare.hpp"
#include "support/heavy.hpp"
#include "support/many_rules.hpp"
#include "support/nooks.hpp"

#include <boost/multiprecision/cpp_int.hpp>

#include <cfenv>

namespace {

namespace detail = kw::detail;
using enum detail::subject;
using big = boost::multiprecision::number<boost::multiprecision::cpp_int_backend<>, boost::multiprecision::et_off>;

struct tally {
    int moves = 0;
    int integer_attempts = 0;
};

/// Only the integer engine makes its counts ready to read.
struct tallying_meter : detail::no_meter {
    tally* seen;

    void add_moves(std::int32_t moves) const noexcept { seen->moves += moves; }
    void add_board() const noexcept { ++seen->integer_attempts; }
};

template <class T, detail::subject About = every_square, class Board>
kw::board<T> solve(const Board& board, int moves, tally& seen, kw::square start = {}) {
    return detail::solve_board<T, kw::rounding::nearest>(board, detail::request<About>{moves, start},
                                                         tallying_meter{{}, &seen});
}

/// Returns the attempts that the integer engine made, in double and float together.
template <detail::subject About = every_square, class Board>
int expect_nearest(const oracle& truth, const Board& board, int moves, kw::square start = {}) {
    tally seen;
    expect_board(truth, kw::rounding::nearest, solve<double, About>(board, moves, seen, start));
    expect_board(truth, kw::rounding::nearest, solve<float, About>(board, moves, seen, start));
    return seen.integer_attempts;
}

big number_of(detail::uint128 wide) {
    return big{static_cast<std::uint64_t>(wide >> 64)} << 64 | static_cast<std::uint64_t>(wide);
}

/// How far the exact value is from the middle of an enclosure, in thousandths of its radius, rounded up.
int share_of_bound(const detail::enclosure& found, const std::string& exact) {
    const std::size_t slash = exact.find('/');
    const big numerator{exact.substr(0, slash)};
    const big denominator{slash == std::string::npos ? "1" : exact.substr(slash + 1)};
    const big error =
        abs((numerator << static_cast<unsigned>(-found.exponent)) - number_of(found.middle) * denominator);
    const big radius = number_of(found.radius) * denominator;
    return static_cast<int>(big{(1000 * error + radius - 1) / radius});
}

/// The largest such share among the values that are not negligible.
template <class Form, detail::subject About, class Board>
int worst_share(const oracle& truth, const Board& board, int moves, kw::square start = {}) {
    detail::computation_for<Board, About, detail::rounder_for<Board, double, kw::rounding::nearest>,
                            detail::heap_memory>
        work;
    BOOST_TEST_REQUIRE(work.prepare(board, detail::request<About>{moves, start}) == kw::error::none);
    int worst = 0;
    work.attempt_with([&](const auto& layout, const auto& job, const detail::selection& /*wanted*/) {
        detail::float_counts<Form> counts{layout, job};
        counts.move(moves);
        for (int at = 0; at != board.rows * board.columns; ++at) {
            const kw::square here{at / board.columns, at % board.columns};
            const std::uint64_t noted = layout.cell_notes()[cell_of(job.job.folded, here.row, here.column)];
            if ((noted & detail::note::without_row) != 0) continue;
            const detail::enclosure found = counts.value_of(detail::note::row_in(noted));
            if (found.exponent > -1300)
                worst = std::max(worst, share_of_bound(found, truth.text(here.row, here.column)));
        }
        return detail::verdict::decided;
    });
    return worst;
}

/// A floor with scattered walls and hazards, and one to four rules whose weights sum to 4, 8, 10, 20 or 100.
sketch ordinary_floor(std::uint64_t seed) {
    dice die{seed};
    sketch plain;
    plain.rows = die.roll(8, 40);
    plain.columns = die.roll(8, 50);
    plain.edge = static_cast<int>(seed % 3);
    plain.leaps.resize(static_cast<std::size_t>(die.roll(1, 4)));
    for (auto& leaps : plain.leaps) {
        leaps = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
        constexpr int sums[]{4, 8, 10, 20, 100};
        for (int left = sums[die.roll(0, 4)] - 4; left != 0; --left)
            ++leaps[static_cast<std::size_t>(die.roll(0, 3))].weight;
    }
    for (int at = 0; at != plain.rows * plain.columns; ++at) {
        const int roll = die.roll(0, 99);
        const auto ground = static_cast<char>('a' + at / plain.columns / 7 % std::ssize(plain.leaps));
        plain.letters += roll < 12 ? '#' : (roll == 12 ? 'H' : ground);
    }
    plain.letters.front() = 'a';
    plain.letters.back() = 'G';
    return plain;
}

sketch corridor(int length, std::vector<kw::leap> leaps) {
    return {1, length, sketch::fall, std::string(static_cast<std::size_t>(length) - 1, 'a') + 'G', {std::move(leaps)}};
}

} // namespace

BOOST_AUTO_TEST_SUITE(hardware_floats)

BOOST_AUTO_TEST_CASE(seeded_maps_and_every_question) {
    for (std::uint64_t seed = 0; seed < 90; seed += case_step == 1 ? 1 : 7) {
        BOOST_TEST_INFO_SCOPE("seed " << seed);
        const sketch plain = many_rules{seed}.sketched();
        const auto map = map_of(plain);
        const int moves = dice{~seed}.roll(1, 120);
        expect_nearest(oracle{plain, asked::stay}.after(moves), map, moves);
        expect_nearest(oracle{plain, asked::risk}.after(moves), kw::risk(map), moves);
        expect_nearest(oracle{plain, asked::moves}.after(moves), kw::expected_moves(map), moves);
        expect_nearest<distribution>(oracle{plain, asked::stay, kw::square{1, 2}}.after(moves), map, moves, {1, 2});
        oracle reach{plain, asked::reach};
        expect_nearest(reach.after(moves), kw::reach(map), moves);
        BOOST_TEST(kw::probability(kw::reach(map), moves, 2, 1) == *reach.rounded<double>(2, 1, kw::rounding::nearest));
    }
}

BOOST_AUTO_TEST_CASE(walks) {
    const auto maze = kw::walk{9, 7, kw::king, std::array{kw::square{2, 3}, kw::square{4, 4}}};
    BOOST_TEST(expect_nearest(oracle{to_any(maze)}.after(200), maze, 200) == 0);
    BOOST_TEST(expect_nearest<distribution>(oracle{to_any(90), kw::square{3, 40}}.after(25), 90, 25, {3, 40}) == 0);
}

BOOST_AUTO_TEST_CASE(the_error_is_within_the_bound_in_every_rounding_mode) {
    for (const int mode : {FE_TONEAREST, FE_DOWNWARD, FE_UPWARD, FE_TOWARDZERO}) {
        int single = 0;
        int paired = 0;
        for (std::uint64_t seed = 0; seed < 40; seed += case_step == 1 ? 1 : 13) {
            const sketch plain = many_rules{seed, 1 + static_cast<int>(seed % 5)}.sketched();
            const int moves = seed % 2 == 0 ? 150 : 8 + static_cast<int>(seed);
            oracle reach{plain, asked::reach};
            oracle spread{plain, asked::stay, kw::square{1, 2}};
            reach.after(moves);
            spread.after(moves);
            const auto share_in = [&]<class Form>(Form /*form*/) {
                return std::max(worst_share<Form, every_square>(reach, kw::reach(map_of(plain)), moves),
                                worst_share<Form, distribution>(spread, map_of(plain), moves, {1, 2}));
            };
            std::fesetround(mode);
            single = std::max(single, share_in(detail::single_double{}));
            paired = std::max(paired, share_in(detail::double_double{}));
            std::fesetround(FE_TONEAREST);
        }
        BOOST_TEST_MESSAGE("mode " << mode << ": thousandths of the bound: " << single << " in single doubles, "
                                   << paired << " in pairs");
        BOOST_TEST((single > 0 && single <= 1000 && paired > 0 && paired <= 1000));
    }
}

BOOST_AUTO_TEST_CASE(exact_ties_are_decided_when_the_weights_sum_to_a_power_of_two) {
    sketch plain{30, 40, sketch::bounce, std::string(1200, 'a'), {{{0, 1}, {1, 0}, {0, -1}, {-1, 0}}}};
    plain.letters[45] = 'G';
    oracle truth{plain, asked::reach};
    int ties = 0;
    for (const int moves : {15, 20, 30, 35, 40, 60}) {
        BOOST_TEST(expect_nearest(truth.after(moves), kw::reach(map_of(plain)), moves) == 0);
        for (int at = 0; at != 1200; ++at) {
            // A fraction in lowest terms whose denominator is a power of two is a tie if its numerator has 54 bits.
            const std::string exact = truth.text(at / 40, at % 40);
            ties += big{exact.substr(0, exact.find('/'))} >> 53 == 1 ? 1 : 0;
        }
    }
    BOOST_TEST(ties > 20);
}

BOOST_AUTO_TEST_CASE(any_other_tie_goes_to_the_integer_engine) {
    // The first square's value is (3/4)^34, whose numerator has 54 bits. The last rule makes the common sum 12.
    sketch plain = corridor(35, {kw::leap{0, 1}.weighted(3), {1, 0}});
    plain.letters += 'b';
    ++plain.columns;
    plain.leaps.push_back({{0, -1}, {1, 0}, {0, 0}});
    BOOST_TEST(expect_nearest(oracle{plain, asked::reach}.after(50), kw::reach(map_of(plain)), 50) > 0);
}

BOOST_AUTO_TEST_CASE(subnormal_values_and_underflow) {
    // Each square's value is a third of the next one's, from 1 down to far below the least double.
    const sketch plain = corridor(1200, {{0, 1}, kw::leap{1, 0}.weighted(2)});
    oracle truth{plain, asked::reach};
    BOOST_TEST(expect_nearest(truth.after(1200), kw::reach(map_of(plain)), 1200) == 0);
    const auto values = kw::solve(kw::reach(map_of(plain)), 1200);
    BOOST_TEST(std::ranges::count_if(values, [](double value) { return std::fpclassify(value) == FP_SUBNORMAL; }) > 30);
    BOOST_TEST(values(0, 0) == 0);

    // Halves meet the tie between 0 and the least value of each type.
    const sketch halves = corridor(1100, {{0, 1}, {1, 0}});
    expect_nearest(oracle{halves, asked::reach}.after(1100), kw::reach(map_of(halves)), 1100);
}

BOOST_AUTO_TEST_CASE(the_largest_weights_and_moves_that_an_attempt_takes) {
    constexpr int heaviest = (1 << 30) - 1;
    const sketch plain =
        corridor(6, {kw::leap{0, 1}.weighted(12345), {0, -1}, kw::leap{0, 0}.weighted(heaviest - 12346)});
    const auto board = kw::reach(map_of(plain));
    oracle truth{plain, asked::reach};
    BOOST_TEST(expect_nearest(truth.after(300), board, 300) == 0);
    BOOST_TEST((worst_share<detail::double_double, every_square>(truth, board, 300)) <= 1000);

    // The oracle is too slow for the largest K, so the integer engine stands in for it.
    detail::move_facts facts{.row_length = 3, .moves = 300, .inflow = heaviest};
    while (detail::has_margin<double, detail::double_double>(facts, 6)) ++facts.moves;
    for (const int moves : {facts.moves - 1, facts.moves}) {
        tally seen;
        const kw::board<double> values = solve<double>(board, moves, seen);
        std::vector<double> wanted(6);
        std::vector<std::uint64_t> workspace(kw::workspace_size(board, moves));
        BOOST_TEST_REQUIRE(kw::try_solve<double>(board, moves, wanted, workspace).has_value());
        BOOST_TEST(std::ranges::equal(values, wanted));
        const int attempts_in_floats = seen.moves / moves - seen.integer_attempts;
        BOOST_TEST(attempts_in_floats == (moves < facts.moves ? 1 : 0));
    }
}

BOOST_AUTO_TEST_CASE(an_ordinary_job_seldom_needs_the_integer_engine) {
    int jobs = 0;
    int fallbacks = 0;
    const auto count = [&]<detail::subject About>(const auto& board, int moves) {
        tally in_double;
        tally in_float;
        solve<double, About>(board, moves, in_double);
        solve<float, About>(board, moves, in_float);
        jobs += 2;
        fallbacks += (in_double.integer_attempts != 0 ? 1 : 0) + (in_float.integer_attempts != 0 ? 1 : 0);
    };
    for (std::uint64_t seed = 0; seed < 300; seed += case_step == 1 ? 1 : 23) {
        const auto map = map_of(ordinary_floor(seed));
        const int moves = dice{~seed}.roll(10, 400);
        count.operator()<every_square>(kw::reach(map), moves);
        count.operator()<every_square>(kw::risk(map), moves);
        count.operator()<distribution>(map, moves);
    }
    BOOST_TEST_MESSAGE(fallbacks << " of " << jobs << " jobs needed the integer engine");
    BOOST_TEST(50 * fallbacks <= jobs);
}

BOOST_AUTO_TEST_CASE(a_huge_number_of_moves_stops_early_and_progress_is_reported) {
    const auto leaky = map_of({3, 3, sketch::fall, "aaaa#aaab", {{{0, 1}, {1, 0}, {-1, -1}}, {{0, -1}, {1, 1}}}});
    tally seen;
    BOOST_TEST(solve<double>(leaky, 1'000'000'000, seen)(0, 0) == 0);
    BOOST_TEST((seen.integer_attempts == 0 && seen.moves > 100 && seen.moves < 20'000));

    seen = {};
    solve<double>(kw::risk(leaky), 1000, seen);
    BOOST_TEST((seen.integer_attempts == 0 && seen.moves == 1000));
}

BOOST_AUTO_TEST_SUITE_END()
