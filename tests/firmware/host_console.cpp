// Runs a firmware test's run() where there is a C library: on the host, or on RISC-V.
#include "../../demos/firmware/console.hpp"
#include "../../demos/firmware/startup.hpp"

#include <stdio.h>

void console::print(const char* text) {
    printf("%s", text);
}

void console::print_hex(uint64_t value, int digits) {
    putchar(' ');
    while (digits-- != 0) putchar("0123456789abcdef"[value >> 4 * digits & 0xF]);
}

int main() {
    return run() ? 0 : 1;
}
