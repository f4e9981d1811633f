// The three classic methods beside the correctly rounded answer. In doubles, their last digits drift.
#include <knightwalk/knightwalk.hpp>

#include <cstdio>

namespace kw = knightwalk;

int main() {
    for (const int moves : {2, 100}) {
        std::printf("N = 25, K = %d, from a corner\n", moves);
        std::printf("  breadth-first      %.17g\n", kw::reference::breadth_first(25, moves, 0, 0));
        std::printf("  memoised           %.17g\n", kw::reference::memoised(25, moves, 0, 0));
        std::printf("  bottom-up          %.17g\n", kw::reference::bottom_up(25, moves, 0, 0));
        std::printf("  correctly rounded  %.17g\n", kw::probability(25, moves, 0, 0));
    }
}
