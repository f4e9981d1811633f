// The rules for comparing a value with a point when more precision alone would not decide it, or only at great cost.
// Every reader of both solvers compares through side_of_point.
#pragma once

#include "../../rounding.hpp"
#include "../count/bound.hpp"
#include "../number/natural.hpp"

namespace knightwalk::detail {

/// A walk that can make a second move does so with a probability of at least 1 / limits::weight_sum, which is 2^-30. So
/// a mean number of moves that is indistinguishable from 1 at this accuracy is exactly 1.
inline constexpr int32 one_move_accuracy = 33;

/// What is known about a value and a point before they are compared.
struct tie_facts {
    /// If the point is the maximum, how the value compares with it; otherwise order::undecided. The answer depends only
    /// on which paths exist, so a solver can know it without the value's digits.
    order against_maximum = order::undecided;
    bool is_one_move = false; ///< The value is a mean number of moves, and the point is 1.
    int32 accuracy = 0;
};

/// Compares a value with a point. compare_digits() does the numerical comparison, as far as the value's accuracy
/// allows.
template <class Compare>
[[nodiscard, gnu::always_inline]] constexpr order side_of_point(const tie_facts& known, const Compare& compare_digits) {
    if (known.against_maximum != order::undecided) return known.against_maximum;
    if (known.accuracy < least_accuracy) return order::undecided;
    const order side = compare_digits();
    const bool is_exactly_one = side == order::undecided && known.is_one_move && known.accuracy >= one_move_accuracy;
    return is_exactly_one ? order::equal : side;
}

/// Whether a value that rounds past a fixed-point type's largest is an error. A probability saturates instead, unless
/// it is rounded up.
[[nodiscard]] constexpr bool must_not_saturate(bool counts_moves, rounding way) noexcept {
    return counts_moves || way == rounding::up;
}

} // namespace knightwalk::detail
