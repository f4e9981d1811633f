// General walks at compile time: against the oracle, and one table for each walk.
#include "support/compare.hpp"
#include "support/heavy.hpp"
#include "support/random_walk.hpp"

namespace {

template <std::uint64_t Seed>
void expect_constants() {
    static constexpr auto given = random_walk(Seed);
    constexpr int moves = 2 + Seed * 7 % 40;
    constexpr auto mode = static_cast<kw::rounding>(Seed % 3);
    constexpr kw::square start{0, 1};
    BOOST_TEST_INFO_SCOPE("seed " << Seed);

    oracle truth{to_any(given)};
    for (int move = 0; move <= moves; ++move) {
        expect_board(truth.after(move), mode,
                     [&](int row, int column) { return kw::series<given, moves, float, mode>(move, row, column); });
    }
    expect_board(truth, mode, kw::table<given, moves, double, mode>);
    BOOST_TEST(kw::to_string(kw::exact<given, moves>(0, 1)) == truth.text(0, 1));
    expect_board(oracle{to_any(given), start}.after(moves), mode, kw::distribution<given, moves, start, double, mode>);
    static_assert(kw::check_table(kw::table<given, moves, double, mode>));
}

// Equal walks, spelled differently
constexpr std::array scrambled{kw::leap{2, 1}.weighted(6),   kw::leap{-1, -2}.weighted(2), kw::leap{1, 2}.weighted(6),
                               kw::leap{-2, 1}.weighted(6),  kw::leap{-1, -2}.weighted(4), kw::leap{-1, 2}.weighted(6),
                               kw::leap{-2, -1}.weighted(6), kw::leap{1, -2}.weighted(6),  kw::leap{2, -1}.weighted(6)};
static_assert(&kw::table<8, 3> == &kw::table<kw::walk{8, 8, kw::knight}, 3>);
static_assert(&kw::table<8, 3> == &kw::table<kw::walk{8U, 8L, scrambled}, 3>);
static_assert(&kw::table<8, 3> == &kw::table<kw::walk{8, 8, kw::leaper<-2, 1>}, 3>);
static_assert(&kw::table<kw::walk{3, 3, std::array{kw::leap{0, 1}, kw::leap{0, 7}}}, 1> ==
              &kw::table<kw::walk{3, 3, std::array{kw::leap{-9, 2}, kw::leap{0, 1}}}, 1>);
constexpr kw::square one{1, 2};
constexpr kw::square other{0, 3};
static_assert(&kw::table<kw::walk{4, 4, kw::king, std::array{one, other}}, 1> ==
              &kw::table<kw::walk{4, 4, kw::king, std::array{other, one, other}}, 1>);
static_assert(kw::leaper<0, 0>.size() == 1 && kw::leaper<0, 2>.size() == 4 && kw::leaper<3, 3>.size() == 4);

// GCC 11 and 12 confuse template arguments that differ only in which of their parts were left as zeros.
constexpr auto with_assigned(std::size_t index) {
    std::array<kw::square, 3> squares{};
    squares[index] = {3, 0};
    squares[1].column = 2;
    return kw::walk{5, 5, kw::king, squares};
}

} // namespace

BOOST_AUTO_TEST_SUITE(constant_walks)

BOOST_AUTO_TEST_CASE(random_walks_of_each_kind) {
    []<std::uint64_t... Seed>(std::integer_sequence<std::uint64_t, Seed...>) {
        (expect_constants<Seed>(), ...);
    }(std::make_integer_sequence<std::uint64_t, heavy ? 16 : 8>{});
}

BOOST_AUTO_TEST_CASE(walks_that_differ_only_in_their_zeros) {
    const auto expect = [](const auto& given, const auto& values) {
        expect_board(oracle{to_any(given)}.after(2), kw::rounding::nearest, values);
    };
    expect(with_assigned(0), kw::table<with_assigned(0), 2>);
    expect(with_assigned(1), kw::table<with_assigned(1), 2>);
    BOOST_TEST((kw::table<with_assigned(0), 2>.dense() != kw::table<with_assigned(1), 2>.dense()));

    constexpr kw::walk first{5, 5, kw::king, std::array{kw::square{3, 0}}};
    constexpr kw::walk second{5, 5, kw::king, std::array{kw::square{0, 3}}};
    expect(first, kw::table<first, 2>);
    expect(second, kw::table<second, 2>);
    BOOST_TEST((kw::distribution<5, 0, kw::square{3, 0}>(3, 0) == 1));
    BOOST_TEST((kw::distribution<5, 0, kw::square{0, 3}>(0, 3) == 1));
}

BOOST_AUTO_TEST_CASE(a_pocket_far_below_the_rest) {
    constexpr auto rooms =
        kw::walk{3, 9, kw::king, std::array{kw::square{0, 2}, kw::square{1, 2}, kw::square{1, 1}, kw::square{1, 0}}};
    oracle truth{to_any(rooms)};
    truth.after(200);
    expect_board(truth, kw::rounding::up, kw::table<rooms, 200, float, kw::rounding::up>);
    expect_board(truth, kw::rounding::down, kw::table<rooms, 200, double, kw::rounding::down>);
}

BOOST_AUTO_TEST_CASE(knight_distribution) {
    constexpr kw::square corner{0, 0};
    expect_board(oracle{to_any(8), corner}.after(10), kw::rounding::nearest, kw::distribution<8, 10, corner>);
    std::vector<std::string> parts;
    for (int at = 0; at != 64; ++at)
        parts.push_back(kw::to_string(kw::exact_distribution<8, 10, corner>(at / 8, at % 8)));
    BOOST_TEST(sum_of(parts) == oeis_a025599(10));
}

BOOST_AUTO_TEST_SUITE_END()
