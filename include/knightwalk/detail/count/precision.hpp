// How many bits an attempt keeps of each count, and where it keeps them.
//
// A count is held in limbs of `limb_bits` bits, one in each 64-bit word. The unused bits, the headroom, let a batch of
// moves run with no carries, so each limb can be moved as if it were a whole count.
//
// A lane is an array with one word for every cell. There is a lane for each limb, lowest first, and possibly a
// shortfall lane after them. An even number of lanes is interleaved in pairs, since a wide CPU or a compiler adds two
// words at once. An odd number, or any number on a small core, is stored one lane after another.
//
//     lanes | denominator | scratch
#pragma once

#include "../plan/facts.hpp"
#include "../support/list.hpp"

namespace knightwalk::detail {

using limb = uint64;

/// What makes an attempt's moves. A run-time job uses the CPU's layout even during constant evaluation, since a
/// constinit solver may be started by the compiler and finished by the CPU.
enum class runner : uint8_t { cpu, compiler };

struct precision {
    int32 limb_bits = 0; ///< At least 32, so that no rescale shifts by more than a limb.
    int32 limbs = 0;
    bool has_shortfall = false; ///< See shortfall.hpp.

    [[nodiscard]] constexpr int32 lanes() const noexcept { return limbs + (has_shortfall ? 1 : 0); }
    /// The distance in words from one cell to the next in a lane.
    template <runner On>
    [[nodiscard]] constexpr int32 stride() const noexcept {
        return wide_cpu || On == runner::compiler ? 2 - (lanes() & 1) : 1;
    }
    /// The limits measure precision in pairs of lanes. An odd lane is not counted.
    [[nodiscard]] constexpr int32 lane_pairs() const noexcept { return larger<int32>(1, lanes() >> 1); }
    /// The digits in the denominator, or in a copy of one count: 64 bits more than the limbs keep.
    [[nodiscard]] constexpr int32 digits() const noexcept { return ((limb_bits * limbs + 31) >> 5) + 2; }
};

/// The index of a lane's first word.
[[nodiscard]] constexpr int32 start_of_lane(int32 lane, int32 stride, int32 cells) noexcept {
    return (lane & -stride) * cells + (lane & (stride - 1));
}

/// The words for the counts and the scratch area. The latter holds a copy of one count, and the product of the
/// denominator with a three-digit number.
[[nodiscard]] constexpr int64 count_words(const move_facts& facts, const precision& kept) noexcept {
    return int64{kept.lanes()} * facts.cells + (3 * kept.digits() + 3);
}

/// The moves that fit in the headroom, and the bits that they can add to a count.
struct batch {
    int32 moves = 0;
    int32 growth = 0;
};

[[nodiscard]] constexpr batch batch_for(uint32 inflow, int32 limb_bits) noexcept {
    const int32 headroom = 64 - limb_bits;
    batch fits;
    for (uint64 power = inflow; fits.moves != headroom; power *= inflow) {
        const int32 growth = bit_length(power - 1);
        if (growth > headroom) break;
        fits = {fits.moves + 1, growth};
    }
    return fits;
}

/// Leaves headroom for one move of any walk, and for five moves of a knight.
[[nodiscard]] constexpr int32 most_limb_bits(uint32 inflow) noexcept {
    return 64 - larger<int32>(15, bit_length(inflow - 1));
}

/// With this many limbs no set bit is ever dropped: a count starts at the top bit, and each rescale shifts it by at
/// most the growth of one batch. The cap on rescales prevents overflow, and is far past limits::work.
[[nodiscard]] constexpr precision exact_precision(const move_facts& facts) noexcept {
    const int32 limb_bits = most_limb_bits(facts.inflow);
    const batch between = batch_for(facts.inflow, limb_bits);
    const int32 rescales = smaller<int32>(quotient(larger<int32>(facts.moves - 1, 0), between.moves), int32{1} << 25);
    return {limb_bits, quotient(rescales * between.growth, limb_bits) + 1};
}

} // namespace knightwalk::detail
