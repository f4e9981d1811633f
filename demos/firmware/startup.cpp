// The vector table, and what runs before and after the program.
#include "startup.hpp"
#include "console.hpp"

#include <array>
#include <cstdint>

// From image.ld.
extern "C" std::uint32_t data_image[], data_start[], data_end[], bss_start[], bss_end[];

extern "C" [[noreturn]] void reset_handler() {
#ifdef __ARM_FP
    // The FPU is off after reset, and the compiler may use its registers even to copy integers. This gives full access
    // to coprocessors 10 and 11, in CPACR.
    auto& access = *reinterpret_cast<volatile std::uint32_t*>(0xE000'ED88);
    access = access | 0xFU << 20;
    asm volatile("dsb\n isb" : : : "memory");
#endif
    const std::uint32_t* from = data_image;
    for (std::uint32_t* to = data_start; to != +data_end; ++to) *to = *from++;
    for (std::uint32_t* to = bss_start; to != +bss_end; ++to) *to = 0;
    console::exit(run());
}

/// A knightwalk trap is an undefined instruction, so it arrives here, as does any other exception.
extern "C" [[noreturn]] void fault_handler() {
    console::print("hard fault\n");
    console::exit(false);
}

// The linker script puts the initial stack pointer in front. Then come reset and the core's 14 other exceptions, from
// NMI to SysTick. Add your chip's interrupts after them before you enable any.
[[gnu::used, gnu::section(".vectors")]] constexpr auto vectors = [] {
    std::array<void (*)(), 15> handlers{};
    handlers.fill(fault_handler);
    handlers[0] = reset_handler;
    return handlers;
}();
