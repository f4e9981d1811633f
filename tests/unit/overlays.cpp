// Overlays of seeded plans, against the oracle and against the map that grid_map makes of the same rules.
#include "support/compare.hpp"
#include "support/heavy.hpp"
#include "support/many_rules.hpp"

namespace {

using enum kw::rounding;
using square_list = std::vector<kw::square>;

struct edit {
    square_list walls;
    square_list hazards;
    square_list goals;

    /// The lists may be empty, and may overlap.
    edit(std::uint64_t seed, int rows, int columns) {
        dice die{seed};
        for (square_list* listed : {&walls, &hazards, &goals}) {
            listed->resize(static_cast<std::size_t>(die.roll(0, seed % 4 == 3 ? rows * columns : 3)));
            for (kw::square& at : *listed) {
                at.row = die.roll(0, rows - 1);
                at.column = die.roll(0, columns - 1);
            }
        }
    }

    [[nodiscard]] sketch applied_to(sketch plain) const {
        for (const auto& [listed, letter] : {std::pair{&walls, '#'}, {&hazards, 'H'}, {&goals, 'G'}}) {
            for (const kw::square at : *listed) *(plain.letters.begin() + at.row * plain.columns + at.column) = letter;
        }
        return plain;
    }
};

/// Solves in workspaces that are sized for the plan, not for the overlay.
template <class Board, class Plan>
void expect_values(oracle truth, const Board& now, const Plan& plan, int moves) {
    truth.after(moves);
    const auto squares = static_cast<std::size_t>(plan.rows) * static_cast<std::size_t>(plan.columns);
    std::vector<float> out(squares);
    std::vector<std::uint64_t> workspace(kw::workspace_size(plan, moves), ~std::uint64_t{0});
    BOOST_TEST(kw::workspace_size(now, moves) <= workspace.size());
    BOOST_TEST_REQUIRE((kw::try_solve<float, down>(now, moves, out, workspace).error()) == kw::error::none);
    expect_board(truth, down, [&](int row, int column) { return *(out.begin() + row * plan.columns + column); });

    if constexpr (kw::detail::measure_of<Board> != kw::detail::measure::moves) {
        std::vector<kw::uq8> bounds(squares);
        workspace.assign(kw::bound_workspace_size(plan, moves), ~std::uint64_t{0});
        BOOST_TEST_REQUIRE((kw::try_bound<kw::uq8, down>(now, moves, bounds, workspace).error()) == kw::error::none);
        for (int at = 0; const kw::uq8 bound : bounds) {
            const int table = truth.rounded<kw::uq8>(at / plan.columns, at % plan.columns, down).value_or(bound).raw;
            BOOST_TEST((bound.raw == table || bound.raw == table - 1));
            ++at;
        }
    }
}

template <auto Plan>
void expect_overlays(const sketch& original, const char* picture) {
    for (std::uint64_t seed = 0; seed < 24; seed += case_step == 1 ? 1 : 7) {
        BOOST_TEST_INFO_SCOPE("seed " << seed << " on " << picture);
        const edit change{seed, Plan.rows, Plan.columns};
        const sketch plain = change.applied_to(original);
        const auto now =
            kw::overlay<Plan>(kw::wall(std::span{change.walls}), kw::hazard(change.hazards), kw::goal(change.goals));
        const int moves = dice{~seed}.roll(0, 40);
        expect_values({plain, asked::stay}, now, Plan, moves);
        expect_values({plain, asked::reach}, kw::reach(now), kw::reach(Plan), moves);
        expect_values({plain, asked::risk}, kw::risk(now), kw::risk(Plan), moves);
        expect_values({plain, asked::moves}, kw::expected_moves(now), kw::expected_moves(Plan), moves);
        const kw::square start{1, 1};
        expect_board(oracle{plain, asked::stay, start}.after(moves), nearest,
                     kw::solve_distribution(now, moves, start));

        std::vector<kw::rule> rules{kw::hazard("H"), kw::wall("#"), kw::goal("G")};
        for (char letter = 'a'; const auto& leaps : original.leaps) {
            rules.emplace_back(kw::ground(letter, leaps));
            ++letter;
        }
        const auto whole = kw::grid_map(std::string{picture}, Plan.edges, rules, kw::wall(change.walls),
                                        kw::hazard(change.hazards), kw::goal(change.goals));
        BOOST_TEST(std::ranges::equal(kw::solve(now, kw::unbounded), kw::solve(whole, kw::unbounded)));
        for (int at = 0; at != Plan.rows * Plan.columns; ++at) {
            const kw::square here{at / Plan.columns, at % Plan.columns};
            BOOST_TEST((now.kind_at(here) == whole.kind_at(here)));
        }
    }
}

template <std::uint64_t Seed, int Rules>
constexpr many_rules seeded{Seed, Rules};

template <const many_rules& Map>
void expect_overlays_of() {
    expect_overlays<constant_map_of<Map>>(Map.sketched(), Map.picture);
}

/// It has no wall, no goal, and every symmetry.
constexpr char open_picture[] = "aaaa\naaaa\naaaa\naaaa";
constexpr auto open_floor = kw::grid_map(open_picture, kw::ground("a", kw::king));

constexpr auto room = kw::grid_map("S.#\n..G", kw::ground("S.", kw::king), kw::wall("#"), kw::goal("G"));

} // namespace

