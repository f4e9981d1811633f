// Prints the stack that a lookup and the fallback use, by painting it, and then looks up a square that is off the
// board.
#include "../../demos/firmware/console.hpp"
#include "../../demos/firmware/startup.hpp"
#include "stack.hpp"

#include <knightwalk/runtime.hpp>

extern "C" std::int16_t lookup(int row, int column);
extern "C" bool one_square(int size, int moves, int row, int column, std::uint64_t* workspace, knightwalk::q15* out);

namespace {

std::array<std::uint64_t, knightwalk::workspace_size(25, 100)> workspace;

template <class Call>
void print_stack_of(const char* name, Call call) {
    const std::uint32_t used = stack_used_by(call);
    console::print(name);
    console::print_hex(used, 4);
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
