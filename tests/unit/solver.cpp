// The solver that works a little at a time.
#include "support/compare.hpp"
#include "support/sketch_of_map.hpp"

namespace {

using kw::error;
using enum kw::rounding;

constexpr auto room = kw::grid_map("#.G", kw::ground(".", kw::leaper<0, 1>), kw::wall("#"), kw::goal("G"));
constexpr auto docking = kw::reach(room);

constinit kw::solver<decltype(docking), kw::uq15> idle;
static_assert(!std::is_copy_constructible_v<decltype(idle)>);

// From the middle, a step reaches the goal 1 time in 4 and stays 1 time in 4.
static_assert([] {
    kw::solver<decltype(docking), kw::uq15> job;
    std::uint64_t workspace[kw::workspace_size(docking, 2)]{};
    kw::uq15 out[3]{};
    job.start(docking, 2, workspace).value();
    while (job.advance(1)) {}
    return job.finish(out) && out[1] == kw::fraction{5, 16};
}());

} // namespace

BOOST_AUTO_TEST_SUITE(solver)

BOOST_AUTO_TEST_CASE(any_slices_give_the_oracles_bits) {
    int restarts = 0;
    for (std::uint64_t seed = 0; seed != 200; ++seed) {
        BOOST_TEST_INFO_SCOPE("seed " << seed);
        const random_map map{seed};
        dice die{~seed};
        const int moves = die.roll(0, 90);
        const auto risks = kw::risk(map.drawn());
        std::vector<std::uint64_t> workspace(kw::workspace_size(risks, moves), ~std::uint64_t{0});
        kw::solver<decltype(risks), double, down> job;
        BOOST_TEST_REQUIRE(job.start(risks, moves, workspace).has_value());
        // Some jobs are left for finish to do.
        for (int turns = die.roll(0, 400); turns != 0; --turns) {
            const int before = job.moves_made();
            const int slice = die.roll(0, 3);
            job.advance(slice);
            BOOST_TEST((job.moves_made() <= before + slice && job.moves_made() <= moves));
            restarts += job.moves_made() < before ? 1 : 0;
        }
        std::array<double, 42> out{};
        BOOST_TEST_REQUIRE(job.finish(out).has_value());
        expect_board(oracle{sketch_of(map), asked::risk}.after(moves), down,
                     [&](int row, int column) { return *(out.begin() + row * map.columns + column); });
    }
    BOOST_TEST(restarts > 20);
}

BOOST_AUTO_TEST_CASE(a_size_and_a_walk) {
    std::array<std::uint64_t, 500> workspace{};
    std::array<double, 9> out{};
    kw::solver<int> knight;
    const volatile int size = 3;
    BOOST_TEST((knight.start(size, 2, workspace) && knight.advance(1) && knight.finish(out) && out[0] == 0.0625));
    const kw::walk king{3, 3, kw::king};
    kw::solver<decltype(king)> job;
    BOOST_TEST((job.start(king, 1, workspace) && !job.advance(INT32_MAX) && job.moves_made() == 1));
    BOOST_TEST((job.finish(out) && out[0] == 0.375));
}

BOOST_AUTO_TEST_CASE(calls_in_the_wrong_order) {
    std::array<std::uint64_t, 100> workspace{};
    std::array<kw::uq15, 3> out{};
    BOOST_TEST((!idle.advance(1) && idle.moves_made() == 0));
    BOOST_TEST(idle.finish(out).error() == error::solver_not_started);

    // A start that fails drops the job in hand, and is what finish reports.
    BOOST_TEST((idle.start(docking, 9, workspace) && !idle.advance(99)));
    BOOST_TEST(idle.start(docking, -1, workspace).error() == error::negative_moves);
    BOOST_TEST((!idle.advance(1) && idle.finish(out).error() == error::negative_moves));

    BOOST_TEST((idle.start(docking, 9, {workspace.data(), 20}) && !idle.advance(9)));
    for (int again = 0; again != 2; ++again) BOOST_TEST(idle.finish(out).error() == error::workspace_too_small);
    BOOST_TEST((out == std::array<kw::uq15, 3>{}));

    BOOST_TEST((idle.start(docking, 9, workspace) && idle.advance(8) && idle.start(docking, 1, workspace)));
    BOOST_TEST((idle.advance(0) && idle.advance(-5) && idle.moves_made() == 0));
    BOOST_TEST(idle.finish({out.data(), 2}).error() == error::output_too_small);
    BOOST_TEST((idle.finish(out) && out[1].raw == 8192));
    BOOST_TEST(idle.finish(out).error() == error::solver_not_started);
}

BOOST_AUTO_TEST_CASE(a_map_may_change_once_the_job_has_started) {
    std::string picture = "#.G";
    std::vector<kw::leap> steps(kw::leaper<0, 1>.begin(), kw::leaper<0, 1>.end());
    const auto live = kw::reach(
        kw::grid_map(std::string_view{picture}, kw::ground(".", std::span{steps}), kw::wall("#"), kw::goal("G")));
    kw::solver<decltype(live), kw::uq15> job;
    std::array<std::uint64_t, 100> workspace{};
    std::array<kw::uq15, 3> out{};
    BOOST_TEST_REQUIRE(job.start(live, 1, workspace).has_value());
    picture[0] = 'G';
    steps[0].weight = 9;
    BOOST_TEST((job.finish(out) && out[1].raw == 8192));

    steps[0].weight = 1;
    BOOST_TEST((job.start(live, 1, workspace) && job.finish(out) && out[1].raw == 16384));
    for (const char letter : {'?', ' '}) {
        picture[0] = letter;
        BOOST_TEST(job.start(live, 1, workspace).error() == error::picture_changed);
    }
}

BOOST_AUTO_TEST_SUITE_END()
