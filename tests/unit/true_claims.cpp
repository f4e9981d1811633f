// A claim judges the true value. A concept is a bool, so a false one is tested here by negating it.
#include "support/compare.hpp"
#include "support/heavy.hpp"
#include "support/sketch_of_map.hpp"

#include <algorithm>

namespace {

using enum kw::rounding;
using kw::leap;
using namespace kw::literals;

/// A value times 1 + 2^-128, 1 or 1 - 2^-128, which no literal is long enough to be.
template <class Digits>
constexpr auto nudged(const kw::detail::ratio<Digits>& value, int sign) {
    constexpr std::uint64_t ones = 0xFFFF'FFFF;
    using factor = kw::detail::fixed_digits<5>;
    const factor top = sign < 0 ? factor{{ones, ones, ones, ones, 0}} : factor{{sign > 0 ? 1U : 0U, 0, 0, 0, 1}};
    using digits = decltype(product_of(value.numerator, top));
    return kw::detail::ratio<digits>{product_of(value.numerator, top),
                                     product_of(value.denominator, factor{{0, 0, 0, 0, 1}}), 0, false};
}

/// Whether all four claims are judged rightly, where the true value is on this side of the threshold: -1, 0 or 1.
template <const auto& Table, auto Threshold, kw::square At>
constexpr bool is_on_side(int side) {
    return kw::at_least<Table, Threshold, At> == (side >= 0) && kw::above<Table, Threshold, At> == (side > 0) &&
           kw::at_most<Table, Threshold, At> == (side <= 0) && kw::below<Table, Threshold, At> == (side < 0);
}

/// `Value` is the table's true value on that square.
template <const auto& Table, auto Value, kw::square At>
constexpr bool judges_rightly() {
    bool is_right = is_on_side<Table, Value, At>(0);
    is_right &= is_on_side<Table, 0, At>(Value.against(0)) && is_on_side<Table, 1, At>(Value.against(1));
    if constexpr (Value != 0) is_right &= is_on_side<Table, nudged(Value, -1), At>(1);
    if constexpr (Value != 0 && Value != 1) is_right &= is_on_side<Table, nudged(Value, 1), At>(-1);
    return is_right;
}

template <std::uint64_t Seed>
void expect_verdicts() {
    static constexpr random_map source{Seed};
    static constexpr auto map = source.drawn();
    constexpr int moves = 20 + Seed * 11 % 15;
    constexpr auto mode = static_cast<kw::rounding>(Seed / 4 % 3);
    // This is the last square of ground, or the first square if there is none.
    constexpr int place = std::max(0, static_cast<int>(std::string_view{source.picture}.find_last_of("abc")));
    constexpr kw::square at{place / (source.columns + 1), place % (source.columns + 1)};
    BOOST_TEST_INFO_SCOPE("seed " << Seed);
    const sketch plain = sketch_of(source);

    // The threshold has to be a constant, so it is the library's exact value, and the oracle vouches for that.
    if constexpr (Seed % 4 == 0) {
        constexpr auto value = kw::exact<kw::risk(map), moves>(at);
        BOOST_TEST(kw::to_string(value) == (oracle{plain, asked::risk}.after(moves).text(at.row, at.column)));
        BOOST_TEST((judges_rightly<kw::table<kw::risk(map), moves, kw::uq7, mode>, value, at>()));
    } else if constexpr (Seed % 4 == 1) {
        constexpr auto value = kw::exact<kw::expected_moves(map), moves>(at);
        BOOST_TEST(kw::to_string(value) == (oracle{plain, asked::moves}.after(moves).text(at.row, at.column)));
        BOOST_TEST((judges_rightly<kw::table<kw::expected_moves(map), moves, float, mode>, value, at>()));
    } else if constexpr (Seed % 4 == 2) {
        constexpr auto value = kw::exact_distribution<map, moves, at>(at);
        BOOST_TEST(kw::to_string(value) == (oracle{plain, asked::stay, at}.after(moves).text(at.row, at.column)));
        BOOST_TEST((judges_rightly<kw::distribution<map, moves, at, double, mode>, value, at>()));
    } else {
        constexpr auto value = kw::exact<kw::reach(map), kw::unbounded>(at);
        BOOST_TEST(kw::to_string(value) == (oracle{plain, asked::reach}.in_the_end().text(at.row, at.column)));
        BOOST_TEST((judges_rightly<kw::table<kw::reach(map), kw::unbounded, float, mode>, value, at>()));
    }
}

// Each of these would pass if the stored value were judged.
constexpr auto line =
    kw::grid_map("X.........S", kw::edge::bounce, kw::ground(".S", kw::leaper<0, 1>), kw::hazard("X"));
static_assert(kw::table<kw::risk(line), 20, kw::uq8>(line.find('S')).raw == 0);
static_assert(!kw::at_most<kw::table<kw::risk(line), 20, kw::uq8>, 0_prob, line.find('S')>);
static_assert(!kw::at_most<kw::table<5, 1, kw::uq8>, 0.999_prob>);
static_assert(!kw::at_least<kw::table<8, 100, kw::q7, up>, 0.007_prob>);

// S is ten steps from the hazard.
static_assert(kw::at_most<kw::table<kw::risk(line), 9, kw::uq8>, 0, line.find('S')>);
static_assert(kw::at_least<kw::table<line, 9, kw::q15>, 1, line.find('S')>);
static_assert(!kw::at_least<kw::table<line, 10, kw::q15>, 1, line.find('S')>);
static_assert(kw::at_least<kw::table<kw::expected_moves(line), 10, float>, 10, line.find('S')>);
static_assert(
    !kw::at_least<kw::table<kw::expected_moves(line), 11, kw::fixed_point<std::uint8_t, 2>>, 11, line.find('S')>);
static_assert(kw::at_least<kw::table<kw::risk(line), kw::unbounded, kw::uq8>, 1>);

// The chance is 3/10, in any type and rounding.
constexpr auto coin = kw::walk{1, 1, std::array{leap{0, 0}.weighted(3), leap{0, 1}.weighted(7)}};
template <class... T>
constexpr bool all_judge_rightly = ((judges_rightly<kw::table<coin, 1, T, nearest>, 0.3_prob, kw::square{0, 0}>() &&
                                     judges_rightly<kw::table<coin, 1, T, down>, 0.3_prob, kw::square{0, 0}>() &&
                                     judges_rightly<kw::table<coin, 1, T, up>, 0.3_prob, kw::square{0, 0}>()) &&
                                    ...);
static_assert(all_judge_rightly<double, float, kw::q7, kw::fixed_point<std::uint64_t, 64>>);
static_assert(judges_rightly<kw::exact<coin, 1>, 0.3_prob, kw::square{0, 0}>());

// A copy has the verdict of the table, whatever has been done to its bytes.
constexpr kw::table_type<coin, 1, kw::q7> copy = kw::table<coin, 1, kw::q7>;
constexpr kw::table_type<coin, 1, kw::q7> blank{};
static_assert(judges_rightly<copy, 0.3_prob, kw::square{0, 0}>() && !kw::at_most<blank, 0.1_prob>);

// One square never ends, so there is no exact table. From the other, a move ends the walk 3 times in 10.
constexpr auto trap = kw::grid_map("ab", kw::ground("a", kw::leaper<0, 0>),
                                   kw::ground("b", std::array{leap{0, 0}.weighted(7), leap{0, 1}.weighted(3)}));
constexpr const auto& mean = kw::table<kw::expected_moves(trap), kw::unbounded>;
static_assert(judges_rightly<mean, kw::fraction{10, 3}, kw::square{0, 1}>() &&
              kw::at_least<mean, 1e400_prob, kw::square{0, 0}>);

// In two moves, the first A is lost once in 16. Its mirror image is not in the zone, but shares its cell.
constexpr auto aisle =
    kw::grid_map("x.AAAB..x", kw::edge::bounce, kw::ground(".AB", kw::leaper<0, 1>), kw::hazard("x"));
constexpr const auto& danger = kw::table<kw::risk(aisle), 2, kw::uq7, up>;
static_assert(danger(0, 0).raw == 128 && danger(0, 2).raw == 8);
static_assert(kw::at_most<danger, 0.0625_prob, kw::squares_with<aisle, 'A'>> && !kw::at_most<danger, 0.0625_prob>);
static_assert(!kw::at_most<danger, 0.0624_prob, kw::squares_with<aisle, 'A'>>);
static_assert(kw::at_most<danger, 0, kw::squares_with<aisle, 'B'>> &&
              kw::at_least<danger, 1, kw::squares_with<aisle, 'x'>>);
static_assert(!kw::at_most<kw::exact<kw::risk(aisle), 2>, 0, kw::squares_with<aisle, 'A'>>);

// A zone may have several letters. It leaves out the walls of the table's board, but not its hazards.
static_assert(!kw::at_most<danger, 0, kw::squares_with<aisle, 'B', 'A'>> &&
              kw::at_most<danger, 0.0625_prob, kw::squares_with<aisle, 'B', 'A'>>);
template <auto... More>
constexpr auto dock = kw::grid_map("GAAA", kw::edge::bounce, kw::ground("A", kw::leaper<0, 1>), kw::goal("G"), More...);
constexpr auto with_pallet = dock<kw::wall({0, 3})>;
static_assert(kw::at_most<kw::table<kw::risk(with_pallet), 10>, 0, kw::squares_with<with_pallet, 'A'>>);
static_assert(kw::at_most<kw::exact<kw::risk(with_pallet), 10>, 0, kw::squares_with<dock<>, 'A'>>);
static_assert(!kw::below<kw::table<kw::risk(dock<kw::hazard({0, 3})>), 0>, 1, kw::squares_with<dock<>, 'A'>>);
static_assert(kw::above<kw::table<kw::reach(with_pallet), kw::unbounded, kw::q15>, 0, kw::squares_with<dock<>, 'A'>>);
static_assert(!kw::above<kw::table<kw::reach(dock<kw::wall({0, 2})>), kw::unbounded, kw::q15>, 0>);
// A zone of one square means the same in a distribution as that square does.
static_assert(kw::at_least<kw::distribution<dock<>, 1, kw::square{0, 1}>, 0.25_prob, kw::squares_with<dock<>, 'G'>>);

// The strict claims tell 0 and 1 from values that no type could.
static_assert(kw::above<kw::table<8, 2'000'000'000>, 0> && !kw::above<kw::table<3, 2'000'000'000>, 0>);
constexpr auto lazy = kw::walk{1, 70, std::array{leap{0, 0}.weighted(7), leap{0, 1}}};
static_assert(kw::below<kw::table<lazy, 64>, 1, kw::square{0, 6}> &&
              !kw::below<kw::table<lazy, 64>, 1, kw::square{0, 5}>);

// Ground that is exactly 0 is no error, and nor is a distribution that has all gone to a goal.
constexpr auto away = kw::grid_map("G.", kw::ground(".", std::array{leap{0, 1}}), kw::goal("G"));
static_assert(kw::table<kw::reach(away), 5, kw::q7>(0, 1).raw == 0 &&
              kw::table<kw::reach(away), kw::unbounded, kw::q7>(0, 1).raw == 0);
constexpr auto home = kw::grid_map("G.", kw::ground(".", std::array{leap{0, -1}, leap{}}), kw::goal("G"));
static_assert(kw::distribution<home, 99, kw::square{0, 1}, kw::q7>.dense() == std::array<std::int8_t, 2>{127, 0});

} // namespace

BOOST_AUTO_TEST_SUITE(true_claims)

BOOST_AUTO_TEST_CASE(random_maps_at_the_true_value_and_a_hair_to_each_side) {
    []<std::uint64_t... Seed>(std::integer_sequence<std::uint64_t, Seed...>) {
        (expect_verdicts<Seed>(), ...);
    }(std::make_integer_sequence<std::uint64_t, heavy ? 12 : 4>{});
}

BOOST_AUTO_TEST_SUITE_END()
