// Counts walks, in integers. After k moves, a cell's probability is count x 2^exponent / denominator: the total weight
// to the power k has its factors of two in the exponent, and the rest in the denominator.
//
// Before each batch of moves the counts are trimmed: carried, and shifted right to make room. With enough limbs only
// zeros are shifted out. With fewer, the leading bits are kept, so a move costs the same however many came before.
//
// The bound. Say t trims dropped a set bit, and at each of them every nonzero count kept at least m >= t. Such a trim
// leaves a count y short by less than 1 <= y/m. A move is linear with no negative weight, so it keeps relative bounds:
// y <= exact <= y(1 + 1/m)^t <= y(1 + 2t/m). In particular, a count is 0 only if the exact one is.
//
// The engine holds no pointer, so it can be part of a constant. `Words` is a pointer to the memory that layout.hpp
// describes, or the array itself, which compilers evaluate much faster.
#pragma once

#include "links.hpp"
#include "natural.hpp"

namespace knightwalk::detail {

/// An exponent so low that every nonzero count rounds as the smallest positive number does. None goes lower.
inline constexpr int32 negligible = -(int32{1} << 30);

/// `Dyadic` says that the total weight is known to be a power of two, which leaves out the code for a denominator.
template <bool Dyadic>
class engine {
public:
    int32 cells;
    int32 limb_bits;
    int32 planes;
    int32 moves = 0;
    int32 exponent;
    int32 ceiling = 1;         ///< as of the last trim, every probability is below 2^ceiling; none ever rises
    int32 zeros = -1;          ///< cells that were 0 at the last trim
    bool zeros_steady = false; ///< whether as many were 0 at the trim before

    constexpr engine(const survey& found, precision kept) noexcept
        : cells{found.folded.cells}, limb_bits{kept.limb_bits}, planes{kept.planes},
          exponent{3 - 2 * limb_bits * planes}, batch_{batch_for(found.total_weight, limb_bits)},
          twos_{width_of(found.total_weight & -found.total_weight) - 1}, odd_weight_{found.total_weight >> twos_},
          top_width_{limb_bits - 2}, narrowest_{2 * limb_bits * planes} {}

    [[nodiscard]] constexpr int32 plane(int32 index) const noexcept { return index * plane_words(cells); }
    [[nodiscard]] constexpr int32 spare() const noexcept { return plane(planes); }
    [[nodiscard]] constexpr int32 digits() const noexcept { return digits_for({limb_bits, planes}); }
    [[nodiscard]] constexpr natural denominator(limb* words) const noexcept {
        return {words + plane(planes + 1), digits()};
    }
    [[nodiscard]] constexpr limb* scratch(limb* words) const noexcept { return words + plane(planes + 1) + digits(); }

    /// Whether the denominator stays 1.
    [[nodiscard]] constexpr bool dyadic() const noexcept { return Dyadic || odd_weight_ == 1; }

    /// The factors of two in the total weight to the power k. For exact runs, which are too short to overflow this.
    [[nodiscard]] constexpr int32 twos() const noexcept { return twos_ * moves; }

    /// The exact count and denominator are at most 2^-accuracy more than those kept, in proportion.
    [[nodiscard]] constexpr int32 accuracy() const noexcept {
        if (lossy_trims_ != 0) return narrowest_ - 2 - width_of(lossy_trims_);
        return !Dyadic && denominator_trimmed_ ? narrowest_ : exactly;
    }

    /// False once the bound is too weak to prove anything, or m < t. It never recovers.
    [[nodiscard]] constexpr bool bounded() const noexcept { return accuracy() >= 2; }

    /// Sets the counts for no moves. The planes must be 0.
    template <class Walk, class Words>
    constexpr void start(const Walk& given, const survey& found, Words& words) const noexcept {
        const int32 top = plane(planes - 1) + 1;
        const limb one = limb{1} << (limb_bits - 3);
        if (found.about == subject::distribution) {
            words[top + 2 * start_cell(found)] = one;
        } else {
            for (int32 at = top, end = top + 2 * cells; at != end; at += 2) words[at] = one;
        }
        for_each_blocked_cell(given, found, [&](int32 cell) { words[top + 2 * cell] = 0; });
        assign(denominator(words), 1);
    }

    /// Trims if that is due; otherwise makes at least one move and at most `wanted`. Returns the moves it made.
    template <class Words, class Kernel>
    constexpr int32 advance(Words& words, const Kernel& kernel, int32 wanted) noexcept {
        if (untrimmed_ == batch_.moves) {
            trim(words);
            return 0;
        }
        const int32 count = smaller(wanted, batch_.moves - untrimmed_);
        kernel(count);
        moves += count;
        untrimmed_ += count;
        exponent = larger(exponent - twos_ * count, negligible);
        if constexpr (!Dyadic) grow_denominator(denominator(words), count);
        return count;
    }

    /// Copies a cell's count to the scratch.
    [[nodiscard]] constexpr natural load(limb* words, int32 cell) const noexcept {
        const natural count{scratch(words), digits()};
        assign(count, 0);
        limb carry = 0;
        for (int32 index = 0; index <= 2 * planes; ++index) {
            const limb sum = carry + (index != 2 * planes ? words[place_of(index) + 2 * cell] : 0);
            carry = sum >> limb_bits;
            const limb own = sum - (carry << limb_bits);
            const int32 offset = index * limb_bits & 31;
            uint64* const digit = count.digits + (index * limb_bits >> 5);
            const uint64 shifted = own << offset;
            digit[0] |= shifted & digit_mask;
            digit[1] |= shifted >> 32;
            digit[2] |= static_cast<uint32>(own >> 33) >> (31 - offset);
        }
        return count;
    }

