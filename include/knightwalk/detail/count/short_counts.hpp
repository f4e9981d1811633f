// The counts for try_bound: 32 bits for each square, and 32 bits for the number 1. A square's value is count / one.
//
// Let W be the total weight, and B = 32 - bit_length(W). Between moves, 2^(B - 1) <= one <= 2^B, and no count is above
// one. So no sum of a move is above T = W x one, which is below 2^32.
//
// A move computes exact sums S, which represent S / T. It shifts each S and T right by the same amount, leaving T with
// B bits. The sums are rounded toward the bound's side, and T the other way, so the quotient moves only toward that
// side. S and T each change by less than 1, S / T is at most 1, and the new `one` is at least 2^(B - 1). So the
// quotient moves by less than 2 / 2^(B - 1). Rounding up may take a count above `one`. It is then clamped to `one`,
// which is still no less than the true value.
//
// Later moves only take weighted means of those errors, so after K moves each value is off by at most K x 2^(2 - B), on
// one side. With F fraction bits, that is below one unit if bit_length(K) + F + 2 <= B, which limits::bound_bits
// guarantees. So rounding the quotient to the same side gives the table's value, or the next one on that side.
//
// A count whose value is 0 is a sum of zeros, and rounding up never turns another count into 0.
#pragma once

#include "../../limits.hpp"
#include "../../rounding.hpp"
#include "../support/integer.hpp"

namespace knightwalk::detail {

[[nodiscard]] constexpr bool can_bound(uint32 total_weight, int32 moves, int32 fraction_bits) noexcept {
    return bit_length(total_weight) + bit_length(static_cast<uint32>(moves)) + fraction_bits <= limits::bound_bits;
}

/// B in the proof above.
[[nodiscard]] constexpr int32 bits_of_one(uint32 total_weight) noexcept {
    return 32 - bit_length(total_weight);
}

/// A 32-bit sum, with the same members as weighted_sum.
class short_sum {
public:
    constexpr explicit short_sum(uint32 /*inflow*/) noexcept {}

    [[nodiscard]] static constexpr bool is_quick_for(uint32 /*inflow*/) noexcept { return true; }
    [[nodiscard]] static constexpr short_sum quick() noexcept { return short_sum{1}; }

    [[gnu::always_inline]] constexpr void add(uint32 count, uint32 weight) noexcept { total_ += count * weight; }
    [[nodiscard, gnu::always_inline]] constexpr uint32 total() const noexcept { return total_; }

private:
    uint32 total_ = 0;
};

/// The form of count for one move of a bound. in_place_move.hpp says what a form is, and half_words.hpp has the
/// two kinds of pointer.
template <rounding Side, class Pointer>
struct shifted_sums {
    using count = uint32;
    using lane = Pointer;
    using pointer = Pointer;
    using sum = short_sum;

    int32 shift;
    uint32 one; ///< The count that represents 1 after the move.

    constexpr shifted_sums(uint32 one_before, uint32 total_weight) noexcept
        : shift{bit_length(one_before * total_weight) - bits_of_one(total_weight)},
          one{Side == rounding::down ? shifted_up(one_before * total_weight) : one_before * total_weight >> shift} {}

    [[nodiscard, gnu::always_inline]] static constexpr lane from(lane x, int32 cell) noexcept { return x + cell; }

    [[nodiscard, gnu::always_inline]] constexpr uint32 kept(uint32 total) const noexcept {
        return Side == rounding::down ? total >> shift : smaller(shifted_up(total), one);
    }

private:
    [[nodiscard, gnu::always_inline]] constexpr uint32 shifted_up(uint32 total) const noexcept {
        return total == 0 ? 0 : ((total - 1) >> shift) + 1;
    }
};

/// count / one with the given number of fraction bits, rounded to the given side. A small core cannot divide, so this
/// finds one bit at a time. The remainder stays below `one`, which is at most 2^31, so doubling it cannot overflow.
template <rounding Side>
[[nodiscard]] constexpr uint32 units_in(uint32 count, uint32 one, int32 fraction_bits) noexcept {
    uint32 units = 0;
    uint32 rest = count;
    for (uint32 unit = uint32{1} << fraction_bits; unit != 0 && rest != 0; unit /= 2) {
        if (rest >= one) {
            rest -= one;
            units += unit;
        }
        rest *= 2;
    }
    return Side == rounding::up && rest != 0 ? units + 1 : units;
}

} // namespace knightwalk::detail
