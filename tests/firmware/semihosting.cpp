// The demo's console, through Arm semihosting. QEMU then prints the text and ends with the image's status. On a board
// with no debugger each call would be a fault, so this is for tests alone.
#include "../../demos/firmware/console.hpp"

#include <cstdint>

namespace {

constexpr std::uint32_t sys_write0 = 0x04;
constexpr std::uint32_t sys_exit = 0x18;
constexpr std::uintptr_t application_exit = 0x20026;
constexpr std::uintptr_t run_time_error = 0x20023;

void call_host(std::uint32_t operation, std::uintptr_t parameter) {
    asm volatile("mov r0, %0\n mov r1, %1\n bkpt 0xab" : : "r"(operation), "r"(parameter) : "r0", "r1", "memory");
}

} // namespace

void console::print(const char* text) {
    call_host(sys_write0, reinterpret_cast<std::uintptr_t>(text));
}

void console::exit(bool success) {
    for (;;) call_host(sys_exit, success ? application_exit : run_time_error);
}
