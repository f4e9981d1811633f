// What a doubt costs at run time: jobs that have one, against the same with none. Compile with the plan's bytes in
// floor_plan.inc.
#include "field_walks.hpp"
#include "nook.hpp"
#include "timing.hpp"

#include <knightwalk/solve.hpp>

#include <cstdio>

namespace {

template <class T, kw::rounding Rounding, class Board>
auto job(const Board& board, int moves) {
    return [&board, moves]() {
        int hidden = moves;
        benchmark::DoNotOptimize(hidden);
        return kw::solve<T, Rounding>(board, hidden);
    };
}

/// The two take turns, because a shared machine changes speed.
template <class Dear, class Cheap>
void compare(const char* name, const Dear& dear, const Cheap& cheap) {
    constexpr int rounds = 20;
    double dear_time = 0;
    double cheap_time = 0;
    for (int round = 0; round != rounds; ++round) {
        cheap_time += milliseconds(cheap);
        dear_time += milliseconds(dear);
    }
    std::printf("  %-46s %8.1f ms, %.2f times as long\n", name, dear_time / rounds, dear_time / cheap_time);
}

} // namespace

int main() {
    using enum kw::rounding;
    compare("the nook, K = 1000: down, over nearest", job<kw::q15, down>(nook, 1000),
            job<kw::q15, nearest>(nook, 1000));
    compare("the nook, K = 5000: down, over nearest", job<kw::q15, down>(nook, 5000),
            job<kw::q15, nearest>(nook, 5000));
    compare("the plan, K = 1000: uq15 down, over q15 down", job<kw::uq15, down>(docking, 1000),
            job<kw::q15, down>(docking, 1000));
    const auto& maze = walk_on<baseline::maze>;
    compare("the maze, K = 1000: double, over float", job<double, nearest>(maze, 1000),
            job<float, nearest>(maze, 1000));
}
