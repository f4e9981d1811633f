// Maps and questions at compile time: against the oracle and published values, and one table for each map.
#include "support/compare.hpp"
#include "support/heavy.hpp"
#include "support/sketch_of_map.hpp"

#include <bit>

namespace {

using kw::leap;
using namespace kw::literals;

template <std::uint64_t Seed>
void expect_constants() {
    static constexpr random_map source{Seed};
    static constexpr auto map = source.drawn();
    constexpr int moves = 3 + Seed * 11 % 35;
    constexpr auto mode = static_cast<kw::rounding>(Seed / 2 % 3);
    constexpr kw::square start{source.rows - 1, 1};
    BOOST_TEST_INFO_SCOPE("seed " << Seed);
    const auto expect = [&]<class Table>(const Table& values, asked question, auto... from) {
        expect_board(oracle{sketch_of(source), question, from...}.after(moves), mode, values);
        BOOST_TEST(kw::check_table(values).passed);
    };
    if constexpr (Seed % 2 == 0) {
        expect(kw::table<map, moves, double, mode>, asked::stay);
        expect(kw::table<kw::reach(map), moves, kw::uq15, mode>, asked::reach);
        expect(kw::distribution<map, moves, start, double, mode>, asked::stay, start);
    } else {
        expect(kw::table<kw::risk(map), moves, float, mode>, asked::risk);
        constexpr const auto& counted = kw::series<kw::expected_moves(map), moves, double, mode>;
        static_assert(kw::check_table(counted));
        oracle truth{sketch_of(source), asked::moves};
        for (int move = 0; move <= moves; ++move)
            expect_board(truth.after(move), mode, [&](int row, int column) { return counted(move, row, column); });
        BOOST_TEST(kw::to_string(kw::exact<kw::expected_moves(map), moves>(start.row, 1)) == truth.text(start.row, 1));
    }
}

// Sutton and Barto, Reinforcement Learning, example 4.1.
constexpr auto gridworld = kw::grid_map(
    4, 4, kw::edge::bounce, kw::goal(std::array{kw::square{0, 0}, kw::square{3, 3}}), kw::ground(kw::leaper<0, 1>));
constexpr const auto& to_a_corner = kw::table<kw::expected_moves(gridworld), 1000>;
static_assert(to_a_corner(0, 0) == 0 && to_a_corner(0, 1) == 14 && to_a_corner(0, 2) == 20 && to_a_corner(0, 3) == 22);
static_assert(to_a_corner.cells == 6 && kw::best_fraction_bits<kw::expected_moves(gridworld), 1000, std::uint8_t> == 3);

// Their example 6.2.
constexpr auto corridor = kw::grid_map(".....G", kw::ground(".", std::array{leap{0, -1}, leap{0, 1}}), kw::goal("G"));
static_assert(kw::table<kw::reach(corridor), 400>.dense() ==
              std::array{1.0 / 6, 2.0 / 6, 3.0 / 6, 4.0 / 6, 5.0 / 6, 1.0});

// Gym's FrozenLake, under a policy.
constexpr leap left{0, -1}, right{0, 1}, up{-1, 0}, down{1, 0};
constexpr auto lake =
    kw::grid_map("<^^^\n<H<H\n^v<H\nH>vG", kw::edge::bounce, kw::hazard("H"), kw::goal("G"),
                 kw::ground("<", std::array{left, up, down}), kw::ground(">", std::array{right, up, down}),
                 kw::ground("^", std::array{up, left, right}), kw::ground("v", std::array{down, left, right}));
static_assert(kw::exact<kw::reach(lake), 100>(0, 0) > 0.7401648977587025_prob &&
              kw::exact<kw::reach(lake), 100>(0, 0) < 0.7401648977587035_prob);

// LeetCode 576.
static_assert(kw::exact<kw::risk(kw::walk{2, 2, kw::leaper<0, 1>}), 2>(0, 0) == kw::fraction{12, 16});
static_assert(kw::check_table(kw::table<kw::risk(8), 9>) &&
              kw::check_table(kw::table<kw::expected_moves(8), 9, float>));

// One map, however it is drawn.
constexpr auto steps = kw::leaper<0, 1>;
constexpr const auto& clean =
    kw::table<kw::grid_map("S.H\n#.G", kw::ground("S.", steps), kw::hazard("H"), kw::wall("#"), kw::goal("G")), 3>;
template <auto Map>
constexpr bool is_clean = &kw::table<Map, 3> == &clean;
template <std::size_t Size>
constexpr auto from_digits(const char (&picture)[Size]) {
    return kw::grid_map(picture, kw::goal("3"), kw::wall("2"), kw::hazard("1"), kw::ground("0", steps),
                        kw::ground("9", kw::king));
}
static_assert(is_clean<from_digits("001\n203")> && is_clean<from_digits("\xEF\xBB\xBF"
                                                                        "001\r\n203\r\n\r\n")>);
static_assert(is_clean<from_digits("\n\n   001 \n\t203\n  ")> && is_clean<from_digits("0 0  1\n2\t0\t3")>);
static_assert(is_clean<from_digits("0,0,1\r2; 0 ;3")> && is_clean<from_digits({'0', '0', '1', '\n', '2', '0', '3'})>);
constexpr std::array doubled{left.weighted(2), right.weighted(2), up, down.weighted(2), up};
static_assert(is_clean<kw::grid_map(2, 3, kw::goal({0, 2}), kw::hazard({0, 2}), kw::wall({1, 0}),
                                    kw::ground({0, 0}, doubled), kw::goal({1, 2}), kw::ground(steps))>);
static_assert(
    is_clean<kw::grid_map("aab\nbab", kw::wall({1, 0}), kw::ground("ab", steps), kw::goal("b"), kw::hazard({0, 2}))>);
static_assert(&kw::table<kw::grid_map(2, 3, kw::edge::wrap, kw::ground(std::array{leap{-7, 10}})), 1> ==
              &kw::table<kw::grid_map(2, 3, kw::edge::wrap, kw::ground(std::array{leap{1, 1}})), 1>);

// A map that is a walk has that walk's bytes.
constexpr std::array rocks{kw::square{1, 1}, kw::square{3, 3}};
static_assert(std::bit_cast<std::array<float, 9>>(
                  kw::table<kw::grid_map(5, 5, kw::ground(kw::knight), kw::hazard(rocks)), 4, float>) ==
              std::bit_cast<std::array<float, 9>>(kw::table<kw::walk{5, 5, kw::knight, rocks}, 4, float>));

} // namespace

