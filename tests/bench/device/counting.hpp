// Counts instructions on a Cortex-M. Under QEMU's -icount, time goes by instructions, so SysTick counts them.
#pragma once

#include "../../../demos/firmware/console.hpp"

#include <cstdint>

inline void print(const char* name, std::uint64_t figure) {
    console::print(name);
    console::print_hex(figure, 8);
    console::print("\n");
}

template <class Call>
std::uint32_t ticks_in(Call call) {
    auto* const systick = reinterpret_cast<volatile std::uint32_t*>(0xE000'E010);
    systick[1] = 0xFF'FFFF; // This is the reload value.
    systick[2] = 0;
    systick[0] = 5; // It counts down, on the core's clock.
    const std::uint32_t before = systick[2];
    call();
    return (before - systick[2]) & 0xFF'FFFF;
}

template <class Call>
std::uint64_t instructions_in(Call call) {
    const std::uint32_t in_two_million = ticks_in([] {
        std::uint32_t turns = 1'000'000;
        asm volatile(".syntax unified\n1: subs %0, #1\n bne 1b" : "+l"(turns) : : "cc");
    });
    return std::uint64_t{ticks_in(call)} * 2'000'000 / in_two_million;
}
