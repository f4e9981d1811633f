// A bound is the oracle's value, or the next one on its side.
#include "support/compare.hpp"
#include "support/heavy.hpp"
#include "support/nooks.hpp"
#include "support/sketch_of_map.hpp"

#include <algorithm>

namespace {

using enum kw::rounding;
using kw::error;
using kw::leap;

/// These are the values that were not the oracle's own, and all that were checked.
int loose_values = 0;
int all_values = 0;

template <class T, kw::rounding Side, class Board>
void expect_bound(const oracle& truth, const sketch& plain, const Board& board, int moves) {
    // The workspace is its own allocation, so AddressSanitizer sees any overrun.
    std::vector<std::uint64_t> workspace(kw::bound_workspace_size(board, moves), ~std::uint64_t{0});
    std::vector<T> out(plain.letters.size());
    BOOST_TEST_REQUIRE((kw::try_bound<T, Side>(board, moves, out, workspace).error() == error::none));
    for (int at = 0; const T value : out) {
        const int row = at / plain.columns;
        const int column = at % plain.columns;
        const std::int64_t wanted = truth.rounded<T>(row, column, Side)->raw;
        const std::int64_t slack = Side == down ? wanted - value.raw : value.raw - wanted;
        const bool is_known =
            plain.letters.data()[at] < 'a' || moves == 0 || truth.against_decimal(row, column, "0") == 0;
        if (slack < 0 || slack > (is_known ? 0 : 1) || value > kw::fraction{1})
            BOOST_ERROR("square " << at << " has " << +value.raw << " for " << truth.text(row, column));
        loose_values += static_cast<int>(slack);
        ++all_values;
        ++at;
    }
}

template <class Board>
void expect_bounds(const sketch& plain, const Board& board, asked question, int moves) {
    oracle truth{plain, question};
    truth.after(moves);
    expect_bound<kw::uq8, down>(truth, plain, board, moves);
    expect_bound<kw::uq7, up>(truth, plain, board, moves);
}

/// The most fraction bits that the limit allows, where the weights' sum and K have so many bits between them.
template <int Bits, class Board>
void expect_at_the_limit(const sketch& plain, const Board& board, asked question, int moves) {
    using finest = kw::fixed_point<std::uint32_t, 30 - Bits>;
    oracle truth{plain, question};
    truth.after(moves);
    expect_bound<finest, down>(truth, plain, board, moves);
    expect_bound<finest, up>(truth, plain, board, moves);

    std::vector<std::uint64_t> workspace(kw::bound_workspace_size(board, moves));
    std::vector<finest> out(plain.letters.size());
    BOOST_TEST((kw::try_bound<finest, down>(board, moves + 1, out, workspace).error() == error::past_bound_bits_limit));
    BOOST_TEST(std::ranges::count(out, finest{}) == std::ssize(out));
}

/// Four steps whose weights have this sum, and no common divisor.
std::vector<leap> steps_summing_to(int sum, dice& die) {
    const int east = die.roll(1, sum - 3);
    const int south = die.roll(1, sum - east - 2);
    return {
        leap{0, 1}.weighted(east), leap{1, 0}.weighted(south), leap{-1, 0}.weighted(sum - east - south - 1), {0, -1}};
}

constexpr auto docking =
    kw::reach(kw::grid_map("#.G", kw::ground(".", kw::leaper<0, 1>), kw::wall("#"), kw::goal("G")));

/// The compiler makes the first of two moves. From the middle, a step reaches the goal 1 time in 4 and stays 1 in 4.
struct begun {
    std::uint64_t workspace[kw::bound_workspace_size(docking, 2)]{};
    kw::bound_solver<decltype(docking), kw::uq15, up> job;

    constexpr begun() {
        job.start(docking, 2, workspace).value();
        job.advance(1);
    }

    constexpr bool ends_rightly() {
        kw::uq15 out[3]{};
        return job.moves_made() == 1 && job.finish(out) && out[1] == kw::fraction{5, 16} && out[2] == kw::fraction{1};
    }
};
static_assert(begun{}.ends_rightly());
constinit begun half_done;

} // namespace

