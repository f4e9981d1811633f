// Floats whose mantissa is one machine word, of W bits. They are for first attempts, which are nearly all of the work.
//
// A number is a mantissa whose top bit is set, and then an exponent plus a bias. It is 0 if the second word is 0.
//
// Every operation ends in add_scaled, with an addend of about 2^(W - 2) or more that is too small by less than 3. Both
// terms are shifted down by at least one place, so that the sum fits. The sum is then about 2^(W - 3) or more, and is
// too small by less than 1.5 for the addend and 1 for each shift. So the precision is W - 3 bits.
#pragma once

#include "../number/word_fractions.hpp"

namespace knightwalk::detail {

#ifdef __SIZEOF_INT128__
__extension__ using double_word = unsigned __int128;

[[nodiscard]] constexpr double_word high_product(double_word a, double_word b) noexcept {
    const double_word a_low = static_cast<uint64>(a);
    const double_word b_low = static_cast<uint64>(b);
    return (a >> 64) * (b >> 64) + ((a >> 64) * b_low >> 64) + (a_low * (b >> 64) >> 64);
}
#else
/// A compiler for a 32-bit target has no wider integer.
using double_word = uint64;
#endif

template <class Word>
class word_floats {
    static constexpr int32 width = 8 * int32{sizeof(Word)};
    /// The limits keep every exponent within 2^31 of 0. So a 0 is always the smaller term, and is shifted right out.
    static constexpr int64 bias = int64{1} << 32;

public:
    using word = Word;
    static constexpr int32 precision_bits = width - 3;
    static constexpr int32 stride = 2;

    [[nodiscard]] static constexpr int32 number_words(int32 /*bits*/) noexcept { return stride; }
    [[nodiscard]] static constexpr int32 scratch_words(int32 /*bits*/) noexcept { return 0; }
    [[nodiscard]] static constexpr int32 product_steps(int32 /*bits*/) noexcept { return 24; }

    constexpr word_floats(int32 /*bits*/, Word* /*scratch*/) noexcept {}

    [[nodiscard]] static constexpr bool is_zero(const Word* number) noexcept { return number[1] == 0; }

    static constexpr void set_zero(Word* number) noexcept { number[1] = 0; }

    static constexpr void add_integer(Word* to, uint32 value) noexcept {
        if (value == 0) return;
        const int32 shift = width - bit_length(value);
        add_scaled(to, Word{value} << shift, bias - shift);
    }

    static constexpr void add(Word* to, const Word* addend) noexcept {
        if (addend[1] != 0) add_scaled(to, addend[0], static_cast<int64>(addend[1]));
    }

    [[gnu::always_inline]] static constexpr void add_product(Word* to, const Word* a, const Word* b) noexcept {
        if (a[1] == 0 || b[1] == 0) return;
        add_scaled(to, high_product(a[0], b[0]), static_cast<int64>(a[1] + b[1]) + (width - bias));
    }

    static constexpr void set_reciprocal(Word* to, const Word* number) noexcept {
        // 2^(2W - 1) divided by the mantissa. It is too small by less than 2 for the dividend and 1 for the division.
        constexpr Word below_half = ~Word{0} >> 1;
        set_zero(to);
        add_scaled(to, fraction_of(below_half, number[0]), bias + 1 - 2 * width - exponent_of(number));
    }

    [[nodiscard]] static constexpr fixed_digits<width / 32> digits_of(const Word* number) noexcept {
        fixed_digits<width / 32> made;
        for (int32 index = 0; index != width / 32; ++index)
            made.digits[index] = static_cast<uint32>(number[0] >> 32 * index);
        return made;
    }

    [[nodiscard]] static constexpr int32 exponent_of(const Word* number) noexcept {
        return static_cast<int32>(static_cast<int64>(number[1]) - bias);
    }

private:
    [[gnu::always_inline]] static constexpr void add_scaled(Word* to, Word addend, int64 exponent) noexcept {
        const auto own = static_cast<int64>(to[1]);
        const int64 top = (exponent > own ? exponent : own) + 1;
        const Word sum =
            (top - exponent < width ? addend >> (top - exponent) : 0) + (top - own < width ? to[0] >> (top - own) : 0);
        const int32 spare = __builtin_clzll(static_cast<uint64>(sum >> (width - 64)));
        to[0] = sum << spare;
        to[1] = static_cast<uint64>(top - spare);
    }
};

} // namespace knightwalk::detail
