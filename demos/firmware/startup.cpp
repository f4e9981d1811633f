// The vector table, and what runs before and after the program.
#include "startup.hpp"
#include "console.hpp"

#include <array>

// From image.ld.
extern "C" std::uint32_t data_image[], data_start[], data_end[], bss_start[], bss_end[];

extern "C" [[noreturn]] void reset_handler() {
    const std::uint32_t* from = data_image;
    for (std::uint32_t* to = data_start; to != +data_end; ++to) *to = *from++;
    for (std::uint32_t* to = bss_start; to != +bss_end; ++to) *to = 0;
    console::exit(run());
}

/// A knightwalk trap is an undefined instruction, so it arrives here.
extern "C" [[noreturn]] void fault_handler() {
    console::print("hard fault\n");
    console::exit(false);
}

// The linker script puts the initial stack pointer in front. Then: reset, NMI, hard fault.
[[gnu::used, gnu::section(".vectors")]] constexpr std::array<void (*)(), 3> vectors{reset_handler, fault_handler,
                                                                                    fault_handler};
