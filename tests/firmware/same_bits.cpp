// Prints the bits of tables and run-time results, over types, roundings and walks. Built for the host and for each
// core.
#include "../../demos/firmware/console.hpp"
#include "../../demos/firmware/startup.hpp"

#include "../support/random_map.hpp"

#include <knightwalk/bounds.hpp>
#include <knightwalk/overlay.hpp>
#include <knightwalk/runtime.hpp>
#include <knightwalk/table.hpp>

namespace kw = knightwalk;

static_assert(kw::workspace_size(0x7FFF'FFFF, 0x7FFF'FFFF) == kw::limits::workspace);
static_assert(kw::workspace_size(8000, 100'000) ==
              kw::limits::workspace); // 2^32 elements and more, if it were not capped

namespace {

constexpr kw::leap steps[]{kw::leap{0, 1}.weighted(5), {1, -1}, {-1, 0}};
constexpr kw::square rocks[]{{1, 2}};
constexpr auto drift = kw::walk{4, 6, steps, rocks};

uint64_t workspace[kw::workspace_size(25, 100)];

template <class T, kw::rounding Rounding, auto Board, int Moves, bool Spreads = false>
void print_one() {
    using code = typename kw::detail::value_traits<T>::encoding;
    T all[24]{};
    if constexpr (Spreads) {
        kw::try_solve_distribution<T, Rounding>(Board, Moves, {0, 0}, all, workspace).value();
        for (const T& value : all) console::print_hex(__builtin_bit_cast(code, value), 16);
    }
    for (int column = 0; column != 4; ++column) {
        const T computed = *kw::try_probability<T, Rounding>(Board, Moves, 1, column, workspace);
        console::print_hex(__builtin_bit_cast(code, computed), 16);
        console::print_hex(__builtin_bit_cast(code, kw::table<Board, Moves, T, Rounding>(1, column)), 16);
    }
    console::print("\n");
}

template <class T, kw::rounding Rounding>
void print_boards() {
    print_one<T, Rounding, 25, 100>();
    print_one<T, Rounding, drift, 9, true>();
}

/// Seeded random maps, put together at run time.
void print_maps() {
    for (uint64_t seed = 0; seed != 18; ++seed) {
        const auto map = random_map{seed}.drawn();
        const auto print = [](kw::result<float> value) { console::print_hex(__builtin_bit_cast(uint32_t, *value), 8); };
        print(kw::try_probability<float>(map, 30, 0, 1, workspace));
        print(kw::try_probability<float>(kw::risk(map), 30, 0, 1, workspace));
        print(kw::try_probability<float>(kw::reach(map), 30, 0, 1, workspace));
        print(kw::try_probability<float, kw::rounding::down>(kw::expected_moves(map), 30, 0, 1, workspace));
        float all[42]{};
        kw::try_solve_distribution<float>(map, 30, {0, 1}, all, workspace).value();
        print(all[0]);
    }
    console::print("\n");
}

/// A board past the limit prints its error.
template <class T, kw::rounding Side, class Board>
void print_bound(const Board& board, int moves) {
    T all[42]{};
    console::print_hex(static_cast<uint64_t>(kw::try_bound<T, Side>(board, moves, all, workspace).error()), 2);
    for (const T& value : all) console::print_hex(static_cast<uint64_t>(value.raw), 4);
    console::print("\n");
}

void print_bounds() {
    for (uint64_t seed = 0; seed != 18; ++seed) {
        const auto map = random_map{seed}.drawn();
        print_bound<kw::uq8, kw::rounding::down>(kw::reach(map), 30);
        print_bound<kw::fixed_point<uint16_t, 11>, kw::rounding::up>(kw::risk(map), 31);
    }
    print_bound<kw::q15, kw::rounding::down>(6, 20);
    print_bound<kw::uq15, kw::rounding::up>(drift, 255);
}

constexpr auto lake = kw::grid_map("SFFF\nFHFH\nF#FH\nHFFG", kw::edge::bounce, kw::ground("SF", kw::leaper<0, 1>),
                                   kw::hazard("H"), kw::wall("#"), kw::goal("G"));

/// Seeded edits to a constant plan.
void print_overlays() {
    static constexpr auto plan = random_map{3}.drawn();
    for (uint64_t seed = 0; seed != 6; ++seed) {
        dice die{seed};
        kw::square at[3];
        for (kw::square& each : at) {
            each.row = die.roll(0, plan.rows - 1);
            each.column = die.roll(0, plan.columns - 1);
        }
        const auto now = kw::overlay<plan>(kw::wall(at[0]), kw::hazard(at[1]), kw::goal(at[2]));
        float all[42]{};
        kw::try_solve<float>(kw::reach(now), 30, all, workspace).value();
        for (const float value : all) console::print_hex(__builtin_bit_cast(uint32_t, value), 8);
        print_bound<kw::uq7, kw::rounding::up>(kw::risk(now), 30);
    }
}

} // namespace

bool run() {
    print_boards<double, kw::rounding::nearest>();
    print_boards<float, kw::rounding::down>();
    print_boards<kw::q31, kw::rounding::up>();
    print_one<float, kw::rounding::nearest, 4, 100>(); // subnormal
    print_one<kw::uq15, kw::rounding::up, kw::risk(lake), 40>();
    print_one<double, kw::rounding::down, lake, 40, true>();
    print_maps();
    print_bounds();
    print_overlays();
    return true;
}
