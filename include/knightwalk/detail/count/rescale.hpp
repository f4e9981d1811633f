// A rescale makes room for the next batch of moves: it propagates each count's carries, and shifts every count right by
// the same amount. With enough limbs, only zeros are shifted out. With fewer, only the leading bits are kept, so the
// cost of a move does not grow with K. bound.hpp bounds the resulting error.
//
// A compiler pays for each call and each member that it reads, so the loops over cells work on local copies.
#pragma once

#include "counts.hpp"

namespace knightwalk::detail {

/// What a rescale does to each count.
struct count_shift {
    int32 bits = 0;
    limb addend = 0; ///< Added before the shift, to round up.
};

/// For counts of one limb. Returns the bitwise OR of the results.
template <class Total, class Words>
constexpr limb shift_only_limb(const count_state<Total>& counts, Words& words, count_shift by) noexcept {
    const auto [shift, addend] = by;
    limb tops = 0;
    for (int32 at = 0, stride = counts.stride, end = stride * counts.cells; at != end; at += stride) {
        words[at] = (words[at] + addend) >> shift;
        tops |= words[at];
    }
    return tops;
}

/// Carries from the lane below `lane` into it, and shifts that lower lane. The next call shifts the upper lane, unless
/// it is the most significant one. Returns the bitwise OR of the upper lane's words.
template <class Total, class Words>
constexpr limb shift_limb_below(const count_state<Total>& counts, Words& words, int32 lane, count_shift by) noexcept {
    const int32 bits = counts.limb_bits;
    const limb mask = (limb{1} << bits) - 1;
    const int32 shift = by.bits;
    const limb addend = lane == 1 ? by.addend : 0;
    const int32 upper_shift = lane == counts.limbs - 1 ? shift : 0;
    const int32 first = counts.index(lane - 1, 0);
    const int32 up = counts.index(lane, 0) - first;
    limb tops = 0;
    // With < in place of !=, Clang can compute this loop's trip count, and processes two cells at once.
    for (int32 at = first, stride = counts.stride, end = first + stride * counts.cells; at < end; at += stride) {
        const limb low = words[at] + addend;
        const limb high = words[at + up] + (low >> bits);
        words[at] = (high << bits | (low & mask)) >> shift & mask;
        words[at + up] = high >> upper_shift;
        tops |= high;
    }
    return tops >> upper_shift;
}

/// Adds to each count, carries, and shifts it right. Returns the bitwise OR of the most significant limbs. Nothing
/// overflows, since a batch leaves a limb at least 2^headroom below 2^64, and the addend is at most that.
template <class Total, class Words>
constexpr limb shift_counts(const count_state<Total>& counts, Words& words, count_shift by) noexcept {
    if (counts.limbs == 1) return shift_only_limb(counts, words, by);
    limb tops = 0;
    for (int32 lane = 1; lane != counts.limbs; ++lane) tops = shift_limb_below(counts, words, lane, by);
    return tops;
}

/// Propagates the carries, so that the counts can be read. No value changes.
template <class Total, class Words>
constexpr void carry(const count_state<Total>& counts, Words& words) noexcept {
    if (counts.limbs != 1) shift_counts(counts, words, {});
}

/// The bit length of the shortest count that is not 0, or `shortest` if that is less.
template <class Total, class Words>
[[nodiscard]] constexpr int32 shortest_count(const count_state<Total>& counts, const Words& words,
                                             int32 shortest) noexcept {
    const int32 bits = counts.limb_bits;
    // For nearly every count, one limb is enough to show that it is at least that long. Only the others are measured.
    int32 telling = counts.limbs - 1;
    while (telling * bits >= shortest) --telling;
    const limb enough = limb{1} << (shortest - 1 - telling * bits);
    const int32 first = counts.index(telling, 0);
    const int32 stride = counts.stride;
    const int32 end = first + stride * counts.cells;
    for (int32 at = first;; at += stride) {
        while (at != end && words[at] >= enough) at += stride;
        if (at == end) break;
        int32 length = shortest;
        limb sum = 0;
        for (int32 lane = 0; lane != counts.limbs; ++lane) {
            // counts.index is inlined by hand here, which keeps the largest rescale within Clang's steps.
            sum = words[(lane & -stride) * counts.cells + (lane & (stride - 1)) + at - first] + (sum >> bits);
            length = sum == 0 ? length : lane * bits + 64 - __builtin_clzll(sum);
        }
        shortest = length < shortest ? length : shortest;
    }
    return shortest;
}

/// Whether any count has one of these bits set in its lowest limb.
template <class Total, class Words>
[[nodiscard]] constexpr bool any_count_has(const count_state<Total>& counts, const Words& words, limb bits) noexcept {
    const int32 stride = counts.stride;
    const int32 end = stride * counts.cells;
    int32 at = 0;
    while (at != end && (words[at] & bits) == 0) at += stride;
    return at != end;
}

/// Rescaling up never turns a count into 0, so a count of 0 means exactly 0.
enum class rescale_direction : uint8_t { down, up };

template <class Total, class Words>
constexpr void rescale(count_state<Total>& counts, Words& words, rescale_direction way) noexcept {
    // A batch adds at most `growth` bits, so this shift brings the top limbs back within limb_bits.
    const int32 shift = larger<int32>(0, counts.top_length + counts.between_rescales.growth - counts.limb_bits);
    const limb dropped = (limb{1} << shift) - 1;
    counts.exponent += shift;
    counts.moves_since_rescale = 0;

    // Once one rescale has dropped a set bit, the later ones are assumed to, which saves a pass.
    if (shift != 0 && (counts.is_lossy || any_count_has(counts, words, dropped))) {
        error_bound& bound = counts.bound;
        if (bound.shortest > 0) bound.shortest = shortest_count(counts, words, bound.shortest + shift) - shift;
        bound.add_loss(counts.unit());
        counts.is_lossy = true;
    }
    const limb addend = way == rescale_direction::up ? dropped : 0;
    counts.top_length = bit_length(shift_counts(counts, words, {shift, addend}));
}

} // namespace knightwalk::detail
