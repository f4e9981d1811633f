// One cell's value after an elimination, and what its accuracy can prove about it.
#pragma once

#include "accuracy.hpp"
#include "elimination.hpp"

namespace knightwalk::detail {

template <float_type Floats>
struct solved_value {
    const elimination<Floats>& work;
    int32 cell;
    int32 accuracy;
    bool is_last; ///< In the last attempt, an undecided value is exactly on the boundary.
    reachable_bits_search reachable = work.reachable_sets();

    [[nodiscard]] constexpr bool counts_moves() const noexcept { return reachable.given.counts_moves; }
    [[nodiscard]] constexpr bool is_infinite() const noexcept { return counts_moves() && work.is_marked(cell); }
    [[nodiscard]] constexpr bool is_certain() const noexcept { return !counts_moves() && !work.is_marked(cell); }
    [[nodiscard]] constexpr bool is_zero() const noexcept { return work.math.is_zero(work.value_of(cell)); }

    [[nodiscard]] constexpr int32 digits_per_float() const noexcept { return long_floats::digits_for(work.bits); }

    // A finite nonzero value equals these digits times 2 to this exponent.
    [[nodiscard]] constexpr auto digits() const noexcept { return work.math.digits_of(work.value_of(cell)); }
    [[nodiscard]] constexpr int32 exponent() const noexcept { return work.math.exponent_of(work.value_of(cell)); }

    /// Compares such a value with a boundary. Both have been multiplied by the same number, which gives `ours` x
    /// 2^shift for the value and the integer `theirs` for the boundary.
    [[nodiscard]] constexpr order side_of(natural_view ours, int32 shift, natural_view theirs, bool is_one) noexcept {
        tie_facts known{.is_one_move = counts_moves() && is_one, .accuracy = is_certain() ? exactly : accuracy - 1};
        if (!counts_moves() && is_one) known.against_maximum = is_certain() ? order::equal : order::below;
        const order side =
            side_of_point(known, [&] { return compare(ours, exponent() + shift, theirs, known.accuracy); });
        if (side != order::undecided) return side;
        const int32 most_exact_bits = accuracy - accuracy_for_ties(0, bit_length(theirs));
        return is_last || reachable.has_at_most(most_exact_bits, cell) ? order::equal : order::undecided;
    }
};

} // namespace knightwalk::detail
