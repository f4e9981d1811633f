// The run-time jobs whose least workspaces in 0.1.0 are recorded in workspaces.txt, a line for each seed.
#pragma once

#include "support/large_walk.hpp"

#include <knightwalk/runtime.hpp>

struct released_job {
    static constexpr std::uint64_t seeds = 240;
    static constexpr int forms = 6;

    any_walk walk;
    int moves;
    kw::square start;

    explicit released_job(std::uint64_t seed)
        : walk{seed < 20    ? to_any(static_cast<int>(seed) + 1)
               : seed < 200 ? to_any(random_walk(seed))
                            : large_walk(seed)},
          moves{dice{~seed}.roll(0, 150)}, start{walk.rows / 2, walk.columns / 3} {}

    [[nodiscard]] kw::error run(int form, std::size_t words) const {
        using enum kw::rounding;
        std::vector<std::uint64_t> workspace(words);
        const std::size_t squares = static_cast<std::size_t>(walk.rows) * static_cast<std::size_t>(walk.columns);
        std::vector<double> doubles(squares);
        std::vector<float> floats(squares);
        std::vector<kw::q15> fixed(squares);
        switch (form) {
        case 0: return kw::try_solve(walk, moves, doubles, workspace).error();
        case 1: return kw::try_solve<double, down>(walk, moves, doubles, workspace).error();
        case 2: return kw::try_solve<kw::q15>(walk, moves, fixed, workspace).error();
        case 3: return kw::try_probability<double, up>(walk, moves, start.row, start.column, workspace).error();
        case 4: return kw::try_solve_distribution<float, up>(walk, moves, start, floats, workspace).error();
        default: return kw::try_solve_distribution<double, down>(walk, moves, start, doubles, workspace).error();
        }
    }
};
