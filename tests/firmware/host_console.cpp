// Runs a firmware test's run() where there is a C library: on the host, or on RISC-V.
#include "../../demos/firmware/console.hpp"
#include "../../demos/firmware/startup.hpp"

#include <stdio.h>

void console::print(const char* text) {
    printf("%s", text);
}

int main() {
    return run() ? 0 : 1;
}
