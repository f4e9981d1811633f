// A map or a rule outlives what it was made from. Each function here spoils its locals before it returns, so a stale
// reference shows as a wrong value, as well as to AddressSanitizer.
#include "support/compare.hpp"

#include <algorithm>
#include <memory>
#include <ranges>

namespace {

using kw::leap;
using kw::square;

/// Every map here is this one.
oracle truth() {
    oracle made{sketch{2, 3, sketch::fall, "aaHaaG", {{leap{0, 1}.weighted(2), leap{1, 0}}}}, asked::reach};
    made.after(3);
    return made;
}

template <class Map>
void expect_the_map(const Map& map) {
    expect_board(truth(), kw::rounding::nearest, kw::solve(kw::reach(map), 3));
}

/// Gives make(picture, leaps, squares), for lists that are gone by then.
template <class Leaps, class Squares, class Make>
auto from_locals(Leaps leaps, Squares squares, Make make) {
    std::string picture = "...\n..G" + std::string(40, '\n');
    for (int index = 0; leap & step : leaps) step = index++ % 3 == 2 ? leap{1, 0} : leap{0, 1};
    std::ranges::fill(squares, square{0, 2});
    auto made = make(picture, leaps, squares);
    std::ranges::fill(picture, '?');
    std::ranges::fill(leaps, leap{});
    std::ranges::fill(squares, square{});
    return made;
}

template <class Make>
void expect_with_each_list(Make make) {
    make(std::array<leap, 3>{}, std::array<square, 8>{});
    make(std::array<leap, 9>{}, std::array<square, 9>{});
    make(std::vector<leap>(3), std::vector<square>(1));
}

constexpr std::array<kw::rule, 2> constant_rules{kw::ground(".", std::array{leap{0, 1}.weighted(2), leap{1, 0}}),
                                                 kw::hazard(std::array{square{0, 2}})};
static_assert(kw::exact<kw::grid_map("...", constant_rules), 1>(0, 0) == kw::fraction{2, 3});

} // namespace

BOOST_AUTO_TEST_SUITE(ownership)

BOOST_AUTO_TEST_CASE(a_map_copies_strings_vectors_and_arrays) {
    expect_with_each_list([](const auto&... lists) {
        expect_the_map(from_locals(lists..., [](auto& picture, auto& leaps, auto& squares) {
            return kw::grid_map(picture, kw::ground(".", leaps), kw::hazard(squares), kw::goal("G"));
        }));
    });
    expect_the_map(kw::grid_map(std::string{"..H\n..G"},
                                kw::ground(".", std::vector{leap{0, 1}.weighted(2), leap{1, 0}}),
                                std::vector<kw::rule>{kw::hazard("H"), kw::goal("G")}));
}

BOOST_AUTO_TEST_CASE(a_rule_copies_vectors_and_arrays) {
    expect_with_each_list([](const auto&... lists) {
        auto rules = from_locals(lists..., [](auto& /*picture*/, auto& leaps, auto& squares) {
            return std::vector<kw::rule>{kw::ground(".", leaps), kw::hazard(squares), kw::goal("G")};
        });
        const auto map = kw::grid_map("...\n..G", rules);
        std::vector<kw::rule> assigned(3, kw::wall(std::vector<square>(20)));
        std::ranges::copy(rules, assigned.begin());
        rules.clear();
        expect_the_map(map);
        expect_the_map(kw::grid_map("...\n..G", assigned));
    });
}

// Clang 14 cannot compile the views of libstdc++ 12.
#if !defined(__clang__) || __clang_major__ > 15
BOOST_AUTO_TEST_CASE(the_elements_of_a_view_are_copied) {
    using std::views::take;
    expect_with_each_list([](const auto&... lists) {
        expect_the_map(from_locals(lists..., [](auto& picture, auto& leaps, auto& squares) {
            const kw::rule pit = kw::hazard(squares | take(1));
            return kw::grid_map(picture | take(7), kw::ground(".", leaps | take(3)), pit, kw::goal("G"));
        }));
        const auto walk = from_locals(lists..., [](auto& /*picture*/, auto& leaps, auto& squares) {
            return kw::walk{2, 3, leaps | take(3), squares | std::views::reverse};
        });
        BOOST_TEST((kw::exact_probability(walk, 1, 0, 1) == kw::fraction{1, 3}));
    });
}
#endif

BOOST_AUTO_TEST_CASE(letters_end_where_a_c_string_does) {
    char letters[8] = "HX.";
    std::strcpy(letters, "H");
    const auto map = kw::grid_map(".H", kw::ground(".", kw::king), kw::hazard(letters), kw::goal(std::span{letters}));
    BOOST_TEST((map.kind_at(0, 0) == kw::square_kind::ground && map.kind_at(0, 1) == kw::square_kind::goal));
}

BOOST_AUTO_TEST_CASE(a_span_and_a_string_view_are_referred_to) {
    std::string picture = "..";
    std::array squares{square{0, 0}};
    const kw::rule rules[]{kw::ground(".", kw::king), kw::wall("#"), kw::hazard(std::span{squares})};
    const auto map = kw::grid_map(std::string_view{picture}, rules);
    picture[0] = '#';
    squares[0] = {0, 1};
    BOOST_TEST((map.kind_at(0, 0) == kw::square_kind::wall && map.kind_at(0, 1) == kw::square_kind::hazard));
}

