// Look up or compute.
#include "support/compare.hpp"

namespace {

using kw::error;

constexpr std::array rocks{kw::square{1, 1}, kw::square{2, 4}};
constexpr kw::walk yard{4, 6, kw::king, rocks};
constinit const auto own_copy = kw::table<yard, 5, float>;
using known = kw::precomputed<kw::table<8, 10, float>, kw::series<5, 20, float>, own_copy>;

static_assert(*kw::precomputed<kw::table<3, 2>>::try_lookup(3, 2, 0, 0) == 0.0625);

} // namespace

BOOST_AUTO_TEST_SUITE(precomputed)

BOOST_AUTO_TEST_CASE(looks_up_only_what_it_has_and_computes_the_rest) {
    std::array<std::uint64_t, kw::workspace_size(9, 22)> workspace{};
    for (int size = 4; size <= 9; ++size) {
        oracle truth{to_any(size)};
        for (int moves = 0; moves <= 22; ++moves) {
            const bool has = (size == 8 && moves == 10) || (size == 5 && moves <= 20);
            BOOST_TEST(known::try_lookup(size, moves, 1, 2).error() == (has ? error::none : error::not_precomputed));
            BOOST_TEST(known::try_probability(size, moves, 1, 2, {}).error() ==
                       (has ? error::none : error::workspace_too_small));
            expect_board(truth.after(moves), kw::rounding::nearest, [&](int row, int column) {
                return *known::try_probability(size, moves, row, column, workspace);
            });
        }
    }
}

BOOST_AUTO_TEST_CASE(matches_the_whole_walk_however_it_is_spelled) {
    const auto has = [](const any_walk& given) { return known::try_lookup(given, 5, 0, 0).has_value(); };
    any_walk respelled = to_any(yard);
    for (kw::leap& step : respelled.leaps) step = step.weighted(3);
    respelled.leaps.insert(respelled.leaps.begin(), kw::king.rbegin(), kw::king.rend());
    respelled.blocked = {rocks[1], rocks[0], rocks[1]};
    expect_board(oracle{respelled}.after(5), kw::rounding::nearest,
                 [&](int row, int column) { return *known::try_lookup(respelled, 5, row, column); });

    const auto changed = [&](auto change) {
        any_walk given = respelled;
        change(given);
        return given;
    };
    BOOST_TEST(!has(changed([](any_walk& given) { ++given.columns; })));
    BOOST_TEST(!has(changed([](any_walk& given) { ++given.leaps[0].weight; })));
    BOOST_TEST(!has(changed([](any_walk& given) { given.leaps.emplace_back(0, 99); })));
    BOOST_TEST(!has(changed([](any_walk& given) { given.blocked.emplace_back(3, 3); })));
    BOOST_TEST(!has(changed([](any_walk& given) { given.blocked.resize(1); })));
    BOOST_TEST(!has(to_any(kw::walk{5, 5, kw::king})));
    BOOST_TEST(has(to_any(5)));
}

BOOST_AUTO_TEST_SUITE_END()
