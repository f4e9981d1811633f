// Prints the stack that a lookup and the fallback use, by painting it, and then looks up a square that is off the
// board.
#include "../../demos/firmware/console.hpp"
#include "../../demos/firmware/startup.hpp"

#include <knightwalk/runtime.hpp>

extern "C" std::uint32_t bss_end[];
extern "C" std::int16_t lookup(int row, int column);
extern "C" bool one_square(int size, int moves, int row, int column, std::uint64_t* workspace, knightwalk::q15* out);

namespace {

constexpr std::uint32_t paint = 0xA5C3'5A3C;
std::array<std::uint64_t, knightwalk::workspace_size(25, 100)> workspace;

template <class Call>
[[gnu::noinline]] void print_stack_of(const char* name, Call call) {
    volatile std::uint32_t* top = nullptr;
    asm volatile("mov %0, sp" : "=r"(top));
    volatile std::uint32_t* at = bss_end;
    while (at != top) *at++ = paint;
    call();
    for (at = bss_end; *at == paint;) ++at;
    console::print(name);
    console::print_hex(4 * static_cast<std::uint64_t>(top - at), 4);
    console::print("\n");
}

} // namespace

bool run() {
    print_stack_of("lookup", [] {
        for (int row = 0; row != 25; ++row) {
            for (int column = 0; column != 25; ++column) lookup(row, column);
        }
    });
#ifndef ONLY_LOOKUP
    static knightwalk::q15 value;
    print_stack_of("fallback", [] {
        one_square(25, 100, 3, 4, workspace.data(), &value);
        one_square(8, 6, 0, 0, workspace.data(), &value);
    });
#endif
    return lookup(25, 0) != 0;
}
