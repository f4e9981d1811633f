// Solves the floor plan on a Cortex-M beside the textbook, and prints each figure in hexadecimal.
#include "../../../demos/firmware/startup.hpp"
#include "../../firmware/stack.hpp"
#include "../../support/dice.hpp"
#include "counting.hpp"
#include "docking.hpp"
#include "floor_plan.hpp"

#include <knightwalk/solver.hpp>

#include <algorithm>

namespace {

constexpr char original[]{
#include "floor_plan.inc"
};
constexpr auto in_flash = docking_on(original);
constexpr std::size_t squares = std::size_t{in_flash.rows} * in_flash.columns;

// The image measures try_solve in Q15, or else try_bound in uq15 rounded down.
#ifdef BOUND
using value = kw::uq15;
using solver = kw::bound_solver<decltype(in_flash), value, kw::rounding::down>;
constexpr auto with_making_of_map = bound_plan;

constexpr std::size_t words_for(const auto& map) {
    return kw::bound_workspace_size(map, moves);
}

bool solve(const auto& map, const std::span<value>& values, const std::span<std::uint64_t>& room) {
    return kw::try_bound<value, kw::rounding::down>(map, moves, values, room).has_value();
}
#else
using value = kw::q15;
using solver = kw::solver<decltype(in_flash), value>;
constexpr auto with_making_of_map = solve_plan;

constexpr std::size_t words_for(const auto& map) {
    return kw::usual_workspace_size<value>(map, moves);
}

bool solve(const auto& map, const std::span<value>& values, const std::span<std::uint64_t>& room) {
    return kw::try_solve<value>(map, moves, values, room).has_value();
}
#endif

constexpr std::size_t usual = words_for(in_flash);

char picture[sizeof original];
std::uint64_t workspace[4000];
std::uint32_t layers[2][squares];
value out[squares];
solver job;

bool solve_in(std::size_t words) {
    return with_making_of_map(picture, sizeof picture, out, squares, workspace, words);
}

/// The textbook truncates, so it is within a unit of ours.
bool agrees_with(const std::uint32_t* textbook) {
    return std::ranges::equal(out, std::span{textbook, squares}, [](value ours, std::uint32_t theirs) {
        const auto rough = static_cast<int>(theirs >> 13);
        return ours.raw >= rough - 1 && ours.raw <= rough + 1;
    });
}

/// Prints the instructions for the textbook on the picture, and gives its values.
template <bool HasRules>
const std::uint32_t* measure_textbook(const char* name, const baseline::leap* leaps, int count) {
    int rows = in_flash.rows;
    int columns = in_flash.columns;
    // The textbook is not to be compiled for one board.
    asm volatile("" : "+r"(rows), "+r"(columns), "+r"(leaps), "+r"(count) : : "memory");
    const std::uint32_t* values = nullptr;
    print(name, instructions_in([&] {
              values = baseline::docking<HasRules>(picture, rows, columns, leaps, count, moves, layers[0], layers[1]);
          }));
    return values;
}

/// Prints the instructions for the picture with other ground rules, in its usual workspace.
template <class... Ground>
bool measure_with(const char* name, const std::uint32_t* textbook, const Ground&... ground) {
    const auto map = [&] {
        return kw::reach(
            kw::grid_map(std::span<const char>{picture}, ground..., kw::wall("#"), kw::hazard("x"), kw::goal("G")));
    };
    const std::span room{workspace, words_for(map())};
    bool is_solved = false;
    print(name, instructions_in([&] { is_solved = solve(map(), out, room); }));
    return is_solved && agrees_with(textbook);
}

bool measure_king() {
    static constexpr baseline::leap steps[]{{-1, -1, 1}, {-1, 0, 1}, {-1, 1, 1}, {0, -1, 1},
                                            {0, 1, 1},   {1, -1, 1}, {1, 0, 1},  {1, 1, 1}};
    return measure_with("king", measure_textbook<false>("king_textbook", steps, 8), kw::ground(".S", kw::king));
}

/// Each square of ground drifts one of four ways, at random. So the rule changes as often as it can in a policy.
bool measure_rules() {
    static constexpr baseline::leap steps[]{{0, 1, 5},  {1, 0, 2},  {-1, 0, 2}, {0, -1, 1}, {1, 0, 5},  {0, 1, 2},
                                            {0, -1, 2}, {-1, 0, 1}, {0, -1, 5}, {1, 0, 2},  {-1, 0, 2}, {0, 1, 1},
                                            {-1, 0, 5}, {0, 1, 2},  {0, -1, 2}, {1, 0, 1}};
    dice die{1};
    for (char& letter : picture) {
        if (letter == '.' || letter == 'S') letter = static_cast<char>('a' + die.roll(0, 3));
    }
    const auto from = [](const baseline::leap* first) {
        std::array<kw::leap, 4> own;
        std::transform(first, first + 4, own.begin(),
                       [](baseline::leap step) { return kw::leap{step.rows, step.columns}.weighted(step.weight); });
        return own;
    };
    return measure_with("rules", measure_textbook<true>("rules_textbook", steps, 4), kw::ground("a", from(steps)),
                        kw::ground("b", from(steps + 4)), kw::ground("c", from(steps + 8)),
                        kw::ground("d", from(steps + 12)));
}

} // namespace

bool run() {
    std::ranges::copy(original, picture);
    const std::uint32_t* const textbook = measure_textbook<false>("textbook", baseline::yard.leaps, 4);

    std::size_t least = usual;
    while (solve_in(least - 1)) --least;
    print("usual", 8 * usual);
    print("least", 8 * least);
    bool is_right = true;
    print("drift", instructions_in([&] { is_right &= solve_in(usual); }));
    is_right &= agrees_with(textbook);
    print("stack", stack_used_by([&] { is_right &= solve_in(usual); }));

    const auto map = docking_on(picture);
    print("start", instructions_in([&] { is_right &= job.start(map, moves, {workspace, usual}).has_value(); }));
    std::uint64_t longest = 0;
    for (bool has_more = true; has_more;)
        longest = std::max(longest, instructions_in([&] { has_more = job.advance(1); }));
    print("advance", longest);
    print("finish", instructions_in([&] { is_right &= job.finish(out).has_value(); }));
    print("solver", sizeof job);
    return is_right && agrees_with(textbook) && measure_king() && measure_rules();
}
