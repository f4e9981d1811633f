// Some constants take the compiler minutes. CI evaluates them on one GCC and one Clang. Everywhere else it defines
// KNIGHTWALK_TEST_LIGHT, and the same code runs on smaller ones.
#pragma once

#ifdef KNIGHTWALK_TEST_LIGHT
inline constexpr bool heavy = false;
#else
inline constexpr bool heavy = true;
#endif
