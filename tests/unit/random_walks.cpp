// Seeded random walks at run time, against the oracle.
#include "support/compare.hpp"
#include "support/heavy.hpp"
#include "support/random_walk.hpp"

namespace {

struct trial {
    any_walk given;
    int moves;
    kw::square start;
};

template <class Visit>
void for_each_trial(std::uint64_t count, Visit visit) {
    for (std::uint64_t seed = 0; seed < count; seed += case_step) {
        any_walk given = to_any(random_walk(seed));
        dice die{~seed};
        if (die.roll(0, 1) == 0 && seed % 8 != 5) given.blocked.clear();
        const int moves = die.roll(0, 2) == 0 ? die.roll(0, 4) : die.roll(0, 120);
        const kw::square start{die.roll(0, given.rows - 1), die.roll(0, given.columns - 1)};
        BOOST_TEST_CONTEXT("seed " << seed) visit(trial{given, moves, start});
    }
}

} // namespace

BOOST_AUTO_TEST_SUITE(random_walks)

BOOST_AUTO_TEST_CASE(every_type_and_rounding) {
    for_each_trial(600, [](const trial& t) {
        oracle truth{t.given};
        expect_every_solve(truth.after(t.moves), t.given, t.moves);
        for_each_rounding<kw::fixed_point<std::uint64_t, 63>>(
            [&]<class T, kw::rounding Rounding>() { expect_solve<T, Rounding>(truth, t.given, t.moves); });
        for_each_rounding<kw::fixed_point<std::uint64_t, 70>>(
            [&]<class T, kw::rounding Rounding>() { expect_solve<T, Rounding>(truth, t.given, t.moves); });
    });
}

BOOST_AUTO_TEST_CASE(one_square_from_spans) {
    for_each_trial(300, [](const trial& t) {
        const kw::walk view{t.given.rows, t.given.columns, std::span{t.given.leaps}, std::span{t.given.blocked}};
        std::vector<std::uint64_t> workspace(kw::workspace_size(view, t.moves));
        expect_board(oracle{t.given}.after(t.moves), kw::rounding::up, [&](int row, int column) {
            return *kw::try_probability<double, kw::rounding::up>(view, t.moves, row, column, workspace);
        });
    });
}

BOOST_AUTO_TEST_CASE(distributions) {
    for_each_trial(400, [](const trial& t) {
        expect_every_solve(oracle{t.given, t.start}.after(t.moves), t.given, t.moves, t.start);
    });
}

BOOST_AUTO_TEST_CASE(exact_distribution_sums_to_the_exact_probability) {
    for_each_trial(160, [](const trial& t) {
        const std::string wanted = oracle{t.given}.after(t.moves).text(t.start.row, t.start.column);
        std::vector<std::string> parts;
        for (const auto& part : kw::solve_distribution<kw::rational>(t.given, t.moves, t.start)) {
            parts.push_back(kw::to_string(part));
        }
        BOOST_TEST(sum_of(parts) == wanted);
        BOOST_TEST(kw::to_string(kw::exact_probability(t.given, t.moves, t.start.row, t.start.column)) == wanted);
        BOOST_TEST(kw::to_string(kw::solve<kw::rational>(t.given, t.moves)(t.start.row, t.start.column)) == wanted);
    });
}

BOOST_AUTO_TEST_CASE(max_moves) {
    for_each_trial(400, [](const trial& t) {
        const std::int64_t odds = std::int64_t{1} << (t.moves % 60);
        const auto most = [&](const kw::rational& threshold) {
            return kw::max_moves(t.given, t.start.row, t.start.column, threshold, 150);
        };
        oracle truth{t.given};
        int wanted = -1;
        while (wanted != 150 && truth.after(wanted + 1).at_least(t.start.row, t.start.column, 1, odds)) ++wanted;
        if (wanted < 0) {
            BOOST_TEST(thrown_by([&] { return most(kw::fraction{1, odds}); }) == kw::error::start_blocked);
            return;
        }
        BOOST_TEST(most(kw::fraction{1, odds}) == wanted);
        // A threshold that is met with nothing to spare.
        const kw::rational tie = kw::exact_probability(t.given, t.moves, t.start.row, t.start.column);
        const int last = most(tie);
        BOOST_TEST(last >= t.moves);
        BOOST_TEST((last == 150 || kw::exact_probability(t.given, last + 1, t.start.row, t.start.column) < tie));
    });
}

BOOST_AUTO_TEST_SUITE_END()
