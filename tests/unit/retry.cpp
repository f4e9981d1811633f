// Values whose rounding the first precision cannot settle.
#include "support/attempts.hpp"
#include "support/random_walk.hpp"

#include <algorithm>

namespace {

namespace detail = kw::detail;

/// A reader that claims to need one bit, so that the first attempt has a single limb of the fewest bits.
template <class T, kw::rounding Rounding>
struct modest_rounder : detail::rounder<T, Rounding> {
    static constexpr detail::needs wants = [] {
        detail::needs fewer = detail::rounder<T, Rounding>::wants;
        fewer.significant_bits = 1;
        return fewer;
    }();
};

/// Solves from the fewest bits that the engine takes, checks the result, and returns the number of attempts.
template <class T, kw::rounding Rounding>
int attempts_from_few_bits(const oracle& truth, int moves) {
    const attempts made = expect_attempts<T, Rounding, modest_rounder<T, Rounding>, detail::subject::every_square>(
        truth, truth.walk(), moves);
    return made.on_board + made.on_reachable_set;
}

template <class Board>
void expect_all(const Board& board, int moves) {
    BOOST_TEST_CONTEXT("K = " << moves) expect_every_solve(oracle{to_any(board)}.after(moves), to_any(board), moves);
}

// Weights of 3 hide the powers of two from the run-time engine, so even a tie takes a true division.
constexpr std::array coin{kw::leap{0, 0}.weighted(3), kw::leap{0, 1}.weighted(3)};
constexpr std::array lazy{kw::leap{0, 0}.weighted(7), kw::leap{0, 1}};
constexpr std::array thirds{kw::leap{0, 0}.weighted(2), kw::leap{0, 1}};

} // namespace

BOOST_AUTO_TEST_SUITE(retry)

BOOST_AUTO_TEST_CASE(forced_by_few_bits) {
    int retried = 0;
    for (std::uint64_t seed = 0; seed != 200; ++seed) {
        oracle truth{seed < 25 ? to_any(static_cast<int>(seed) + 1) : to_any(random_walk(seed))};
        truth.after(70);
        BOOST_TEST_INFO_SCOPE("seed " << seed);
        for_each_rounding<double>([&]<class T, kw::rounding Rounding>() {
            retried += attempts_from_few_bits<T, Rounding>(truth, 70) > 1 ? 1 : 0;
        });
    }
    BOOST_TEST(retried > 200);
}

BOOST_AUTO_TEST_CASE(ties) {
    // After K tosses of a coin, the last square of a row has 2^-K, and the Kth from the end has 1 - 2^-K.
    for (const int moves : {16, 25, 32, 54, 150, 201, 1075}) expect_all(kw::walk{1, 60, coin}, moves);
    BOOST_TEST(kw::probability(kw::walk{1, 54, coin}, 54, 0, 0) == 1.0);
    BOOST_TEST(kw::probability(kw::walk{1, 1, coin}, 1075, 0, 0) == 0.0);
    // An odd number of tosses gives a majority of heads exactly half the time.
    constexpr kw::walk majority{1, 151, coin};
    BOOST_TEST((kw::probability<double, kw::rounding::up>(majority, 301, 0, 0) == 0.5));
    BOOST_TEST((kw::probability<double, kw::rounding::down>(majority, 301, 0, 0) == 0.5));
    static_assert(kw::table<majority, 301, double, kw::rounding::up>(0, 0) == 0.5);
}

BOOST_AUTO_TEST_CASE(exact_zeros_stay_zero_when_rounded_up) {
    expect_all(3, 700);
    expect_all(kw::walk{1, 90, std::array{kw::leap{0, 1}.weighted(2), kw::leap{0, 2}}}, 80);
    // Here all are too small for a float long before the last of the zeros appear.
    const kw::walk leaky{1, 90, std::array{kw::leap{0, 1}, kw::leap{1, 0}.weighted(1000)}};
    for (const int moves : {50, 89, 90, 500}) expect_all(leaky, moves);
}

BOOST_AUTO_TEST_CASE(through_the_subnormals) {
    for (const int first : {85, 750}) {
        oracle truth{to_any(4)};
        for (int moves = first; moves != first + 60; ++moves) expect_every_solve(truth.after(moves), 4, moves);
    }
}

BOOST_AUTO_TEST_CASE(at_one_and_just_below) {
    expect_all(kw::walk{1, 70, lazy}, 64);     // 1, and 1 - 2^-192
    expect_all(kw::walk{1, 130, thirds}, 121); // 1, and 1 - 3^-121, which is within 2^-191
    constexpr double just_below = 1 - 0x1p-53;
    BOOST_TEST((kw::probability<double, kw::rounding::down>(1000, 64, 127, 500) == just_below));
    BOOST_TEST((kw::probability<double, kw::rounding::down>(1000, 64, 128, 500) == 1.0));
    BOOST_TEST((kw::probability<double, kw::rounding::up>(1000, 64, 127, 500) == 1.0));
    constexpr const auto& down = kw::table<kw::walk{1, 130, thirds}, 121, double, kw::rounding::down>;
    static_assert(down(0, 8) == 1 && down(0, 9) == just_below);
}

BOOST_AUTO_TEST_CASE(regions_that_decay_at_different_rates) {
    static constexpr kw::walk rooms{1, 12, kw::leaper<0, 1>, std::array{kw::square{0, 2}}};
    expect_all(rooms, 400);
    expect_board(oracle{to_any(rooms)}.after(400), kw::rounding::nearest, kw::table<rooms, 400>);
}

BOOST_AUTO_TEST_CASE(any_workspace_gives_the_answer_or_an_error) {
    const kw::walk given{1, 130, thirds, std::array{kw::square{0, 0}}};
    oracle truth{to_any(given)};
    truth.after(121);
    std::vector<double> out(130, -1);
    std::size_t size = 0;
    for (;; ++size) { // each workspace is its own allocation, so AddressSanitizer sees any overrun
        std::vector<std::uint64_t> workspace(size);
        const auto done = kw::try_solve<double, kw::rounding::down>(given, 121, out, workspace);
        if (done) break;
        BOOST_TEST_REQUIRE(done.error() == kw::error::workspace_too_small);
        BOOST_TEST(std::ranges::count(out, -1) == 130);
    }
    BOOST_TEST(size <= kw::workspace_size(given, 121));
    expect_board(truth, kw::rounding::down, [&](int, int column) { return *(out.begin() + column); });

    std::vector<std::uint64_t> small(kw::workspace_size(25, 1000) / 6);
    BOOST_TEST(*kw::try_probability(25, 1000, 0, 0, small) == kw::probability(25, 1000, 0, 0));
}

BOOST_AUTO_TEST_SUITE_END()
