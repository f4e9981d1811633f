// Run-time speed against the baselines, and how time and memory scale. Prints ratios from this one run.
#include "baselines.hpp"
#include "field_walks.hpp"

#include <knightwalk/max_moves.hpp>
#include <knightwalk/runtime.hpp>
#include <knightwalk/solve.hpp>

#include <benchmark/benchmark.h>

#include <cstdio>
#include <map>
#include <memory>

namespace {

namespace kw = knightwalk;

std::string name_of(const std::string& what, int size, int moves) {
    return what + "(" + std::to_string(size) + ", " + std::to_string(moves) + ")";
}

template <class Solve>
void add(const std::string& what, int size, int moves, const Solve& solve) {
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
constexpr int rounds = 12;

/// Each benchmark's mean over the rounds, in microseconds.
struct mean_times : benchmark::BenchmarkReporter {
    std::map<std::string, double> of;

    bool ReportContext(const Context& /*context*/) override { return true; }
    void ReportRuns(const std::vector<Run>& runs) override {
        for (const Run& run : runs) of[run.run_name.function_name] += run.GetAdjustedRealTime() / 1000 / rounds;
    }
};

/// Each job that is held against the textbook DP on the same walk: the job's name, and the name of its baseline.
std::vector<std::pair<std::string, std::string>> rivals;

/// Adds the textbook DP for a walk, and after it each job, as a name and a function of the walk and the moves.
template <class Walk, class... Solve>
void add_walk(const std::string& what, const Walk& walk, int moves, std::pair<const char*, Solve>... jobs) {
    const auto on_walk = [walk](auto solve) {
        return [=](int /*rows*/, int k) {
            Walk hidden = walk;
            benchmark::DoNotOptimize(hidden);
            return solve(hidden, k);
        };
    };
    add(what + ", textbook", walk.rows, moves, on_walk(baseline::textbook_for<Walk>));
    (add(what + ", " + jobs.first, walk.rows, moves, on_walk(jobs.second)), ...);
    (rivals.emplace_back(name_of(what + ", " + jobs.first, walk.rows, moves),
                         name_of(what + ", textbook", walk.rows, moves)),
     ...);
}

template <class T>
auto whole_board(const char* name) {
    return std::pair{name, [](const auto& walk, int k) { return kw::solve<T>(walk, k); }};
}

void add_fields() {
    const auto add_field = [](const char* what, const auto& walk, int moves) {
        add_walk(what, walk, moves, whole_board<kw::q15>("q15"), whole_board<float>("float"),
                 whole_board<double>("double"));
    };
    add_field("yard", walk_on<baseline::yard>, 100);
    add_field("yard", walk_on<baseline::yard>, 1000);
    add_field("maze", walk_on<baseline::maze>, 1000);
}

/// Jobs whose values are many orders of magnitude apart, or very near 1.
void add_wide_ranges() {
    using kw::leap;
    const auto middle = [](const auto& walk, int k) {
        return kw::probability(walk, k, walk.rows / 2, walk.columns / 2);
    };
    const auto pocket = kw::walk{32, 32, kw::king, std::array<kw::square, 5>{{{2, 0}, {2, 1}, {2, 2}, {1, 2}, {0, 2}}}};
    for (const int moves : {10'000, 100'000}) add_walk("pocket", pocket, moves, std::pair{"one square", middle});

    const auto row = kw::walk{1, 10'000, std::array{leap{0, -1}, leap{0, 0}, leap{0, 1}}};
    add_walk("row", row, 5000, std::pair{"q15 distribution", [](const auto& walk, int k) {
                                             return kw::solve_distribution<kw::q15>(walk, k, {0, 5000});
                                         }});
    add_walk("row", row, 6000, std::pair{"rounded down", [](const auto& walk, int k) {
                                             return kw::probability<double, kw::rounding::down>(walk, k, 0, 5000);
                                         }});

    const auto tie = std::make_shared<kw::rational>(kw::exact_probability(8, 1500, 0, 0));
    add("exact", 8, 1500, [](int n, int k) { return kw::exact_probability(n, k, 0, 0); });
    add("max_moves at that value", 8, 1500,
        [tie](int n, int /*k*/) { return kw::max_moves(n, 0, 0, *tie, 1'000'000); });

    const std::array gale{leap{0, 1}.weighted(9990), leap{1, 0}.weighted(5), leap{-1, 0}.weighted(5)};
    add_walk("drift", kw::walk{10, 1000, gale}, 1000, whole_board<float>("float"), whole_board<double>("double"));
}

/// The fewest bytes of workspace with which the board is solved.
template <class T = double>
std::size_t least_workspace(int size, int moves) {
    std::vector<T> out(static_cast<std::size_t>(size) * static_cast<std::size_t>(size));
    std::vector<std::uint64_t> workspace(kw::workspace_size(size, moves));
    std::size_t enough = workspace.size();
    for (std::size_t too_few = 0; enough - too_few > 1;) {
        const std::size_t middle = (too_few + enough) / 2;
        (kw::try_solve<T>(size, moves, out, {workspace.data(), middle}) ? enough : too_few) = middle;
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
    // The native build is there for the stencil alone.
    if (count == 1 || std::string{arguments[1]} != "native") {
        add_fields();
        add_wide_ranges();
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
    for (const auto& [ours, theirs] : rivals)
        std::printf("  %s: %.2fx textbook\n", ours.c_str(), times.of[theirs] / times.of[ours]);
    std::printf("  least workspace for Q15 at (25, 100): %zu bytes\n", least_workspace<kw::q15>(25, 100));
    for (const auto& [size, moves] : scaled) {
        const int half = (size + 1) / 2;
        const double cells = half * (half + 1) / 2.0;
        std::printf("  solve(%d, %d): %.2f ns for each cell and move, %.0f bytes for each cell\n", size, moves,
                    1000 * times.of[name_of("solve", size, moves)] / cells / moves,
                    static_cast<double>(least_workspace(size, moves)) / cells);
    }
}