BOOST_AUTO_TEST_SUITE(bounds)

BOOST_AUTO_TEST_CASE(random_maps_with_every_rule_and_edge) {
    int solved = 0;
    for (std::uint64_t seed = 0; seed < 300; seed += case_step) {
        BOOST_TEST_INFO_SCOPE("seed " << seed);
        const random_map map{seed};
        const int moves = dice{~seed}.roll(0, 90);
        // The heaviest rules have too large a common sum.
        std::array<std::uint64_t, 200> workspace{};
        if (kw::try_bound<kw::uq8, down>(map.drawn(), moves, {}, workspace).error() == error::past_bound_bits_limit)
            continue;
        expect_bounds(sketch_of(map), map.drawn(), asked::stay, moves);
        expect_bounds(sketch_of(map), kw::risk(map.drawn()), asked::risk, moves);
        expect_bounds(sketch_of(map), kw::reach(map.drawn()), asked::reach, moves);
        ++solved;
    }
    BOOST_TEST(solved > 200 / case_step);
    BOOST_TEST((loose_values > 0 && loose_values < all_values / 4));
}

BOOST_AUTO_TEST_CASE(random_walks_and_sizes) {
    for (std::uint64_t seed = 0; seed < 200; seed += case_step) {
        BOOST_TEST_INFO_SCOPE("seed " << seed);
        if (seed % 8 == 2) continue; // These weights are past the limit.
        const any_walk walk = to_any(random_walk(seed));
        const int moves = dice{~seed}.roll(0, 90);
        expect_bounds(sketch_of(walk), walk, asked::stay, moves);
        expect_bounds(sketch_of(walk), kw::risk(walk), asked::risk, moves);
    }
    for (int size = 1; size != 12; ++size) {
        expect_bounds(sketch_of(to_any(size)), size, asked::stay, size);
        expect_bounds(sketch_of(to_any(size)), kw::risk(size), asked::risk, 3 * size);
        BOOST_TEST(kw::bound_workspace_size(size, 9) <= kw::bound_workspace_size(size + 1, 9));
    }
}

BOOST_AUTO_TEST_CASE(nooks_at_the_very_edge_of_the_limit) {
    for (std::uint64_t seed = 0; seed < 24; seed += case_step) {
        BOOST_TEST_INFO_SCOPE("seed " << seed);
        dice die{seed};
        sketch plain = nooks(seed);
        // The least and the most that a sum of 7 bits can be, with the most moves of 8 bits. That is Q15's precision.
        plain.leaps = {steps_summing_to(std::array{64, 100, 127}[seed % 3], die)};
        expect_at_the_limit<7 + 8>(plain, kw::reach(map_of(plain)), asked::reach, 255);
        expect_at_the_limit<7 + 8>(plain, kw::risk(map_of(plain)), asked::risk, 255);
        plain.leaps = {steps_summing_to((1 << 21) - 1, die)};
        expect_at_the_limit<21 + 6>(plain, map_of(plain), asked::stay, 63);
        plain.leaps = {steps_summing_to((1 << 29) - 1, die)};
        expect_at_the_limit<29 + 1>(plain, map_of(plain), asked::stay, 1);
        plain.leaps = {{leap{0, 1}}};
        expect_at_the_limit<1 + 2>(plain, map_of(plain), asked::stay, 3);
    }
}