BOOST_AUTO_TEST_SUITE(overlays)

BOOST_AUTO_TEST_CASE(seeded_plans_and_edits) {
    expect_overlays_of<seeded<19, 3>>();
#ifndef KNIGHTWALK_TEST_LIGHT
    expect_overlays_of<seeded<0, 16>>();
    expect_overlays_of<seeded<8, 1>>();
#endif
}

BOOST_AUTO_TEST_CASE(a_plan_with_no_wall_and_no_goal) {
    expect_overlays<open_floor>({4, 4, sketch::fall, std::string(16, 'a'), {{kw::king.begin(), kw::king.end()}}},
                                open_picture);
    BOOST_TEST(kw::reach(kw::overlay<open_floor>(kw::wall({0, 0}))).problem().error == kw::error::no_goal);
}

BOOST_AUTO_TEST_CASE(a_wall_on_the_only_goal_gives_zero) {
    const auto closed = kw::reach(kw::overlay<room>(kw::wall({1, 2})));
    BOOST_TEST(kw::probability(closed, 100, 0, 0) == 0);
}

BOOST_AUTO_TEST_CASE(a_square_off_the_board_is_named) {
    const auto now = kw::overlay<room>(kw::wall({0, 0}), kw::hazard({{1, 1}, {2, 1}}));
    BOOST_TEST(now.problem().error == kw::error::rule_square_off_board);
    BOOST_TEST((now.problem().square == kw::square{2, 1}));
    BOOST_TEST(thrown_by([&] { return kw::solve(now, 1); }) == kw::error::rule_square_off_board);
}

BOOST_AUTO_TEST_CASE(it_refers_to_a_span_and_copies_all_else) {
    square_list listed{{0, 1}};
    const auto copied = kw::overlay<room>(kw::hazard(listed));
    const auto referred = kw::overlay<room>(kw::hazard(std::span{listed}));
    listed[0] = {1, 0};
    BOOST_TEST((copied.kind_at(0, 1) == kw::square_kind::hazard && copied.kind_at(1, 0) == kw::square_kind::ground));
    BOOST_TEST(
        (referred.kind_at(1, 0) == kw::square_kind::hazard && referred.kind_at(0, 1) == kw::square_kind::ground));
}

BOOST_AUTO_TEST_CASE(a_lookup_finds_the_table_of_an_equal_map) {
    constexpr auto shut = kw::grid_map("S##\n..G", kw::ground("S.", kw::king), kw::wall("#"), kw::goal("G"));
    using tables = kw::precomputed<kw::table<room, 4>, kw::table<shut, 4>>;
    BOOST_TEST(*tables::try_lookup(kw::overlay<room>(), 4, 0, 0) == (kw::table<room, 4>(0, 0)));
    BOOST_TEST(*tables::try_lookup(kw::overlay<room>(kw::wall({0, 1})), 4, 0, 0) == (kw::table<shut, 4>(0, 0)));
    BOOST_TEST(tables::try_lookup(kw::overlay<room>(kw::goal({0, 1})), 4, 0, 0).error() == kw::error::not_precomputed);
    constexpr auto other = kw::grid_map("S.#\n..G", kw::ground("S.", kw::knight), kw::wall("#"), kw::goal("G"));
    BOOST_TEST(tables::try_lookup(kw::overlay<other>(), 4, 0, 0).error() == kw::error::not_precomputed);
}

BOOST_AUTO_TEST_SUITE_END()
