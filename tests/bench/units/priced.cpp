// Dear constants of different kinds, and what detail/constant/prices.hpp charges for each. Compile with -DCASE=1 to 9.
#include "../field_walks.hpp"

#include <knightwalk/knightwalk.hpp>

namespace kw = knightwalk;

using kw::detail::evaluate_rounded;
using kw::detail::problem_for;
using enum kw::rounding;

#if CASE == 1 // one square, with a trim after each move
constexpr auto patient = kw::walk{1, 1, std::array{kw::leap{0, 0}.weighted(999'999), kw::leap{0, 1}}};
constexpr auto answer = evaluate_rounded<problem_for<patient, 60'000>, double, nearest, 1>();
#elif CASE == 2 // a series on a small board
constexpr auto answer = evaluate_rounded<problem_for<8, 10'000>, float, nearest, 10'001>();
#elif CASE == 3 // a small map, whose counts settle
constexpr auto room = kw::grid_map("G....#..\n..#.....\n....#..H\n.#......", kw::edge::bounce,
                                   kw::ground(".", kw::leaper<0, 1>), kw::wall("#"), kw::goal("G"), kw::hazard("H"));
constexpr auto answer = evaluate_rounded<problem_for<kw::reach(room), 100'000>, kw::q15, nearest, 1>();
#elif CASE == 4 // the yard, in double
constexpr auto answer = evaluate_rounded<problem_for<walk_on<baseline::yard>, 130>, double, nearest, 1>();
#elif CASE == 5 // the maze, in float
constexpr auto answer = evaluate_rounded<problem_for<walk_on<baseline::maze>, 120>, float, nearest, 1>();
#elif CASE == 6 // 24 weighted leaps, whose move is a loop
constexpr auto leaps = [] {
    std::array<kw::leap, 24> made;
    for (int at = 0; at != 24; ++at) made[at] = kw::leap{at / 5 - 2, at % 5 - 2}.weighted(1 + at % 3);
    return made;
}();
constexpr auto answer = evaluate_rounded<problem_for<kw::walk{30, 40, leaps}, 250>, float, nearest, 1>();
#elif CASE == 7 // a distribution, which is 0 on most squares at first
constexpr auto answer =
    evaluate_rounded<problem_for<walk_on<baseline::yard>, 200, kw::detail::subject::distribution, 30, 2>, float,
                     nearest, 1>();
#elif CASE == 8 // the knight on a large board
constexpr auto answer = evaluate_rounded<problem_for<110, 1200>, double, nearest, 1>();
#else           // mean moves, rounded up
constexpr auto field = kw::grid_map(40, 50, kw::ground(kw::king), kw::hazard({7, 11}));
constexpr auto answer = evaluate_rounded<problem_for<kw::expected_moves(field), 400>, float, up, 1>();
#endif

static_assert(answer.failure == kw::error::none);

/// The script reads this array's size, which is the charge in megabytes or in milliseconds.
char charge[answer.spent / 1'000'000];
