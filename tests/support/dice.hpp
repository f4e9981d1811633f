// Seeded random numbers, which are the same in a constant, at run time and on every target.
#pragma once

#include <stdint.h>

class dice {
public:
    constexpr explicit dice(uint64_t seed) : state_{seed * 7919 + 1} { roll(0, 1); }

    /// A linear congruential generator, with the constants of Knuth's MMIX.
    constexpr int roll(int lowest, int highest) {
        state_ = state_ * 6364136223846793005U + 1442695040888963407U;
        return lowest + static_cast<int>((state_ >> 33) % static_cast<uint64_t>(highest - lowest + 1));
    }

private:
    uint64_t state_;
};
