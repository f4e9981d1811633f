// What the elimination requires of its numbers. They are floats that are never negative and never underflow, so a 0 is
// always exact.
#pragma once

#include "../number/natural.hpp"

namespace knightwalk::detail {

/// A float type is constructed from its precision in bits: each operation has a relative error of less than 4 x
/// 2^-bits.
template <class Floats>
concept float_type = requires(const Floats math, typename Floats::word* number, int32 bits, uint32 integer) {
    // The words in a number, which is 0 if they are all 0. The operations share a scratch area.
    Floats::number_words(bits);
    Floats::scratch_words(bits);
    Floats{bits, number};
    math.stride;
    // The most steps that a compiler takes for add_product, with the loop around it.
    Floats::product_steps(bits);

    math.is_zero(number);
    math.set_zero(number);
    math.add_integer(number, integer);
    math.add(number, number);
    // Adds the product of the last two arguments to the first.
    math.add_product(number, number, number);
    // Sets the first argument to the reciprocal of the second, which must not be 0.
    math.set_reciprocal(number, number);

    // A nonzero number equals these digits times 2 to this exponent.
    math.digits_of(number).number();
    math.exponent_of(number);
};

} // namespace knightwalk::detail
