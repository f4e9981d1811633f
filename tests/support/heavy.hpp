// How much of their work the longest tests do.
#pragma once

/// Some constants take the compiler minutes. The full tests evaluate them on one compiler. Everywhere else the build
/// defines KNIGHTWALK_TEST_LIGHT, and the same code runs on smaller ones.
#ifdef KNIGHTWALK_TEST_LIGHT
inline constexpr bool heavy = false;
#else
inline constexpr bool heavy = true;
#endif

/// Sanitized code runs many times slower, so there the longest loops take every fifth case. A random board's kind is
/// its seed modulo 3, 4, 8 or 9, so a step that shares no factor with those still meets every kind.
#ifdef KNIGHTWALK_TEST_SANITIZED
inline constexpr int case_step = 5;
#else
inline constexpr int case_step = 1;
#endif
