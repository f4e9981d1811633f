// Unbounded K at compile time: against published values and the oracle.
#include "support/compare.hpp"
#include "support/heavy.hpp"
#include "support/sketch_of_map.hpp"

namespace {

using kw::leap;
using kw::unbounded;
using enum kw::rounding;
using namespace kw::literals;

// Gym's FrozenLake, under the random policy.
constexpr auto lake = kw::reach(kw::grid_map("SFFF\nFHFH\nFFFH\nHFFG", kw::edge::bounce,
                                             kw::ground("SF", kw::leaper<0, 1>), kw::hazard("H"), kw::goal("G")));
static_assert(kw::exact<lake, unbounded>(0, 0) == kw::fraction{483, 34649});
static_assert(kw::exact<lake, unbounded>.lowest() == 0 && kw::exact<lake, unbounded>.highest() == 1);
static_assert(kw::at_least<kw::exact<lake, unbounded>, kw::fraction{483, 34649}, kw::square{0, 0}>);
static_assert(kw::table<lake, unbounded>.moves == unbounded && kw::exact<lake, unbounded>.moves == unbounded);
constexpr kw::table_type<lake, unbounded, kw::uq15, down> copy = kw::table<lake, unbounded, kw::uq15, down>;
static_assert(copy(0, 0).raw == 483 * 32768 / 34649 && sizeof copy == 32);

// Sutton and Barto, Reinforcement Learning, example 4.1. Rounded down or up, every value is a tie.
constexpr auto to_a_corner = kw::expected_moves(kw::grid_map(
    4, 4, kw::edge::bounce, kw::goal(std::array{kw::square{0, 0}, kw::square{3, 3}}), kw::ground(kw::leaper<0, 1>)));
constexpr std::array<float, 16> published{0, 14, 20, 22, 14, 18, 20, 20, 20, 20, 18, 14, 22, 20, 14, 0};
static_assert(kw::table<to_a_corner, unbounded, float, down>.dense() == published);
static_assert(kw::table<to_a_corner, unbounded, float, up>.dense() == published);
static_assert(kw::table<to_a_corner, unbounded>.cells == 6);
static_assert(kw::best_fraction_bits<to_a_corner, unbounded, std::uint8_t> == 3);

// These are OEIS A376736 and A376737.
static_assert(kw::exact<kw::expected_moves(8), unbounded>(0, 0) == kw::fraction{101338, 51901});

constexpr std::array sideways{leap{0, -1}, leap{0, 1}};
constexpr auto corridor = kw::reach(kw::grid_map("H...G", kw::ground(".", sideways), kw::hazard("H"), kw::goal("G")));
template <kw::rounding Rounding>
constexpr bool has_quarters =
    kw::table<corridor, unbounded, double, Rounding>.dense() == std::array{0.0, 0.25, 0.5, 0.75, 1.0};
static_assert(has_quarters<nearest> && has_quarters<down> && has_quarters<up>);
static_assert(kw::table<corridor, unbounded, kw::fixed_point<std::uint8_t, 1>>.dense() ==
              std::array<std::uint8_t, 5>{0, 0, 1, 2, 2}); // Ties go to even.
static_assert(kw::probability<float, down>(corridor, unbounded, 0, 2) == 0.5F);

// Against a wind of 2^29 to 1, getting out takes a little over 2^145 moves, which is about 4.5e43.
constexpr auto gale = kw::expected_moves(kw::grid_map(
    ".....G", kw::edge::bounce, kw::ground(".", std::array{leap{0, -1}.weighted(1 << 29), leap{0, 1}}), kw::goal("G")));
static_assert(kw::at_least<kw::table<gale, unbounded>, 4e43_prob> &&
              !kw::at_most<kw::table<gale, unbounded>, 4e43_prob>);
static_assert(kw::at_most<kw::table<gale, unbounded>, 5e43_prob> && kw::at_most<kw::exact<gale, unbounded>, 5e43_prob>);
static_assert(kw::table<gale, unbounded, float, down>(0, 0) == std::numeric_limits<float>::max());
static_assert(kw::table<gale, unbounded, float>(0, 0) == std::numeric_limits<float>::infinity());
static_assert(kw::round_to<float>(kw::exact<gale, unbounded>(0, 0)) == std::numeric_limits<float>::infinity());
static_assert(kw::at_most<kw::table<gale, unbounded, float>, 5e43_prob> &&
              !kw::at_least<kw::table<gale, unbounded, float>, 5e43_prob>);

template <std::uint64_t Seed>
void expect_constants() {
    static constexpr random_map source{Seed};
    static constexpr auto map = source.drawn();
    constexpr auto mode = static_cast<kw::rounding>(Seed / 3 % 3);
    BOOST_TEST_INFO_SCOPE("seed " << Seed);
    const auto expect = [&](const auto& values, asked question) {
        expect_board(oracle{sketch_of(source), question}.in_the_end(), mode, values);
    };
    if constexpr (Seed % 2 == 0) {
        expect(kw::table<map, unbounded, float, mode>, asked::stay);
        expect(kw::table<kw::expected_moves(map), unbounded, double, mode>, asked::moves);
    } else {
        expect(kw::table<kw::reach(map), unbounded, kw::uq15, mode>, asked::reach);
        BOOST_TEST(kw::to_string(kw::exact<kw::risk(map), unbounded>(source.rows - 1, 1)) ==
                   (oracle{sketch_of(source), asked::risk}.in_the_end().text(source.rows - 1, 1)));
    }
}

} // namespace

BOOST_AUTO_TEST_CASE(seeded_maps) {
    []<std::size_t... Seed>(std::index_sequence<Seed...>) {
        (expect_constants<Seed>(), ...);
    }(std::make_index_sequence<(heavy ? 9 : 2)>{});
}
