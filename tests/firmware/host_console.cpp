// Runs a firmware test's run() on the host.
#include "../../demos/firmware/console.hpp"
#include "../../demos/firmware/startup.hpp"

#include <cinttypes>
#include <cstdio>

void console::print(const char* text) {
    std::printf("%s", text);
}

void console::print_hex(std::uint64_t value, int digits) {
    std::printf(" %0*" PRIx64, digits, value);
}

int main() {
    return run() ? 0 : 1;
}