// NOLINTBEGIN(bugprone-use-after-move)
BOOST_AUTO_TEST_CASE(a_move_leaves_its_source_as_it_was) {
    const auto moved_from = [](auto source) {
        auto constructed = std::move(source);
        constructed = std::move(source);
        return source;
    };
    const std::vector leaps{leap{0, 1}.weighted(2), leap{1, 0}};
    const std::vector pits{square{0, 2}};
    const auto steps = kw::ground(".", leaps);
    expect_the_map(kw::grid_map("...\n..G", moved_from(steps), moved_from(kw::hazard(pits)), kw::goal("G")));
    expect_the_map(moved_from(kw::grid_map(std::string{"...\n..G"}, steps, kw::hazard(pits), kw::goal("G"))));
    expect_the_map(moved_from(kw::grid_map("...\n..G", std::vector<kw::rule>{steps, kw::hazard(pits), kw::goal("G")})));

    auto pit = kw::hazard(pits);
    expect_the_map(kw::grid_map("...\n..G", steps, std::move(pit), kw::goal("G")));
    expect_the_map(kw::grid_map("...\n..G", steps, pit, kw::goal("G")));

    BOOST_TEST((kw::exact_probability(moved_from(kw::walk{2, 3, leaps, pits}), 1, 0, 1) == kw::fraction{1, 3}));
    BOOST_TEST((kw::exact_probability(moved_from(any_walk{2, 3, leaps, pits}), 1, 0, 1) == kw::fraction{1, 3}));
    BOOST_TEST((moved_from(kw::exact_probability(3, 2, 0, 0)) == kw::fraction{1, 16}));
    BOOST_TEST(moved_from(kw::solve(3, 2))(0, 0) == 0.0625);
}
// NOLINTEND(bugprone-use-after-move)

BOOST_AUTO_TEST_CASE(a_solver_outlives_its_walk) {
    using walk_type = decltype(kw::risk(any_walk{1, 1, std::vector<leap>{}}));
    const auto expect_risks = [](auto& job, std::size_t words) {
        std::vector<std::uint64_t> workspace(words);
        auto field = std::make_unique<walk_type>(
            kw::risk(any_walk{2, 3, std::vector<leap>{{0, 1}, {1, 0}}, std::vector{square{0, 2}}}));
        BOOST_TEST_REQUIRE(job.start(*field, 1, workspace).error() == kw::error::none);
        field->leaps[0] = {0, 0};
        field->blocked[0] = {1, 1};
        field.reset();
        std::array<kw::uq7, 6> out{};
        BOOST_TEST_REQUIRE(job.finish(out).error() == kw::error::none);
        BOOST_TEST((out == std::array<kw::uq7, 6>{{{0}, {64}, {128}, {64}, {64}, {128}}}));
    };
    const auto same = kw::risk(any_walk{2, 3, std::vector<leap>{{0, 1}, {1, 0}}, std::vector{square{0, 2}}});
    kw::solver<walk_type, kw::uq7> exactly;
    expect_risks(exactly, kw::workspace_size(same, 1));
    expect_risks(exactly, kw::usual_workspace_size<kw::uq7>(same, 1));
    kw::bound_solver<walk_type, kw::uq7, kw::rounding::up> safely;
    expect_risks(safely, kw::bound_workspace_size(same, 1));
}

BOOST_AUTO_TEST_CASE(an_output_inside_the_workspace_is_refused) {
    using value = kw::fixed_point<std::uint64_t, 8>;
    struct {
        std::uint64_t words[400];
        value after[9];
    } memory{};
    const std::span<value> inside{reinterpret_cast<value*>(memory.words + 399), 9};
    constexpr kw::error refusal = kw::error::output_in_workspace;
    constexpr auto down = kw::rounding::down;
    BOOST_TEST(kw::try_solve<value>(3, 2, inside, memory.words).error() == refusal);
    BOOST_TEST(kw::try_solve_distribution<value>(3, 2, {0, 0}, inside, memory.words).error() == refusal);
    BOOST_TEST((kw::try_bound<value, down>(3, 2, inside, memory.words).error() == refusal));
    kw::solver<int, value> job;
    BOOST_TEST((job.start(3, 2, memory.words) && job.finish(inside).error() == refusal));
    BOOST_TEST((job.finish(memory.after) && memory.after[0].raw == 16));
}

BOOST_AUTO_TEST_CASE(a_braced_list_of_squares) {
    constexpr std::array leaps{leap{0, 1}.weighted(2), leap{1, 0}};
    constexpr auto map = kw::grid_map(2, 3, kw::wall({{0, 0}, {1, 2}}), kw::hazard({{0, 2}}),
                                      kw::goal({{1, 2}, {1, 2}}), kw::ground({{0, 0}, {0, 1}, {1, 0}, {1, 1}}, leaps));
    expect_the_map(map);
}

BOOST_AUTO_TEST_SUITE_END()
