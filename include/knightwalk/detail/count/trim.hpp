// A trim makes room for the next batch of moves: it carries each count's limbs, and shifts every count right by the
// same amount. With enough limbs only zeros are shifted out. With fewer, the leading bits are kept, so that a move
// costs the same however many came before. bound.hpp says what that does to the values.
//
// The compiler runs these loops too, and pays for each statement, so each has as few as it can.
#pragma once

#include "counts.hpp"

namespace knightwalk::detail {

/// Adds `addend` to each count, carries, and shifts it right. Returns the bits that are set in any top limb.
/// Nothing overflows, since a batch leaves a limb at least 2^headroom short of 2^64, and shift <= headroom.
template <bool Dyadic, class Words>
constexpr limb shift_counts(const counts<Dyadic>& vector, Words& words, int32 shift, limb addend) noexcept {
    const int32 bits = vector.limb_bits;
    const int32 step = vector.stride;
    const int32 length = step * vector.cells;
    const limb mask = (limb{1} << bits) - 1;
    limb tops = 0;
    for (int32 at = 0; vector.limbs == 1 && at != length; at += step) tops |= words[at] = (words[at] + addend) >> shift;
    for (int32 lane = 1; lane != vector.limbs; ++lane, addend = 0) {
        // The upper limb of the two is shifted on the next pass, if there is one.
        const int32 top_shift = lane == vector.limbs - 1 ? shift : 0;
        int32 at = vector.place(lane - 1);
        tops = 0;
        // With < in place of !=, Clang can count the turns of this loop, and does two cells at once.
        for (const int32 up = vector.place(lane) - at, end = at + length; at < end; at += step) {
            const limb low = words[at] + addend, high = words[at + up] + (low >> bits);
            words[at] = (high << bits | (low & mask)) >> shift & mask, tops |= words[at + up] = high >> top_shift;
        }
    }
    return tops;
}

/// Makes the counts ready to be read. It changes no value.
template <bool Dyadic, class Words>
constexpr void carry(const counts<Dyadic>& vector, Words& words) noexcept {
    if (vector.limbs != 1) shift_counts(vector, words, 0, 0);
}

/// The width of the narrowest count that is not 0, or `width` if that is less.
template <bool Dyadic, class Words>
[[nodiscard]] constexpr int32 narrowest_count(const counts<Dyadic>& vector, const Words& words, int32 width) noexcept {
    const int32 bits = vector.limb_bits;
    const int32 step = vector.stride;
    // One limb is enough to show that nearly any count is as wide as `width`. Only the others are measured.
    int32 telling = vector.limbs - 1;
    while (telling * bits >= width) --telling;
    const limb enough = limb{1} << (width - 1 - telling * bits);
    for (int32 first = vector.place(telling), at = first, end = at + step * vector.cells; at != end; at += step) {
        if (words[at] < enough) [[unlikely]] {
            int32 own = width;
            limb sum = 0;
            for (int32 lane = 0; lane != vector.limbs; ++lane)
                if ((sum = words[vector.place(lane) + at - first] + (sum >> bits)) != 0)
                    own = lane * bits + 64 - __builtin_clzll(sum);
            width = own < width ? own : width;
        }
    }
    return width;
}

/// Rounds the counts up or down. Going up never turns a count into 0, so that 0 means exactly 0.
template <bool Dyadic, class Words>
constexpr void trim(counts<Dyadic>& vector, Words& words, bool upward) noexcept {
    // A batch adds at most `growth` bits, so this shift brings the top limbs back within limb_bits.
    const int32 shift = larger<int32>(0, vector.top_width + vector.between_trims.growth - vector.limb_bits);
    const int32 step = vector.stride;
    const int32 length = step * vector.cells;
    const limb falling = (limb{1} << shift) - 1;
    vector.exponent += shift;
    vector.untrimmed = 0;

    // After one trim has lost a bit, the later ones are taken to, which saves looking.
    error_bound& bound = vector.bound;
    limb lowest = vector.lossy ? falling : 0;
    for (int32 at = 0; at != length && (lowest & falling) == 0; at += step) lowest = words[at];
    if ((lowest & falling) != 0) {
        if (bound.narrowest > 0) bound.narrowest = narrowest_count(vector, words, bound.narrowest + shift) - shift;
        bound.add_loss(vector.unit());
        vector.lossy = true;
    }

    vector.top_width = width_of(shift_counts(vector, words, shift, upward ? falling : 0));

    // Of the shortfall, only whether it is 0 matters.
    if (vector.lanes == vector.limbs) return;
    for (int32 at = vector.place(vector.limbs), end = at + length; at != end; at += step)
        words[at] = words[at] != 0 ? 1 : 0;
}

} // namespace knightwalk::detail
