// Solving where the workspace has no room for stored sources, and usual_workspace_size.
#include "support/compare.hpp"
#include "support/heavy.hpp"
#include "support/sketch_of_map.hpp"

#include <algorithm>
#include <cmath>

namespace {

using enum kw::rounding;

/// Each workspace is its own allocation, so AddressSanitizer sees any overrun.
template <class Solve>
kw::error solve_in(std::size_t words, const Solve& solve) {
    std::vector<std::uint64_t> workspace(words, ~std::uint64_t{0});
    return solve(workspace);
}

/// Solves in a workspace that grows by an eighth each time, until one is enough, and gives that size.
template <class Solve>
std::size_t solve_in_little(const Solve& solve) {
    std::size_t words = 8;
    kw::error failure = kw::error::none;
    while ((failure = solve_in(words, solve)) == kw::error::workspace_too_small) words += words / 8;
    BOOST_TEST_REQUIRE(failure == kw::error::none);
    return words;
}

template <class T, kw::rounding Rounding, class Board, class... Start>
void expect_in_little(const oracle& truth, const Board& board, int moves, Start... start) {
    const int columns = truth.walk().columns;
    std::vector<T> out(static_cast<std::size_t>(truth.walk().rows) * static_cast<std::size_t>(columns));
    solve_in_little([&](std::span<std::uint64_t> workspace) {
        if constexpr (sizeof...(start) == 0) {
            return kw::try_solve<T, Rounding>(board, moves, out, workspace).error();
        } else {
            return kw::try_solve_distribution<T, Rounding>(board, moves, start..., out, workspace).error();
        }
    });
    expect_board(truth, Rounding, [&](int row, int column) { return *(out.begin() + row * columns + column); });
}

template <class Board>
void expect_questions(const sketch& plain, const Board& board, int moves, kw::square start) {
    oracle stays{plain, asked::stay};
    expect_in_little<double, down>(stays.after(moves), board, moves);
    expect_in_little<kw::uq8, nearest>(stays, board, moves);
    expect_in_little<float, up>(oracle{plain, asked::risk}.after(moves), kw::risk(board), moves);
    expect_in_little<double, down>(oracle{plain, asked::moves}.after(moves), kw::expected_moves(board), moves);
    expect_in_little<double, down>(oracle{plain, asked::stay, start}.after(moves), board, moves, start);
    solve_in_little([&](std::span<std::uint64_t> workspace) {
        const auto found = kw::try_probability<double, down>(board, moves, start, workspace);
        if (found) BOOST_TEST(*found == *stays.rounded<double>(start.row, start.column, down));
        return found.error();
    });
}

} // namespace

BOOST_AUTO_TEST_SUITE(in_place)

BOOST_AUTO_TEST_CASE(random_maps) {
    for (std::uint64_t seed = 0; seed < 300; seed += case_step) {
        BOOST_TEST_INFO_SCOPE("seed " << seed);
        const random_map map{seed};
        const int moves = dice{~seed}.roll(0, 70);
        expect_questions(sketch_of(map), map.drawn(), moves, {map.rows - 1, 1});
        expect_in_little<kw::q7, down>(oracle{sketch_of(map), asked::reach}.after(moves), kw::reach(map.drawn()),
                                       moves);
    }
}

// The maps above are nearly all rim. These have short leaps, so most of their squares take the quick path.
BOOST_AUTO_TEST_CASE(maps_with_inner_squares) {
    for (std::uint64_t seed = 0; seed < 36; seed += case_step) {
        BOOST_TEST_INFO_SCOPE("seed " << seed);
        dice die{seed};
        sketch plain{die.roll(5, 9), die.roll(5, 9), static_cast<int>(seed % 3)};
        std::string picture;
        for (int at = 0; at != plain.rows * plain.columns; ++at) {
            plain.letters += "aaaabb#HG"[die.roll(0, 8)];
            picture += plain.letters.back();
            if (at % plain.columns == plain.columns - 1) picture += '\n';
        }
        // A Cortex-M0 has another path for weights that come to 2^16 or more.
        const int heaviest = seed % 4 == 0 ? 3000 : 4;
        plain.leaps.resize(2);
        for (auto& own : plain.leaps) {
            for (int count = die.roll(1, 5); count != 0; --count)
                own.push_back(kw::leap{die.roll(-2, 1), die.roll(-1, 2)}.weighted(die.roll(1, heaviest)));
        }
        const auto map = kw::grid_map(picture, static_cast<kw::edge>(plain.edge), kw::ground("a", plain.leaps[0]),
                                      kw::ground("b", plain.leaps[1]), kw::wall("#"), kw::hazard("H"), kw::goal("G"));
        expect_questions(plain, map, die.roll(1, 30), {2, 2});
    }
}

