// A sum of limbs times weights.
#pragma once

#include "precision.hpp"

namespace knightwalk::detail {

/// A Cortex-M0 can multiply only 32 bits by 32 into 32, and calls a library routine for more.
#if defined(KNIGHTWALK_DETAIL_SMALL_CORE) ||                                                                           \
    (defined(__ARM_ARCH_ISA_THUMB) && __ARM_ARCH_ISA_THUMB == 1 && !defined(__ARM_ARCH_ISA_ARM))
inline constexpr bool has_long_multiply = false;
#else
inline constexpr bool has_long_multiply = true;
#endif

/// On such a core, if the weights sum to less than 2^16, each limb is split into three parts. The sums of the two low
/// parts then fit in 32 bits, and only 32 bits of the high part's sum are needed. That takes over a third off the time
/// of a move.
class weighted_sum {
public:
    /// The weights that are added must sum to at most `inflow`.
    constexpr explicit weighted_sum(uint32 inflow) noexcept : in_parts_{!has_long_multiply && is_quick_for(inflow)} {}

    /// Whether such weights allow this core's fastest form. quick() returns that form, whose `add` has no run-time
    /// test.
    [[nodiscard]] static constexpr bool is_quick_for(uint32 inflow) noexcept {
        return has_long_multiply || inflow >> 16 == 0;
    }
    [[nodiscard]] static constexpr weighted_sum quick() noexcept { return weighted_sum{1}; }

    [[gnu::always_inline]] constexpr void add(limb count, uint32 weight) noexcept {
        if (__builtin_constant_p(weight) || !in_parts_) {
            whole_ += count * weight;
            return;
        }
        // In this order, GCC keeps all three sums in registers.
        high_ += static_cast<uint32>(count >> 32) * weight;
        middle_ += (static_cast<uint32>(count) >> 16) * weight;
        bottom_ += (static_cast<uint32>(count) & 0xFFFF) * weight;
    }

    [[nodiscard, gnu::always_inline]] constexpr limb total() const noexcept {
        return whole_ + (limb{high_} << 32 | bottom_) + (limb{middle_} << 16);
    }

private:
    bool in_parts_;
    limb whole_ = 0; // The sum of the terms that were not split. It is kept separate, or a part could lose a carry.
    uint32 bottom_ = 0;
    uint32 middle_ = 0;
    uint32 high_ = 0;
};

} // namespace knightwalk::detail
