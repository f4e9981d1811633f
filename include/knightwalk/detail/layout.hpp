// How many bits a run keeps, and where it keeps them.
//
// A count is held in limbs of `limb_bits` bits, one to a 64-bit word. The bits to spare let several moves pass with
// no carry, and so let each limb move on its own. Limbs go in pairs, since a CPU adds two at once: plane p holds
// limbs 2p and 2p + 1 of every cell, and then of one more cell that is always 0 and stands for "off the board".
//
//     plane 0 | plane 1 | ... | spare plane | denominator | scratch
#pragma once

#include "survey.hpp"

namespace knightwalk::detail {

using limb = uint64;

struct precision {
    int32 limb_bits = 0; ///< at least 32
    int32 planes = 1;
};

/// The moves that fit between two carries, and the bits they can add to a limb.
struct batch {
    int32 moves = 0;
    int32 growth = 0;
};

[[nodiscard]] constexpr batch batch_for(uint32 total_weight, int32 limb_bits) noexcept {
    const int32 headroom = 64 - limb_bits;
    batch fits;
    for (uint64 power = total_weight; fits.moves != headroom; power *= total_weight) {
        const int32 growth = width_of(power - 1);
        if (growth > headroom) break;
        fits = {fits.moves + 1, growth};
    }
    return fits;
}

/// Leaves room for one move of any walk, and for five of a knight.
[[nodiscard]] constexpr int32 widest_limb(const survey& found) noexcept {
    return 64 - larger<int32>(15, width_of(found.total_weight - 1));
}

/// Enough that no set bit is ever dropped: a count starts 3 bits from the top, and each trim shifts it by at most the
/// growth of one batch. The cap on trims prevents overflow, and is far past limits::work.
[[nodiscard]] constexpr precision exact_precision(const survey& found) noexcept {
    const int32 limb_bits = widest_limb(found);
    const batch between = batch_for(found.total_weight, limb_bits);
    const int32 trims = smaller<int32>(larger<int32>(found.moves - 1, 0) / between.moves, int32{1} << 25);
    return {limb_bits, (trims * between.growth + 2) / (2 * limb_bits) + 1};
}

/// A guess that nearly always settles values of `digits` bits; narrower limbs mean fewer carries. The extra bits cover
/// the gap between the largest and smallest cell, the number of cells that might be in doubt, and the trims.
[[nodiscard]] constexpr precision first_precision(const survey& found, int32 digits) noexcept {
    const int32 bits =
        digits + 2 * width_of(static_cast<uint32>(found.folded.cells)) + width_of(static_cast<uint32>(found.moves)) + 6;
    return {smaller(larger<int32>(bits / 2, 32), widest_limb(found)), 1};
}

/// What to try when `tried` left a value in doubt. From exact_precision on, none can be.
[[nodiscard]] constexpr precision next_precision(const survey& found, precision tried) noexcept {
    return {widest_limb(found), 2 * tried.planes};
}

/// Digits in the denominator, or in a copy of one count: 96 bits more than the limbs keep.
[[nodiscard]] constexpr int32 digits_for(precision kept) noexcept {
    return ((kept.limb_bits * kept.planes + 15) >> 4) + 3;
}

[[nodiscard]] constexpr int32 plane_words(int32 cells) noexcept {
    return 2 * (cells + 1);
}

/// The scratch is a copy of one count, and the product of the denominator with a number of three digits.
[[nodiscard]] constexpr int64 engine_words(const survey& found, precision kept) noexcept {
    const int32 digits = digits_for(kept);
    return int64{kept.planes + 1} * plane_words(found.folded.cells) + (3 * digits + 3);
}

} // namespace knightwalk::detail
