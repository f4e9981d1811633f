// A rover that has lost its guidance drifts east across a fenced yard. The build fails unless it is safe enough to
// leave it alone for the time that a reboot takes.
#include <knightwalk/knightwalk.hpp>

#include <cstdio>

namespace kw = knightwalk;
using namespace kw::literals;

#ifndef REBOOT_TICKS
#define REBOOT_TICKS 8
#endif

// Each tick it slips one square: east 5 times in 10, north or south 2 times each, west once.
constexpr std::array drift{kw::leap{0, 1}.weighted(5), kw::leap{1, 0}.weighted(2), kw::leap{-1, 0}.weighted(2),
                           kw::leap{0, -1}};

// X is a pit, and the fence is as bad. The bumper, #, stops the rover with no harm. At the dock, D, it is safe.
constexpr auto yard = kw::grid_map(R"(
    ....................
    ....................
    ....................
    ....XX..............
    ...........#........
    ...........#........
    ..........D#........
    ...S......D#........
    ...........#........
    ....................
    ....................
    ....................)",
                                   kw::ground(".S", drift), kw::hazard("X"), kw::wall("#"), kw::goal("D"));
constexpr kw::square start{7, 3};

static_assert(kw::at_least<kw::exact<yard, REBOOT_TICKS>, 0.95_prob, start>,
              "the rover may hit the fence or the pit during a reboot");

// Rounded up, so that the firmware never takes a square for safer than it is.
constexpr const auto& danger = kw::table<kw::risk(yard), REBOOT_TICKS, kw::uq15, kw::rounding::up>;

int main() {
    std::printf("per cent risk in %d ticks (%zu bytes of Q15)\n", REBOOT_TICKS, sizeof danger);
    for (int row = 0; row != yard.rows; ++row) {
        for (int column = 0; column != yard.columns; ++column)
            std::printf("%4d", danger(row, column).raw * 100 / 32768);
        std::puts("");
    }
    std::printf("from the start it stays 95%% safe for %d ticks\n",
                kw::max_moves(yard, start.row, start.column, 0.95_prob, 1000));
    std::printf("left for 200 ticks, it docks with chance %.3f, and stops after %.1f on average\n",
                kw::solve(kw::reach(yard), 200)(start), kw::solve(kw::expected_moves(yard), 200)(start));
}
