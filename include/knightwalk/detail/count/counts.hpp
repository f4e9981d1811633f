// The values, held as integers. A move multiplies by the weights and leaves out the division, so a cell counts
// weighted walks, and its value is
//
//     count x 2^exponent / denominator
//
// where the factors of two in the divisions so far are in the exponent, and the other factors are in the denominator.
//
// A count_state holds no pointer, so it can be part of a constant. `Words` is either a pointer to the memory that
// precision.hpp describes, or the array itself, which compilers evaluate much faster.
#pragma once

#include "bound.hpp"
#include "precision.hpp"

namespace knightwalk::detail {

// What is known about the total weight at compile time. A power of two needs no denominator, and omitting that code
// saves about 1 KB in the knight's fallback.
struct power_of_two_total {
    static constexpr bool is_power_of_two = true;
};
struct any_total {
    static constexpr bool is_power_of_two = false;
};

/// The leading part of a count.
struct count_head {
    uint64 bits = 0;       ///< The leading 63 bits.
    int32 length = 0;      ///< The bit length of the whole count.
    bool has_more = false; ///< Some bit after the leading ones is set.
};

template <class Total>
struct count_state {
    int32 cells = 0;
    int32 limb_bits = 0;
    int32 limbs = 0;
    int32 lanes = 0;
    int32 stride = 0;
    int32 digits = 0;
    batch between_rescales;
    int32 twos = 0; ///< The total weight is 2^twos x odd_weight.
    uint32 odd_weight = 0;
    int32 exponent = 0;
    /// An upper bound on the bit length of the most significant limbs at the last rescale. It is at most limb_bits.
    int32 top_length = 0;
    error_bound bound;
    int32 moves = 0;
    int32 moves_since_rescale = 0; ///< Moves made since the last rescale.
    int32 denominator_length = 0;
    bool is_lossy = false; ///< A rescale has dropped a set bit.
    /// The last moves were skipped because every value is negligible. A count then shows only whether its value is 0.
    bool stopped_early = false;

    template <runner On>
    constexpr void reset(const move_facts& facts, const precision& kept) noexcept {
        *this = {};
        cells = facts.cells;
        limb_bits = kept.limb_bits;
        limbs = kept.limbs;
        lanes = kept.lanes();
        stride = kept.stride<On>();
        digits = kept.digits();
        between_rescales = batch_for(facts.inflow, limb_bits);
        const uint32 lowest_bit = facts.total_weight & -facts.total_weight;
        twos = bit_length(Total::is_power_of_two ? facts.total_weight : lowest_bit) - 1;
        odd_weight = facts.total_weight >> twos;
        // A value of 1 starts as the top bit of the top limb.
        exponent = 1 - limb_bits * limbs;
        top_length = limb_bits;
        bound = {.shortest = limb_bits * limbs, .gain = facts.error_gain, .coarsest = least_exponent};
        denominator_length = 1;
    }

    /// The index of a cell's word in a lane.
    [[nodiscard]] constexpr int32 index(int32 lane, int32 cell) const noexcept {
        return (lane & -stride) * cells + (lane & (stride - 1)) + cell * stride;
    }

    [[nodiscard]] constexpr bool has_denominator() const noexcept { return !Total::is_power_of_two && odd_weight != 1; }
    [[nodiscard]] constexpr natural denominator(limb* words) const noexcept { return {words + lanes * cells, digits}; }

    /// A count's last bit is worth at most 2^unit(), and more than half of that.
    [[nodiscard]] constexpr int32 unit() const noexcept {
        return Total::is_power_of_two ? exponent : exponent + 1 - denominator_length;
    }

    /// Loads the initial values. The words must be 0.
    template <class Words, class First>
    constexpr void start(Words& words, const First& first) const noexcept {
        const int32 top_lane = index(limbs - 1, 0);
        const int32 top_bit = limb_bits - 1;
        for (int32 cell = 0, end = cells; cell != end; ++cell)
            words[top_lane + cell * stride] = limb{first[cell] & starts_at_one} << top_bit;
        words[lanes * cells] = 1;
    }

    /// Accounts for the division by the total weight in the `made` moves that the lanes have just made.
    constexpr void divide(limb* words, int32 made) noexcept {
        moves += made;
        moves_since_rescale += made;
        exponent = larger(exponent - twos * made, least_exponent);
        if (!has_denominator()) return;
        uint32 factor = 1;
        for (int32 move = 0; move != made; ++move) factor *= odd_weight;
        const natural number = denominator(words);
        const uint64 overflow = multiply_add(number, factor, 0);
        if (overflow != 0) {
            for (int32 digit = 1; digit != number.size; ++digit) number.digits[digit - 1] = number.digits[digit];
            number.digits[number.size - 1] = overflow;
            exponent -= 32;
        }
        denominator_length = bit_length(number);
        // The denominator was full, and has dropped its lowest digit. It keeps 32 bits more than the limbs, which is as
        // many as a batch can add to a count, so this has raised each value by less than a unit. It counts as a loss,
        // like an upward rescale.
        if (overflow != 0) bound.add_loss(unit());
    }

    /// The carries must have been propagated, here and in `copy`.
    template <class Words>
    [[nodiscard]] constexpr count_head head_of(const Words& words, int32 cell) const noexcept {
        int32 lane = limbs;
        limb head = 0;
        for (; head == 0 && lane != 0; --lane) head = words[index(lane - 1, cell)];
        if (head == 0) return {};
        int32 filled = 64 - __builtin_clzll(head);
        const int32 length = lane * limb_bits + filled;
        head <<= 64 - filled;
        // Lower limbs fill the head. Beyond it, they only show whether any more bits are set.
        limb rest = 0;
        for (; rest == 0 && lane != 0; --lane) {
            const limb next = words[index(lane - 1, cell)] << (64 - limb_bits);
            if (filled < 64) head |= next >> filled;
            rest = filled < 64 ? next << (64 - filled) : next;
            filled += limb_bits;
        }
        return {head >> 1, length, (rest | (head & 1)) != 0};
    }

    /// Copies a cell's count to the scratch area.
    [[nodiscard]] constexpr natural copy(limb* words, int32 cell) const noexcept {
        const natural count{words + lanes * cells + digits, digits};
        assign(count, 0);
        for (int32 lane = 0; lane != limbs; ++lane) {
            const limb part = words[index(lane, cell)];
            const int32 offset = lane * limb_bits & 31;
            uint64* const digit = count.digits + (lane * limb_bits >> 5);
            digit[0] |= part << offset & digit_mask;
            digit[1] |= part << offset >> 32;
            digit[2] |= static_cast<uint32>(part >> 33) >> (31 - offset);
        }
        return count;
    }
};

} // namespace knightwalk::detail
