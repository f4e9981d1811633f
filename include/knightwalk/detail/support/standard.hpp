// The language level, the integer types, and what the library asks of a compiler. Every other header relies on this.
#pragma once

// A missing file stops the compiler. After #error it would go on, with pages of errors that hide this one.
#if defined(__clang__) ? __clang_major__ < 14 : __GNUC__ < 11
#include "knightwalk needs GCC 11 or Clang 14, or a later version"
#elif __cplusplus < 202002L
#include "knightwalk needs C++20: compile with -std=c++20 or later"
#endif

#include "library.hpp"

namespace knightwalk::detail {

using int32 = int32_t;
using int64 = int64_t;
using uint32 = uint32_t;
using uint64 = uint64_t;

/// Some vendors' projects use -fpack-struct, and GCC then binds a reference to a member array only through its address.
/// For the same reason, a member that is accessed through a pointer is declared `alignas`.
template <class T>
[[nodiscard]] constexpr T& unpacked(T* member) noexcept {
    return *member;
}

// avr-libc hides the macros for these from C++.
inline constexpr int32 int32_max = 0x7FFF'FFFF;
inline constexpr int32 int32_min = -int32_max - 1;

/// Some optimisations pay only on a CPU with many wide registers, so a small core omits their code. No code depends on
/// the optimisation level, because the linker would then choose between objects built at different levels. The tests
/// define the macro to run a small core's code on the host.
#ifdef KNIGHTWALK_DETAIL_SMALL_CORE
inline constexpr bool wide_cpu = false;
#else
inline constexpr bool wide_cpu = sizeof(void*) >= 8;
#endif

/// Constant evaluation uses those optimisations for every target, since there they cost no code. No state that a job
/// keeps may depend on this, because the compiler may begin a job that a CPU finishes.
[[nodiscard]] constexpr bool takes_shortcuts() noexcept {
    return wide_cpu || __builtin_is_constant_evaluated();
}

inline void at_run_time() noexcept {}

/// GCC tries to evaluate ordinary calls whose arguments are literals, and can spend seconds on one. A function that
/// begins with this call makes it give up at once, and still works where a constant is required.
constexpr void do_not_fold() noexcept {
    if (!__builtin_is_constant_evaluated()) at_run_time();
}

/// Makes the optimiser forget what it knows about an integer's value. It emits no instruction.
template <class Integer>
[[gnu::always_inline]] inline void hide_from_optimiser(Integer& value) noexcept {
    __asm__("" : "+r"(value));
}

} // namespace knightwalk::detail
