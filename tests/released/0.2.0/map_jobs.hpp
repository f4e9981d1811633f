// The run-time jobs whose least workspaces in 0.2.0 are recorded in workspaces.txt, a line for each seed.
#pragma once

#include "support/large_walk.hpp"
#include "support/random_map.hpp"

#include <knightwalk/runtime.hpp>

struct released_map_job {
    static constexpr std::uint64_t seeds = 150;
    static constexpr int forms = 10;

    random_map source;
    any_walk walk;
    int moves;
    kw::square start;

    explicit released_map_job(std::uint64_t seed)
        : source{seed}, walk{seed % 10 == 0 ? large_walk(seed / 10) : to_any(random_walk(seed))},
          moves{dice{~seed}.roll(0, 150)}, start{source.rows / 2, 1} {}

    [[nodiscard]] kw::error run(int form, std::size_t words) const {
        using enum kw::rounding;
        const auto map = source.drawn();
        std::vector<std::uint64_t> workspace(words);
        std::vector<double> doubles(600);
        std::vector<kw::uq15> fixed(600);
        switch (form) {
        case 0: return kw::try_solve(map, moves, doubles, workspace).error();
        case 1: return kw::try_solve<double, down>(map, moves, doubles, workspace).error();
        case 2: return kw::try_solve<kw::uq15, down>(kw::reach(map), moves, fixed, workspace).error();
        case 3: return kw::try_probability<float, up>(kw::risk(map), moves, start.row, start.column, workspace).error();
        case 4: return kw::try_solve<double, down>(kw::expected_moves(map), moves, doubles, workspace).error();
        case 5: return kw::try_solve_distribution<kw::uq15, up>(map, moves, start, fixed, workspace).error();
        case 6: return kw::try_solve_distribution<double, down>(map, moves, start, doubles, workspace).error();
        case 7: return kw::try_solve<double, down>(kw::risk(walk), moves, doubles, workspace).error();
        case 8: return kw::try_solve(kw::expected_moves(walk), moves, doubles, workspace).error();
        default: return kw::try_probability<kw::q15>(walk.columns, moves, 0, 1, workspace).error();
        }
    }

    [[nodiscard]] std::array<std::size_t, 5> sizes() const {
        const auto map = source.drawn();
        return {kw::workspace_size(map, moves), kw::workspace_size(map, moves, start),
                kw::workspace_size(kw::expected_moves(map), moves), kw::workspace_size(kw::risk(walk), moves),
                kw::workspace_size(kw::expected_moves(walk), moves)};
    }
};
