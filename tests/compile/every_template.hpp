// Instantiates the whole interface, since compilers find most faults in a template only then.
#pragma once

#include <knightwalk/knightwalk.hpp>

namespace kw = knightwalk;

template <auto Board, class T, kw::rounding Rounding>
bool use_rounded(int moves, const std::span<T>& out, const std::span<std::uint64_t>& workspace) {
    constexpr const auto& values = kw::table<Board, 5, T, Rounding>;
    static constexpr auto board = Board;
    kw::solver<decltype(board), T, Rounding> job;
    return job.start(board, moves, workspace) && job.advance(moves) && job.moves_made() > 0 && job.finish(out) &&
           kw::usual_workspace_size<T, Rounding>(Board, moves) > 1 && kw::check_table(values) &&
           values.try_at(moves, 0) && values.lowest() < values.highest() && values.dense()[0] > 0 &&
           kw::distribution<Board, 2, kw::square{0, 1}, T, Rounding>(moves, 0) > T{} &&
           kw::precomputed<values>::try_probability(Board, moves, 0, 0, workspace) &&
           kw::try_solve<T, Rounding>(Board, moves, out, workspace) &&
           kw::try_solve_distribution<T, Rounding>(Board, moves, {0, 0}, out, workspace) &&
           kw::table<kw::risk(Board), kw::unbounded, float, Rounding>(moves, 0) > 0 &&
           kw::solve<T, Rounding>(Board, kw::unbounded)(0, 0) > T{} &&
           kw::solve<T, Rounding>(Board, moves)(0, 0) == kw::probability<T, Rounding>(Board, moves, 0, 0);
}

template <auto Board>
bool use_bounds(int moves, const std::span<std::uint64_t>& workspace) {
    static constexpr auto risks = kw::risk(Board);
    kw::bound_solver<decltype(risks), kw::uq7, kw::rounding::up> job;
    return job.start(risks, moves, workspace) && job.advance(moves) && job.moves_made() > 0 && job.finish({}) &&
           kw::try_bound<kw::q15, kw::rounding::down>(Board, moves, {}, workspace) &&
           kw::bound_workspace_size(Board, moves) > 1;
}

template <auto Board>
bool use_all(int moves, const std::span<std::uint64_t>& workspace) {
    using namespace kw::literals;
    return use_bounds<Board>(moves, workspace) &&
           use_rounded<Board, double, kw::rounding::nearest>(moves, {}, workspace) &&
           use_rounded<Board, float, kw::rounding::down>(moves, {}, workspace) &&
           use_rounded<Board, kw::q15, kw::rounding::up>(moves, {}, workspace) &&
           use_rounded<Board, kw::fixed_point<std::uint64_t, 64>, kw::rounding::nearest>(moves, {}, workspace) &&
           kw::series<Board, 2>(moves, 0, 0) > 0 && kw::best_fraction_bits<Board, 2, std::uint8_t> > moves &&
           kw::exact<Board, 2>(moves, 0) > kw::fraction{1, moves} && kw::workspace_size(Board, moves) > 1 &&
           kw::to_string(kw::solve_distribution<kw::rational>(Board, moves, {0, 0})(0, 0)) == "1" &&
           kw::at_most<kw::exact<Board, 2>, 1> && !kw::above<kw::exact<Board, 2>, 1> &&
           !kw::below<kw::table<Board, 2>, 0> && !kw::at_least<kw::table<Board, 2>, 1> &&
           kw::at_most<kw::table<Board, kw::unbounded, kw::uq7>, 0> &&
           kw::table<Board, 2> == kw::table<Board, 2, double, kw::rounding::up> &&
           kw::exact<Board, 2> == kw::exact<Board, kw::unbounded> &&
           kw::exact_probability(Board, kw::unbounded, 0, 0) > 0 &&
           kw::round_to<kw::q15>(kw::exact<Board, 2>({moves, 0})) > 0.5_prob && to_decimal(0.5_prob, moves) == "0.5" &&
           kw::max_moves(Board, 0, 0, 0.5_prob, moves) > 0 && kw::reference::breadth_first(Board, moves, 0, 0) > 0 &&
           kw::reference::memoised(Board, moves, 0, 0) < kw::reference::bottom_up(Board, moves, 0, 0);
}

template <auto Map>
bool use_map(int moves, const std::span<std::uint64_t>& workspace) {
    const kw::rule rules[]{kw::ground("ab", kw::king), kw::wall({0, 0})};
    const auto at_run_time = kw::grid_map(std::span<const char>{"ab"}, std::span{rules});
    constexpr const auto& counted = kw::table<kw::expected_moves(Map), 2, float, kw::rounding::down>;
    return use_bounds<Map>(moves, workspace) && use_rounded<Map, float, kw::rounding::nearest>(moves, {}, workspace) &&
           kw::check_table(counted) && kw::exact<kw::reach(Map), 2>(moves, 0) > kw::exact<kw::risk(4), 2>(moves, 0) &&
           kw::precomputed<counted>::try_probability(kw::expected_moves(at_run_time), moves, 0, 0, workspace) &&
           kw::at_least<kw::table<Map, 2, kw::q7>, 1, kw::squares_with<Map, '.'>> &&
           kw::reach(at_run_time).problem().letter == 0 &&
           at_run_time.kind_at(at_run_time.find('a')) == Map.kind_at(Map.find('G')) &&
           kw::workspace_size(at_run_time, moves) > 1 && kw::max_moves(Map, 0, 0, kw::fraction{1, 2}, moves) > 0 &&
           kw::solve(kw::expected_moves(kw::grid_map(moves, 2, rules)), 1)(0, 0) > 0;
}

template <auto Map>
bool use_overlay(int moves, const std::span<std::uint64_t>& workspace) {
    const auto now = kw::overlay<Map>(kw::wall({moves, 0}), kw::hazard(std::span<const kw::square>{}));
    return kw::try_bound<kw::uq8, kw::rounding::down>(kw::reach(now), moves, {}, workspace) &&
           kw::precomputed<kw::table<Map, 5, float>>::try_probability(now, moves, 0, 0, workspace) &&
           kw::workspace_size(now, moves) > kw::bound_workspace_size(now, moves) &&
           now.kind_at(moves, 0) == kw::square_kind::wall;
}

inline bool use_every_template(int moves, const std::span<std::uint64_t>& workspace) {
    constexpr kw::walk drift{3, 4, std::array{kw::leap{0, 1}.weighted(2), kw::leap{}}, std::array{kw::square{1, 1}}};
    constexpr auto lake = kw::grid_map("..\n.G", kw::edge::wrap, kw::ground(".", kw::king), kw::goal("G"));
    constexpr kw::rule rules[]{kw::ground(".", kw::king), kw::goal({{0, 1}, {1, 1}})};
    constexpr auto listed = kw::grid_map("..\n..", rules);
    static_assert(kw::table<kw::reach(listed), 1>(0, 0) > 0);
    return static_cast<float>(std::numeric_limits<kw::q15>::epsilon()) > 0 && use_map<lake>(moves, workspace) &&
           use_overlay<lake>(moves, workspace) && use_all<4>(moves, workspace) && use_all<drift>(moves, workspace);
}

// Globals of a user's, which GCC's -Wshadow would hold against the library's parameters.
extern int found, given, value_of, values, known, cell, counts, step, at;