BOOST_AUTO_TEST_CASE(weights_in_percent_allow_long_jobs) {
    const std::vector percent{leap{0, 1}.weighted(49), leap{0, -1}.weighted(50), leap{1, 0}};
    const sketch plain{1, 12, sketch::bounce, "GaaaaaaaaaaH", {percent}};
    expect_bound<kw::q15, down>(oracle{plain, asked::reach}.after(250), plain, kw::reach(map_of(plain)), 250);
    expect_bound<kw::uq8, down>(oracle{plain, asked::reach}.after(10'000), plain, kw::reach(map_of(plain)), 10'000);
}

BOOST_AUTO_TEST_CASE(one_size_and_one_limit_serve_every_picture) {
    // The second rule reaches back over two rows, and doubles the common sum.
    std::string picture = "aaa\naaa\naaa";
    const std::array far{leap{-2, 0}.weighted(3), leap{}.weighted(5)};
    const auto map = kw::grid_map(std::string_view{picture}, kw::ground("a", kw::leaper<0, 1>), kw::ground("b", far));
    std::vector<std::uint64_t> workspace(kw::bound_workspace_size(map, 1));
    std::array<kw::q15, 9> out{};
    for (const char letter : {'a', 'b'}) {
        picture[0] = letter;
        BOOST_TEST((kw::try_bound<kw::q15, down>(map, 2047, out, workspace).error() == error::none));
        BOOST_TEST((kw::try_bound<kw::q15, down>(map, 2048, out, workspace).error() == error::past_bound_bits_limit));
    }
    workspace.pop_back();
    BOOST_TEST((kw::try_bound<kw::q15, down>(map, 1, out, workspace).error() == error::workspace_too_small));
    BOOST_TEST((kw::try_bound<kw::q15, down>(9000, 1, out, workspace).error() == error::past_squares_limit));
    BOOST_TEST((kw::try_bound<kw::q15, down>(kw::reach(3), 1, out, workspace).error() == error::no_goal));
}

BOOST_AUTO_TEST_CASE(a_solver_makes_each_move_once_in_any_slices) {
    BOOST_TEST(half_done.ends_rightly());
    for (std::uint64_t seed = 0; seed != 20; ++seed) {
        dice die{seed};
        const auto risks = kw::risk(map_of(nooks(seed)));
        const int moves = die.roll(0, 60);
        std::vector<std::uint64_t> workspace(kw::bound_workspace_size(risks, moves));
        std::vector<kw::uq15> at_once(nooks(seed).letters.size());
        std::vector<kw::uq15> in_slices = at_once;
        kw::try_bound<kw::uq15, up>(risks, moves, at_once, workspace).value();

        kw::bound_solver<decltype(risks), kw::uq15, up> job;
        BOOST_TEST((!job.advance(1) && job.finish(in_slices).error() == error::solver_not_started));
        job.start(risks, moves, workspace).value();
        for (int made = 0, turns = die.roll(0, 50); turns != 0; --turns) {
            const int slice = die.roll(-1, 4);
            made = std::min(moves, made + std::max(slice, 0));
            BOOST_TEST((job.advance(slice) == (made != moves) && job.moves_made() == made));
        }
        BOOST_TEST(job.finish({}).error() == error::output_too_small);
        BOOST_TEST((job.finish(in_slices) && in_slices == at_once));
    }
    kw::bound_solver<int, kw::q7, down> knight;
    std::array<std::uint64_t, 40> workspace{};
    std::array<kw::q7, 9> out{};
    BOOST_TEST((knight.start(3, 2, workspace) && knight.finish(out) && out[0] == kw::fraction{1, 16}));
}

BOOST_AUTO_TEST_CASE(a_walk_and_a_map_reduce_their_weights_alike) {
    constexpr std::array steps{kw::leap{0, 1}.weighted(800), kw::leap{1, 0}.weighted(100),
                               kw::leap{-1, 0}.weighted(100)};
    const auto bounded = [](const auto& board) {
        std::array<kw::q15, 600> out{};
        std::vector<std::uint64_t> workspace(kw::bound_workspace_size(board, 100));
        BOOST_TEST((kw::try_bound<kw::q15, down>(board, 100, out, workspace).error() == error::none));
        return out;
    };
    const auto of_walk = bounded(kw::walk{6, 100, steps});
    BOOST_TEST((of_walk == bounded(kw::grid_map(6, 100, kw::ground(steps))) && of_walk[300].raw != 0));
}

BOOST_AUTO_TEST_SUITE_END()