BOOST_AUTO_TEST_CASE(random_walks) {
    for (std::uint64_t seed = 0; seed < 300; seed += case_step) {
        BOOST_TEST_INFO_SCOPE("seed " << seed);
        any_walk walk = to_any(random_walk(seed));
        if (seed % 3 == 0) walk = {walk.rows + 9, walk.columns + 9, walk.leaps}; // It is wider than its window.
        const int moves = dice{~seed}.roll(0, seed % 3 == 0 ? 4 : 70);
        expect_questions(sketch_of(walk), walk, moves, {walk.rows - 1, 1});
    }
}

BOOST_AUTO_TEST_CASE(a_board_takes_little_more_than_a_word_for_each_square) {
    // This one folds in two, which still leaves more than that with stored sources.
    const kw::walk drift{31, 40, std::array{kw::leap{0, 1}.weighted(5), kw::leap{1, 0}, kw::leap{-1, 0}}};
    const std::size_t words = kw::usual_workspace_size<kw::q15>(drift, 40);
    BOOST_TEST(words < 31 * 40 + 120U);
    std::vector<kw::q15> out(std::size_t{31} * 40);
    BOOST_TEST_REQUIRE(solve_in(words, [&](auto& workspace) {
                           return kw::try_solve<kw::q15>(drift, 40, out, workspace).error();
                       }) == kw::error::none);
    expect_board(oracle{to_any(drift)}.after(40), nearest,
                 [&](int row, int column) { return *(out.begin() + 40 * row + column); });
}

BOOST_AUTO_TEST_CASE(the_usual_size_serves_other_maps_with_the_same_rules) {
    int too_small = 0;
    for (std::uint64_t seed = 0; seed < 300; seed += case_step) {
        BOOST_TEST_INFO_SCOPE("seed " << seed);
        random_map map{seed};
        const auto before = map.drawn();
        for (char& letter : map.picture) {
            if (letter != '\n' && letter != '\0')
                letter = "aabcH#G"[dice{seed + static_cast<std::uint64_t>(&letter - map.picture)}.roll(0, 6)];
        }
        const auto count_failure = [&]<class T, kw::rounding Rounding>() {
            const std::size_t words = kw::usual_workspace_size<T, Rounding>(before, 200);
            BOOST_TEST(words <= kw::workspace_size(before, 200));
            std::array<T, 42> out{};
            const kw::error failure = solve_in(words, [&](auto& workspace) {
                return kw::try_solve<T, Rounding>(map.drawn(), 200, out, workspace).error();
            });
            if (failure == kw::error::none) return;
            // Then some value is within 2^-30 of a boundary, which is a multiple of half of the type's step.
            const auto is_near_tie = [](double value) {
                const double halves = std::ldexp(value, T::fraction_bits + 1);
                return value > 0 && value < 1 &&
                       std::abs(halves - std::round(halves)) < std::ldexp(1, T::fraction_bits - 29);
            };
            BOOST_TEST((failure == kw::error::workspace_too_small &&
                        std::ranges::any_of(kw::solve(map.drawn(), 200), is_near_tie)));
            ++too_small;
        };
        count_failure.operator()<kw::q15, nearest>();
        count_failure.operator()<kw::uq15, down>();
    }
    BOOST_TEST(too_small < 120);
}

BOOST_AUTO_TEST_CASE(the_usual_size_for_the_knight) {
    for (const int size : {1, 8, 25}) {
        std::vector<std::uint64_t> workspace(kw::usual_workspace_size<kw::q15>(25, 100));
        BOOST_TEST(kw::try_probability<kw::q15>(size, 100, 0, 0, workspace).has_value());
        workspace.resize(kw::usual_workspace_size(25, 100));
        BOOST_TEST(kw::try_probability(size, 100, 0, 0, workspace).has_value());
    }
    static_assert(kw::usual_workspace_size<kw::q15>(25, 100) < 400 && kw::usual_workspace_size(25, 100) < 600);
}

BOOST_AUTO_TEST_SUITE_END()
