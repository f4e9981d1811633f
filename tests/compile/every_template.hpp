// Instantiates the whole interface, since compilers find most faults in a template only then.
#pragma once

#include <knightwalk/knightwalk.hpp>

namespace kw = knightwalk;

template <auto Board, class T, kw::rounding Rounding>
bool use_rounded(int moves, const std::span<T>& out, const std::span<std::uint64_t>& workspace) {
    constexpr const auto& values = kw::table<Board, 5, T, Rounding>;
    return kw::check_table(values) && values.try_at(moves, 0) && values.lowest() < values.highest() &&
           values.dense()[0] > 0 && kw::distribution<Board, 2, kw::square{0, 1}, T, Rounding>(moves, 0) > T{} &&
           kw::precomputed<values>::try_probability(Board, moves, 0, 0, workspace) &&
           kw::try_solve<T, Rounding>(Board, moves, out, workspace) &&
           kw::try_solve_distribution<T, Rounding>(Board, moves, {0, 0}, out, workspace) &&
           kw::solve<T, Rounding>(Board, moves)(0, 0) == kw::probability<T, Rounding>(Board, moves, 0, 0);
}

template <auto Board>
bool use_all(int moves, const std::span<std::uint64_t>& workspace) {
    using namespace kw::literals;
    return use_rounded<Board, double, kw::rounding::nearest>(moves, {}, workspace) &&
           use_rounded<Board, float, kw::rounding::down>(moves, {}, workspace) &&
           use_rounded<Board, kw::q15, kw::rounding::up>(moves, {}, workspace) &&
           use_rounded<Board, kw::fixed_point<std::uint64_t, 64>, kw::rounding::nearest>(moves, {}, workspace) &&
           kw::series<Board, 2>(moves, 0, 0) > 0 && kw::best_fraction_bits<Board, 2, std::uint8_t> > moves &&
           kw::exact<Board, 2>(moves, 0) > kw::fraction{1, moves} && kw::workspace_size(Board, moves) > 1 &&
           kw::to_string(kw::solve_distribution<kw::rational>(Board, moves, {0, 0})(0, 0)) == "1" &&
           kw::max_moves(Board, 0, 0, 0.5_prob, moves) > 0 && kw::reference::breadth_first(Board, moves, 0, 0) > 0 &&
           kw::reference::memoised(Board, moves, 0, 0) < kw::reference::bottom_up(Board, moves, 0, 0);
}

inline bool use_every_template(int moves, const std::span<std::uint64_t>& workspace) {
    constexpr kw::walk drift{3, 4, std::array{kw::leap{0, 1}.weighted(2), kw::leap{}}, std::array{kw::square{1, 1}}};
    return use_all<4>(moves, workspace) && use_all<drift>(moves, workspace);
}

// Globals of a user's, which GCC's -Wshadow would hold against the library's parameters.
extern int found, given, value_of, values, known, cell, counts, step, at;
