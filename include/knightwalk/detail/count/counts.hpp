// The vector of values, held as integers. A move multiplies by the weights and leaves out the division, so a cell
// counts weighted walks, and its value is
//
//     count x 2^exponent / denominator
//
// where the divisions so far have their factors of two in the exponent, and the rest in the denominator.
//
// The counts hold no pointer, so they can be part of a constant. `Words` is a pointer to the memory that precision.hpp
// describes, or the array itself, which compilers evaluate much faster.
#pragma once

#include "bound.hpp"
#include "precision.hpp"

namespace knightwalk::detail {

/// The start of a count: `head` has its leading 63 bits, and `more` says whether any bit after them is set.
struct count_head {
    uint64 head = 0;
    int32 width = 0;
    bool more = false;
};

/// `Dyadic` says that the total weight is known to be a power of two, which leaves out the code for a denominator.
template <bool Dyadic>
struct counts {
    int32 cells;
    int32 limb_bits;
    int32 limbs;
    int32 lanes;
    int32 stride;
    int32 digits;
    batch between_trims;
    int32 twos;        ///< The total weight is 2^twos x odd_weight.
    uint32 odd_weight; ///< It is 1 just where the denominator stays 1.
    int32 exponent;
    int32 top_width; ///< At the last trim, no top limb was wider than this, which is at most limb_bits.
    error_bound bound;
    int32 moves = 0;
    int32 untrimmed = 0; ///< The moves since the last trim.
    int32 denominator_width = 1;
    bool marks_support; ///< The shortfall lane marks the cells that are not 0. See move_facts::is_distribution.
    bool lossy = false; ///< Whether a trim has dropped a set bit.

    constexpr counts(const move_facts& facts, precision width) noexcept
        : cells{facts.cells}, limb_bits{width.limb_bits}, limbs{width.limbs}, lanes{width.lanes()},
          stride{width.stride()}, digits{width.digits()}, between_trims{batch_for(facts.inflow, limb_bits)},
          twos{Dyadic ? width_of(facts.total_weight) - 1 : width_of(facts.total_weight & -facts.total_weight) - 1},
          odd_weight{facts.total_weight >> twos}, exponent{1 - limb_bits * limbs}, top_width{limb_bits},
          bound{limb_bits * limbs, facts.error_gain}, marks_support{facts.is_distribution} {}

    /// The index of cell 0's word in a lane.
    [[nodiscard]] constexpr int32 place(int32 lane) const noexcept {
        return (lane & -stride) * cells + (lane & (stride - 1));
    }
    [[nodiscard]] constexpr natural denominator(limb* words) const noexcept { return {words + lanes * cells, digits}; }
    [[nodiscard]] constexpr bool dyadic() const noexcept { return Dyadic || odd_weight == 1; }

    /// A count's last bit is worth at most 2^unit(), and more than half of that.
    [[nodiscard]] constexpr int32 unit() const noexcept { return Dyadic ? exponent : exponent + 1 - denominator_width; }

    /// Takes the first vector. The words must be 0.
    template <class Words, class First>
    constexpr void start(Words& words, const First& first) const noexcept {
        const int32 up = limb_bits - 1;
        for (int32 cell = 0, at = place(limbs - 1), step = stride, end = cells; cell != end; ++cell, at += step)
            words[at] = limb{first[cell] & starts_at_one} << up;
        for (int32 cell = 0; lanes != limbs && cell != cells; ++cell)
            words[place(limbs) + cell * stride] = first[cell] & (marks_support ? starts_at_one : falls_short);
        words[lanes * cells] = 1;
    }

    /// Does the division for `made` moves that the lanes have just made.
    constexpr void divide(limb* words, int32 made) noexcept {
        moves += made;
        untrimmed += made;
        exponent = larger(exponent - twos * made, negligible);
        if (dyadic()) return;
        uint32 factor = 1;
        while (made-- != 0) factor *= odd_weight;
        const natural number = denominator(words);
        const uint64 overflow = multiply_add(number, factor, 0);
        if (overflow != 0) {
            for (int32 index = 1; index != number.size; ++index) number.digits[index - 1] = number.digits[index];
            number.digits[number.size - 1] = overflow;
            exponent -= 32;
        }
        denominator_width = width_of(number);
        // A full denominator has lost its lowest digit. It keeps 32 bits more than the limbs, as many as a batch can
        // add to a count, so that has raised each value by less than a unit. It is a loss, as an upward trim is.
        if (overflow != 0) bound.add_loss(unit());
    }

    /// The lower limbs must have been carried, here and in `copy`.
    template <class Words>
    [[nodiscard]] constexpr count_head head_of(const Words& words, int32 cell) const noexcept {
        int32 lane = limbs;
        limb head = 0;
        while (head == 0 && lane != 0) head = words[place(--lane) + cell * stride];
        if (head == 0) return {};
        int32 filled = 64 - __builtin_clzll(head);
        const int32 width = lane * limb_bits + filled;
        limb rest = 0;
        for (head <<= 64 - filled; lane != 0 && rest == 0; filled += limb_bits) {
            const limb next = words[place(--lane) + cell * stride] << (64 - limb_bits);
            head |= filled < 64 ? next >> filled : 0;
            rest = filled < 64 ? next << (64 - filled) : next;
        }
        return {head >> 1, width, (rest | (head & 1)) != 0};
    }

    /// Copies a cell's count to the scratch.
    [[nodiscard]] constexpr natural copy(limb* words, int32 cell) const noexcept {
        const natural count{words + lanes * cells + digits, digits};
        assign(count, 0);
        for (int32 lane = 0; lane != limbs; ++lane) {
            const limb part = words[place(lane) + cell * stride];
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
