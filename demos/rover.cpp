// A rover that has lost its guidance drifts east across a fenced yard, past an obstacle. The build fails unless it is
// safe enough to leave it alone for the time that a reboot takes.
#include <knightwalk/knightwalk.hpp>

#include <cstdio>

namespace kw = knightwalk;
using namespace kw::literals;

#ifndef REBOOT_TICKS
#define REBOOT_TICKS 8
#endif

// Each tick it slips one square: east 5 times in 10, north or south 2 times each, west once.
constexpr kw::walk rover{
    12, 20,
    std::array{kw::leap{0, 1}.weighted(5), kw::leap{1, 0}.weighted(2), kw::leap{-1, 0}.weighted(2), kw::leap{0, -1}},
    std::array{kw::square{3, 4}, kw::square{3, 5}}};
constexpr kw::square dock{7, 3};

static_assert(kw::exact<rover, REBOOT_TICKS>(dock.row, dock.column) >= 0.95_prob,
              "the rover may hit the fence or the obstacle during a reboot");

// Rounded down, so that the firmware never takes a square for safer than it is.
constexpr const auto& safety = kw::table<rover, REBOOT_TICKS, kw::q15, kw::rounding::down>;

int main() {
    std::printf("per cent chance of touching nothing in %d ticks (%zu bytes of Q15)\n", REBOOT_TICKS, sizeof safety);
    for (int row = 0; row != rover.rows; ++row) {
        for (int column = 0; column != rover.columns; ++column) {
            std::printf("%3d", safety(row, column).raw * 100 / 32768);
        }
        std::puts("");
    }
    std::printf("from the dock it stays 95%% safe for %d ticks\n",
                kw::max_moves(rover, dock.row, dock.column, 0.95_prob, 1000));
}