BOOST_AUTO_TEST_SUITE(constant_maps)

BOOST_AUTO_TEST_CASE(random_maps_of_each_kind) {
    []<std::uint64_t... Seed>(std::integer_sequence<std::uint64_t, Seed...>) {
        (expect_constants<Seed>(), ...);
    }(std::make_integer_sequence<std::uint64_t, heavy ? 18 : 6>{});
}

BOOST_AUTO_TEST_CASE(frozen_lake_in_the_end) {
    BOOST_TEST(kw::probability(kw::reach(lake), 3000, 0, 0) == 14.0 / 17);
}

BOOST_AUTO_TEST_CASE(maps_that_differ_only_in_their_zeros) {
    constexpr auto first = kw::grid_map(4, 4, kw::ground(kw::king), kw::hazard({3, 0}));
    constexpr auto second = kw::grid_map(4, 4, kw::ground(kw::king), kw::hazard({0, 3}));
    BOOST_TEST((kw::table<first, 1>(3, 0) == 0 && kw::table<first, 1>(0, 3) == 0.375));
    BOOST_TEST((kw::table<second, 1>(0, 3) == 0 && kw::table<second, 1>(3, 0) == 0.375));
}

BOOST_AUTO_TEST_CASE(precomputed_matches_the_map_and_the_question) {
    using known = kw::precomputed<clean, kw::table<kw::reach(corridor), 400>, kw::table<kw::risk(8), 9>>;
    const auto has = [](const auto& board, int moves) { return known::try_lookup(board, moves, 0, 0).has_value(); };
    std::vector<kw::rule> rules{kw::ground("x", doubled), kw::goal("y"), kw::hazard({0, 2}), kw::wall({1, 0})};
    const std::string picture = "x x y\ny x y\n";
    BOOST_TEST(*known::try_lookup(kw::grid_map(picture, rules), 3, 0, 1) == clean(0, 1));
    BOOST_TEST(!has(kw::grid_map(picture, rules, kw::edge::wrap), 3));
    BOOST_TEST(!has(kw::grid_map(picture, rules, kw::ground({1, 1}, kw::king)), 3));
    BOOST_TEST(!has(kw::grid_map(picture, rules, kw::hazard({1, 0})), 3));
    BOOST_TEST(!has(kw::risk(kw::grid_map(picture, rules)), 3));
    BOOST_TEST((has(kw::reach(corridor), 400) && !has(corridor, 400) && has(kw::risk(8), 9) && !has(8, 9)));

    std::array<std::uint64_t, kw::workspace_size(kw::risk(corridor), 1)> workspace{};
    BOOST_TEST(*known::try_probability(kw::risk(corridor), 1, 0, 0, workspace) == 0.5);
}

BOOST_AUTO_TEST_SUITE_END()