    /// Moves the carries of the lower planes up, which leaves the top plane with the leading bits of every count.
    template <class Words>
    constexpr void carry(Words& words) const noexcept {
        const int32 bits = limb_bits;
        const limb mask = (limb{1} << bits) - 1;
        for (int32 index = 0; index != 2 * (planes - 1); ++index) {
            const int32 first = place_of(index);
            for (int32 at = first, up = place_of(index + 1) - first; at != first + 2 * cells; at += 2) {
                words[at + up] += words[at] >> bits;
                words[at] &= mask;
            }
        }
    }

private:
    batch batch_;
    int32 twos_;
    uint32 odd_weight_;
    int32 untrimmed_ = 0;    // moves since the last trim
    int32 top_width_;        // of the widest top limb after the last trim: at most limb_bits - 2
    int32 narrowest_;        // the width of m
    uint32 lossy_trims_ = 0; // t
    bool denominator_trimmed_ = false;

    /// Where cell 0 has limb `index`.
    [[nodiscard]] constexpr int32 place_of(int32 index) const noexcept { return plane(index >> 1) + (index & 1); }

    /// What a trim has found out about the counts that may be 0 or the narrowest yet.
    struct census {
        int32 narrowest;
        int32 zeros;
    };

    // A batch adds at most `growth` bits, so this shift restores top_width_ <= limb_bits - 2 with no pass to find the
    // largest count. No word overflows: a limb starts a batch below 2^limb_bits, and grows by at most the headroom.
    template <class Words>
    constexpr void trim(Words& words) noexcept {
        const int32 shift = larger<int32>(0, top_width_ + batch_.growth - (limb_bits - 2));
        carry(words);
        const int32 below_top = limb_bits * (2 * planes - 1);
        census seen{narrowest_, 0};
        limb marks = shift_plane(words, planes - 1, shift, seen);
        top_width_ = width_of(marks >> shift);
        for (int32 index = planes - 1; index-- != 0;) marks = shift_plane(words, index, shift, seen);

        if ((marks & ((limb{1} << shift) - 1)) != 0) {
            ++lossy_trims_;
            narrowest_ = seen.narrowest;
        }
        untrimmed_ = 0;
        exponent += shift;
        ceiling = exponent + below_top + top_width_ + 2 - (dyadic() ? 1 : width_of(denominator(words)));
        zeros_steady = zeros == seen.zeros;
        zeros = seen.zeros;
    }

    // Planes are shifted from the top down: the bits that fall out of one wait above the high limb of the next.
    // Only a count whose high limb is below `suspect` can be 0 or the narrowest yet, so only those are measured.
    // Returns, ORed together, the bits that fell out and above them the high limbs that are kept.
    template <class Words>
    constexpr limb shift_plane(Words& words, int32 index, int32 shift, census& seen) const noexcept {
        const int32 bits = limb_bits;
        const int32 first = plane(index);
        const int32 end = first + 2 * cells;
        const limb mask = (limb{1} << bits) - 1;
        const limb falls = (limb{1} << shift) - 1;
        if (index != 0) {
            for (int32 at = first, below = 1 - plane(1); at != end; at += 2)
                words[at + below] |= (words[at] & falls) << bits;
        }
        limb lows = 0;
        limb highs = 0;
        // Measuring the first cell brings this down.
        limb suspect = index == planes - 1 ? ~limb{0} : 0;
        for (int32 at = first; at != end; at += 2) {
            const limb low = words[at];
            const limb high = words[at + 1] + (low >> bits);
            if (high < suspect) [[unlikely]] {
                measure(words, at - first, shift, seen);
                suspect = limb{1} << (larger<int32>(0, seen.narrowest - 1 - bits * (2 * index + 1)) + shift);
            }
            words[at] = (high << bits | (low & mask)) >> shift & mask; // bits + shift <= 64
            words[at + 1] = high >> shift;
            lows |= low;
            highs |= high;
        }
        return (lows & falls) | (highs & ~falls);
    }

    constexpr void measure(const limb* words, int32 offset, int32 shift, census& seen) const noexcept {
        for (int32 index = planes; index-- != 0;) {
            const limb* const pair = words + plane(index) + offset;
            if ((pair[0] | pair[1]) == 0) continue;
            const limb high = pair[1] + (pair[0] >> limb_bits);
            const int32 width = high != 0 ? limb_bits + width_of(high) : width_of(pair[0]);
            seen.narrowest = smaller(seen.narrowest, 2 * limb_bits * index + width - shift);
            return;
        }
        ++seen.zeros;
    }

    // A full denominator loses its lowest digit. It keeps 64 bits more than a count, so 2^31 such losses come to less
    // than 2^-32 of a count's last bit, in proportion.
    constexpr void grow_denominator(natural number, int32 count) noexcept {
        if (dyadic()) return;
        uint32 factor = 1;
        while (count-- != 0) factor *= odd_weight_;
        const uint64 overflow = multiply_add(number, factor, 0);
        if (overflow == 0) return;
        for (int32 index = 1; index != number.size; ++index) number.digits[index - 1] = number.digits[index];
        number.digits[number.size - 1] = overflow;
        exponent -= 32;
        denominator_trimmed_ = true;
    }
};

} // namespace knightwalk::detail
