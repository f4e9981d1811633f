// What happens on a broken precondition where no error can be returned: compilation fails, or the program traps. NDEBUG
// has no effect on this.
#pragma once

#include "../../error.hpp"

namespace knightwalk::detail {

// Calling one of these ends a constant evaluation. Clang prints only the name of the function, so each rule has one.
namespace broken_rule {
#define KNIGHTWALK_DETAIL_RULE(name, text)                                                                             \
    inline void name() noexcept {}
KNIGHTWALK_DETAIL_ERRORS(KNIGHTWALK_DETAIL_RULE)
#undef KNIGHTWALK_DETAIL_RULE
} // namespace broken_rule

/// Does nothing at run time.
constexpr void stop_compiler(error failure) noexcept {
    if (!__builtin_is_constant_evaluated()) return;
    switch (static_cast<int>(failure)) {
#define KNIGHTWALK_DETAIL_CASE(name, text)                                                                             \
    case static_cast<int>(error::name): return broken_rule::name();
        KNIGHTWALK_DETAIL_ERRORS(KNIGHTWALK_DETAIL_CASE)
#undef KNIGHTWALK_DETAIL_CASE
    default: return;
    }
}

/// Neither inlined nor cloned, so that a backtrace or a fault's address names it. The empty assembly uses the argument,
/// so that it is really passed and a debugger can show it.
#if __has_cpp_attribute(gnu::noipa)
[[gnu::noipa]]
#endif
[[noreturn, gnu::cold, gnu::noinline]] inline void
trap(error failure) noexcept {
    __asm__ volatile("" : : "r"(failure));
    __builtin_trap();
}

constexpr void enforce(error failure) noexcept {
    if (failure == error::none) return;
    if (__builtin_is_constant_evaluated()) stop_compiler(failure);
    trap(failure);
}

/// Compilers print the template arguments of what fails, so these put a place into the message.
namespace where {
template <int32 Row>
struct row {};
template <int32 Column>
struct column {};
template <char Letter>
struct letter {};
} // namespace where

/// The condition of a static_assert. Compilers print it right after the message, and so print the place there too.
template <bool IsTrue, class... Place>
inline constexpr bool holds_at = IsTrue;

/// True if there is no error; otherwise compilation fails with the error's message.
template <error Failure, class... Place>
constexpr bool accepted() noexcept {
    if constexpr (Failure != error::none) {
#define KNIGHTWALK_DETAIL_ASSERT(name, text)                                                                           \
    static_assert(holds_at < Failure != error::name, Place... >, "knightwalk: " text);
        KNIGHTWALK_DETAIL_ERRORS(KNIGHTWALK_DETAIL_ASSERT)
#undef KNIGHTWALK_DETAIL_ASSERT
    }
    return Failure == error::none;
}

} // namespace knightwalk::detail
