// Output and exit through Arm semihosting, which a debugger or QEMU answers.
#pragma once

#include <stdint.h>

namespace console {

void print(const char* text);
void print_hex(uint64_t value, int digits);
[[noreturn]] void exit(bool success);

} // namespace console
