// Unbounded K at run time, against 5,000 moves of the textbook DP. Compile with the plan's bytes in floor_plan.inc.
#include "baselines.hpp"
#include "field_walks.hpp"
#include "plan.hpp"
#include "timing.hpp"

#include <knightwalk/solve.hpp>
#include <knightwalk/unbounded.hpp>

#include <cstdio>
#include <sys/resource.h>

namespace {

/// The two take turns, because a shared machine changes speed.
template <class Board, class Walk>
void against_textbook(const char* name, const Board& board, Walk walk) {
    constexpr int rounds = 8;
    double ours = 0;
    double theirs = 0;
    for (int round = 0; round != rounds; ++round) {
        benchmark::DoNotOptimize(walk);
        ours += milliseconds([&] { return kw::solve(board, kw::unbounded); }) / rounds;
        theirs += milliseconds([&] { return baseline::textbook_for(walk, 5000); }) / rounds;
    }
    std::printf("  %s: %.0f ms, %.2fx textbook\n", name, ours, theirs / ours);
}

/// The peak is that of the whole program, so call this for the smaller board first.
void on_a_yard_of(int rows, int columns) {
    baseline::field field = baseline::yard;
    field.columns = columns;
    std::vector<kw::square> blocked;
    for (int at = 0; at != rows * columns; ++at) {
        if (field.is_blocked(at / columns, at % columns)) blocked.emplace_back(at / columns, at % columns);
    }
    const auto counted = kw::expected_moves(kw::walk{rows, columns, walk_on<baseline::yard>.leaps, blocked});
    const double time = milliseconds([&] { return kw::solve(counted, kw::unbounded); });
    rusage used{};
    getrusage(RUSAGE_SELF, &used);
    std::printf("  a yard of %d x %d: %.0f ms, %ld MB\n", rows, columns, time, used.ru_maxrss / 1000);
}

} // namespace

int main() {
    on_a_yard_of(60, 80);
    on_a_yard_of(190, 253);

    const auto& yard = walk_on<baseline::yard>;
    const auto& maze = walk_on<baseline::maze>;
    const auto walled = kw::grid_map(maze.rows, maze.columns, kw::edge::bounce, kw::ground(yard.leaps),
                                     kw::wall(maze.blocked), kw::goal({50, 0}), kw::hazard({50, 99}));
    const kw::walk open{120, 130, yard.leaps};
    // The goal is off the middle row, so that the board does not fold.
    const auto docked = kw::grid_map(open.rows, open.columns, kw::ground(yard.leaps), kw::goal({30, 129}));
    against_textbook("reach on an open board of 120 x 130", kw::reach(docked), open);
    against_textbook("the yard's expected moves", kw::expected_moves(yard), yard);
    against_textbook("reach on the maze", kw::reach(walled), maze);
    std::printf("  the floor plan's exact fractions: %.0f ms\n",
                milliseconds([] { return kw::solve<kw::rational>(docking, kw::unbounded); }));
}
