// Run-time speed against the baselines, and how time and memory scale. Prints ratios from this one run.
#include "baselines.hpp"

#include <knightwalk/runtime.hpp>
#include <knightwalk/solve.hpp>

#include <benchmark/benchmark.h>

#include <cstdio>
#include <map>

namespace {

namespace kw = knightwalk;

std::string name_of(const std::string& what, int size, int moves) {
    return what + "(" + std::to_string(size) + ", " + std::to_string(moves) + ")";
}

template <class Solve>
void add(const std::string& what, int size, int moves, Solve solve) {
    benchmark::RegisterBenchmark(name_of(what, size, moves).c_str(), [=](benchmark::State& state) mutable {
        while (state.KeepRunning()) {
            benchmark::DoNotOptimize(size); // so that no solver is compiled for one size
            benchmark::DoNotOptimize(moves);
            benchmark::DoNotOptimize(solve(size, moves));
        }
    })->MinTime(0.01);
}

// A shared machine changes speed from one moment to the next. So each round runs a baseline right beside its rival,
// and the figure is the mean: the best of several could come from a fast spell that only one of the two met.
constexpr int rounds = 40;

/// Each benchmark's mean over the rounds, in microseconds.
struct mean_times : benchmark::BenchmarkReporter {
    std::map<std::string, double> of;

    bool ReportContext(const Context& /*context*/) override { return true; }
    void ReportRuns(const std::vector<Run>& runs) override {
        for (const Run& run : runs) of[run.run_name.function_name] += run.GetAdjustedRealTime() / 1000 / rounds;
    }
};

/// The fewest bytes of workspace with which the board is solved.
std::size_t least_workspace(int size, int moves) {
    std::vector<double> out(static_cast<std::size_t>(size) * static_cast<std::size_t>(size));
    std::vector<std::uint64_t> workspace(kw::workspace_size(size, moves));
    std::size_t enough = workspace.size();
    for (std::size_t too_few = 0; enough - too_few > 1;) {
        const std::size_t middle = (too_few + enough) / 2;
        (kw::try_solve(size, moves, out, {workspace.data(), middle}) ? enough : too_few) = middle;
    }
    return enough * sizeof(std::uint64_t);
}

} // namespace

int main(int count, char** arguments) {
    using sizes = std::vector<std::pair<int, int>>;
    const sizes compared{{25, 100}, {250, 1000}};
    const sizes scaled{{25, 100}, {25, 1000}, {250, 100}, {250, 1000}};
    const auto solve = [](int n, int k) { return kw::solve(n, k); };
    for (const auto& [size, moves] : compared) {
        add("textbook", size, moves, baseline::textbook);
        add("solve", size, moves, solve);
        add("stencil", size, moves, baseline::stencil);
    }
    add("solve", 25, 1000, solve);
    add("solve", 250, 100, solve);
    add("one square", 1'000'000'000, 30, [](int n, int k) { return kw::probability(n, k, n - 2, 2); });
    for (const int moves : {500'000, INT32_MAX}) {
        add("centre", 25, moves, [](int n, int k) { return kw::probability(n, k, 12, 12); });
        add("centre, rounded up", 25, moves,
            [](int n, int k) { return kw::probability<double, kw::rounding::up>(n, k, 12, 12); });
    }

    mean_times times;
    benchmark::Initialize(&count, arguments);
    for (int round = 0; round != rounds; ++round) benchmark::RunSpecifiedBenchmarks(&times);

    for (const auto& [name, time] : times.of) std::printf("  %-36s %12.1f us\n", name.c_str(), time);
    for (const auto& [size, moves] : compared) {
        const double ours = times.of[name_of("solve", size, moves)];
        std::printf("  solve(%d, %d): %.1fx textbook, %.2fx stencil\n", size, moves,
                    times.of[name_of("textbook", size, moves)] / ours,
                    times.of[name_of("stencil", size, moves)] / ours);
    }
    for (const auto& [size, moves] : scaled) {
        const int half = (size + 1) / 2;
        const double cells = half * (half + 1) / 2.0;
        std::printf("  solve(%d, %d): %.2f ns for each cell and move, %.0f bytes for each cell\n", size, moves,
                    1000 * times.of[name_of("solve", size, moves)] / cells / moves,
                    static_cast<double>(least_workspace(size, moves)) / cells);
    }
}
