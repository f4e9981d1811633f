// The language level and the standard headers that every other header relies on. Users pay for each of these in
// every translation unit, so the list is short, and compiler built-ins stand in for <bit> and <limits>.
#pragma once

#if __cplusplus < 202002L
// A missing file stops the compiler. After #error it would go on, with pages of errors that hide this one.
#include "knightwalk needs C++20: compile with -std=c++20 or later"
#endif

#include <array>
#include <compare>
#include <cstddef>
#include <cstdint>
#include <type_traits>
#include <utility>

namespace knightwalk::detail {

using int32 = std::int32_t;
using int64 = std::int64_t;
using uint32 = std::uint32_t;
using uint64 = std::uint64_t;

/// Some shortcuts pay only on a CPU with many wide registers, so a small core is spared their code. No code depends on
/// the level of optimisation, because the linker would then choose between objects built at different levels.
inline constexpr bool wide_cpu = sizeof(void*) >= 8;

/// The compiler takes such shortcuts for every target, since there they cost no code.
[[nodiscard]] constexpr bool takes_shortcuts() noexcept {
    return wide_cpu || __builtin_is_constant_evaluated();
}

inline void at_run_time() noexcept {}

/// GCC tries to evaluate ordinary calls whose arguments are literals, and can spend seconds on one. A function that
/// begins with this call makes it give up at once, and still works where a constant is required.
constexpr void do_not_fold() noexcept {
    if (!__builtin_is_constant_evaluated()) at_run_time();
}

} // namespace knightwalk::detail
