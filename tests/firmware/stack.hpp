// Measures the stack that a call uses, by painting what is free and finding how much of the paint has gone.
#pragma once

#include <cstdint>

extern "C" std::uint32_t bss_end[];

template <class Call>
[[gnu::noinline]] std::uint32_t stack_used_by(Call call) {
    constexpr std::uint32_t paint = 0xA5C3'5A3C;
    volatile std::uint32_t* top = nullptr;
    asm volatile("mov %0, sp" : "=r"(top));
    volatile std::uint32_t* at = bss_end;
    for (; at != top; ++at) *at = paint;
    call();
    for (at = bss_end; *at == paint;) ++at;
    return 4 * static_cast<std::uint32_t>(top - at);
}
