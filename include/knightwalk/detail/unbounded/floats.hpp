// What the elimination needs of its numbers. They are floats that are never negative and never underflow, so a 0 is
// always exact.
#pragma once

#include "../number/natural.hpp"

namespace knightwalk::detail {

/// A type of float is made from its *sure bits*: each operation is wrong by less than 4 x 2^-bits of its result.
template <class Floats>
concept float_type = requires(const Floats math, typename Floats::word* number, int32 bits, uint32 integer) {
    // A number is so many words, and is 0 if they are. The operations share a scratch.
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
    // Adds the product of the last two to the first.
    math.add_product(number, number, number);
    // Sets the first to 1 over the second, which is not 0.
    math.set_reciprocal(number, number);

    // A number that is not 0 is these digits, times 2 to this exponent.
    math.digits_of(number).number();
    math.exponent_of(number);
};

} // namespace knightwalk::detail
