// Output and exit through Arm semihosting, which a debugger or QEMU answers.
#pragma once

#include <cstdint>

namespace console {

void print(const char* text);
void print_hex(std::uint64_t value, int digits);
[[noreturn]] void exit(bool success);

} // namespace console
