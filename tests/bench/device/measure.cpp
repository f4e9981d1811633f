// Solves the floor plan on a Cortex-M beside the textbook, and prints each figure in hexadecimal. Under QEMU's -icount,
// time goes by instructions, so SysTick counts them.
#include "../../../demos/firmware/console.hpp"
#include "../../../demos/firmware/startup.hpp"
#include "../../firmware/stack.hpp"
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
constexpr std::size_t usual = kw::usual_workspace_size<kw::q15>(in_flash, moves);

char picture[sizeof original];
std::uint64_t workspace[4000];
std::uint32_t layers[2][squares];
kw::q15 out[squares];
kw::solver<decltype(in_flash), kw::q15> job;

void print(const char* name, std::uint64_t figure) {
    console::print(name);
    console::print_hex(figure, 8);
    console::print("\n");
}

template <class Call>
std::uint32_t ticks_in(Call call) {
    auto* const systick = reinterpret_cast<volatile std::uint32_t*>(0xE000'E010);
    systick[1] = 0xFF'FFFF; // This is the reload value.
    systick[2] = 0;
    systick[0] = 5; // It counts down, on the core's clock.
    const std::uint32_t before = systick[2];
    call();
    return (before - systick[2]) & 0xFF'FFFF;
}

template <class Call>
std::uint64_t instructions_in(Call call) {
    const std::uint32_t in_two_million = ticks_in([] {
        std::uint32_t turns = 1'000'000;
        asm volatile(".syntax unified\n1: subs %0, #1\n bne 1b" : "+l"(turns) : : "cc");
    });
    return std::uint64_t{ticks_in(call)} * 2'000'000 / in_two_million;
}

bool solve_in(std::size_t words) {
    return solve_plan(picture, sizeof picture, out, squares, workspace, words);
}

/// The textbook truncates, so it is a little below the value that is rounded correctly.
bool agrees_with(const std::uint32_t* textbook) {
    return std::ranges::equal(out, std::span{textbook, squares}, [](kw::q15 ours, std::uint32_t theirs) {
        const auto rough = static_cast<int>(theirs >> 13);
        return ours.raw >= rough - 1 && ours.raw <= rough + 1;
    });
}

} // namespace

bool run() {
    std::ranges::copy(original, picture);
    const std::uint32_t* textbook = nullptr;
    baseline::field given = baseline::yard;
    given.rows = in_flash.rows;
    given.columns = in_flash.columns;
    int count = 4;
    asm volatile("" : "+m"(given), "+r"(count)); // The textbook is not to be compiled for one board.
    print("textbook", instructions_in([&] {
              textbook = baseline::docking(picture, given.rows, given.columns, given.leaps, count, moves, layers[0],
                                           layers[1]);
          }));

    std::size_t least = usual;
    while (solve_in(least - 1)) --least;
    print("usual", 8 * usual);
    print("least", 8 * least);
    bool is_right = true;
    print("in_place", instructions_in([&] { is_right &= solve_in(least); }));
    is_right &= agrees_with(textbook);
    print("stored", instructions_in([&] { is_right &= solve_in(std::size(workspace)); }));
    print("stack", stack_used_by([&] { is_right &= solve_in(least); }));
    print("stored_stack", stack_used_by([&] { is_right &= solve_in(std::size(workspace)); }));

    const auto map = docking_on(picture);
    print("start", instructions_in([&] { is_right &= job.start(map, moves, {workspace, least}).has_value(); }));
    std::uint64_t longest = 0;
    for (bool has_more = true; has_more;)
        longest = std::max(longest, instructions_in([&] { has_more = job.advance(1); }));
    print("advance", longest);
    print("finish", instructions_in([&] { is_right &= job.finish(out).has_value(); }));
    print("solver", sizeof job);
    return is_right && agrees_with(textbook);
}
