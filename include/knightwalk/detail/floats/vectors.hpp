// Two doubles in one SSE2 or NEON register, with arithmetic that no compiler flag can change.
//
// Each result passes through an empty asm statement, so the optimiser cannot see where it came from. It therefore
// cannot reassociate, cancel or fuse operations, even under -ffast-math. Constants are made from their bits, since
// -fsingle-precision-constant would narrow a literal.
#pragma once

#include "../support/integer.hpp"

#ifdef __x86_64__
#include <emmintrin.h>
#endif

namespace knightwalk::detail {

using double2 [[gnu::vector_size(16)]] = double;
using bits2 [[gnu::vector_size(16)]] = uint64;

[[nodiscard, gnu::always_inline]] inline double2 opaque(double2 value) noexcept {
#ifdef __x86_64__
    __asm__("" : "+x"(value));
#else
    __asm__("" : "+w"(value));
#endif
    return value;
}

[[nodiscard, gnu::always_inline]] inline double2 plus(double2 a, double2 b) noexcept {
    return opaque(a + b);
}

[[nodiscard, gnu::always_inline]] inline double2 minus(double2 a, double2 b) noexcept {
    return opaque(a - b);
}

[[nodiscard, gnu::always_inline]] inline double2 times(double2 a, double2 b) noexcept {
    return opaque(a * b);
}

[[nodiscard, gnu::always_inline]] inline double2 masked(double2 value, bits2 mask) noexcept {
    return __builtin_bit_cast(double2, __builtin_bit_cast(bits2, value) & mask);
}

[[nodiscard, gnu::always_inline]] inline double2 load2(const double* from) noexcept {
    double2 both;
    __builtin_memcpy(&both, from, sizeof both);
    return opaque(both);
}

[[nodiscard, gnu::always_inline]] inline double2 as_doubles(const int32 (&both)[2]) noexcept {
#ifdef __x86_64__
    // Left to itself, GCC converts the two one at a time.
    return _mm_cvtepi32_pd(_mm_loadu_si64(both));
#else
    return double2{static_cast<double>(both[0]), static_cast<double>(both[1])};
#endif
}

[[gnu::always_inline]] inline void store2(double* to, double2 both) noexcept {
    __builtin_memcpy(to, &both, sizeof both);
}

[[nodiscard]] inline double power_of_two(int32 exponent) noexcept {
    return __builtin_bit_cast(double, static_cast<uint64>(exponent + 1023) << 52);
}

[[nodiscard]] inline double2 powers_of_two(int32 exponent) noexcept {
    return double2{power_of_two(exponent), power_of_two(exponent)};
}

} // namespace knightwalk::detail
