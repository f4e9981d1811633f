// Every question, type and rounding through the heap forms, against the textbook DP for the same board.
#include "baselines.hpp"
#include "field_walks.hpp"
#include "timing.hpp"

#include <knightwalk/question.hpp>
#include <knightwalk/solve.hpp>

#include <cstdio>
#include <string>
#include <vector>

namespace {

namespace kw = knightwalk;

/// The mean time of a call, over at least 20 ms.
template <class Call>
double mean_time(const Call& call) {
    double total = 0;
    int calls = 0;
    for (; total < 20; ++calls) total += milliseconds(call);
    return total / calls;
}

template <class Board, class Textbook>
void compare(const char* name, Board board, int moves, kw::square middle, const Textbook& textbook) {
    benchmark::DoNotOptimize(board);
    benchmark::DoNotOptimize(moves);
    std::printf("  %s, K = %d: stay, risk, expected_moves, distribution, one square\n", name, moves);
    const auto in_type = [&]<class T, kw::rounding Rounding>(const char* type) {
        const double theirs = mean_time(textbook);
        const auto speed = [&](const auto& call) { return theirs / mean_time(call); };
        using wide = std::conditional_t<std::is_floating_point_v<T>, T, kw::fixed_point<std::uint32_t, 15>>;
        std::printf("    %-12s", type);
        std::printf(" %7.2fx", speed([&] { return kw::solve<T, Rounding>(board, moves); }));
        std::printf(" %7.2fx", speed([&] { return kw::solve<T, Rounding>(kw::risk(board), moves); }));
        std::printf(" %7.2fx", speed([&] { return kw::solve<wide, Rounding>(kw::expected_moves(board), moves); }));
        std::printf(" %7.2fx", speed([&] { return kw::solve_distribution<T, Rounding>(board, moves, middle); }));
        std::printf(" %7.2fx\n", speed([&] { return kw::probability<T, Rounding>(board, moves, middle); }));
    };
    in_type.template operator()<double, kw::rounding::nearest>("double");
    in_type.template operator()<float, kw::rounding::nearest>("float");
    in_type.template operator()<kw::q15, kw::rounding::nearest>("q15");
    in_type.template operator()<double, kw::rounding::down>("double, down");
}

void compare_knight(int size, int moves) {
    const std::string name = "the knight on " + std::to_string(size) + " x " + std::to_string(size);
    compare(name.c_str(), size, moves, {size / 3, size / 2 - 1}, [=] { return baseline::textbook(size, moves); });
}

using any_walk = kw::walk<std::vector<kw::leap>, std::vector<kw::square>>;

void compare_walk(const char* name, const auto& given, int moves) {
    const any_walk walk{given.rows, given.columns, std::vector(given.leaps.begin(), given.leaps.end()),
                        std::vector(given.blocked.begin(), given.blocked.end())};
    compare(name, walk, moves, {walk.rows / 2, walk.columns / 3}, [&] { return baseline::textbook_for(walk, moves); });
}

} // namespace

int main() {
    using kw::leap;
    compare_knight(8, 10);
    compare_knight(25, 100);
    compare_knight(250, 100);
    compare_knight(120, 1000);
    compare_walk("the yard", walk_on<baseline::yard>, 100);
    compare_walk("the maze", walk_on<baseline::maze>, 1000);
    const std::array gale{leap{0, 1}.weighted(9990), leap{1, 0}.weighted(5), leap{-1, 0}.weighted(5)};
    compare_walk("a drift on 10 x 1000", kw::walk{10, 1000, gale}, 1000);
    compare_walk("a king on 5 x 400", kw::walk{5, 400, kw::king}, 10'000);
}
