// The reader that rounds. It accepts an encoding only if every value that the error bound allows rounds to it.
#pragma once

#include "attempt.hpp"
#include "boundary.hpp"
#include "estimate.hpp"

namespace knightwalk::detail {

/// The top value is 1, or with `CountsMoves` the number of moves. No value is above it.
template <class T, rounding Rounding, bool CountsMoves = false>
class rounder {
    using type = value_traits<T>;
    static constexpr bool down = Rounding == rounding::down;
    static constexpr bool up = Rounding == rounding::up;

    /// A probability saturates, unless it is to be rounded up; a number of moves never does. Those need proof that a
    /// value which seems to round to the type's largest does not round past it.
    static constexpr bool must_fit = CountsMoves || (up && type::saturates);

public:
    /// Trims go the way that the rounding does, so a value that is exactly an encoding is seldom in doubt.
    static constexpr needs wants{type::digits, type::least, !down, up, down && (CountsMoves || !type::saturates)};
    static constexpr error too_large = CountsMoves ? error::moves_do_not_fit : error::rounding_up_saturates;

    template <bool Dyadic, class Words, class Out>
    constexpr void begin(const counts<Dyadic>& vector, Words& words, Out& /*out*/) noexcept {
        relative_ = vector.bound.relative();
        doubtful_bits_ = vector.bound.doubtful_bits(vector.unit());
        if (!vector.dyadic()) reciprocal_ = reciprocal_of(vector.denominator(words), vector.denominator_width);
        if constexpr (CountsMoves) {
            const uint64 moves = static_cast<uint64>(vector.moves) << 32;
            top_ = smaller(encode<T, Rounding>(moves, -32), type::largest);
            top_is_exact_ = top_ == encode<T, rounding::up>(moves, -32) && top_ != type::largest;
        }
    }

    template <bool Dyadic, class Words, class Out>
    constexpr reading read(const counts<Dyadic>& vector, Words& words, int32 cell, Out& out, int32 index) noexcept {
        const count_head count = vector.head_of(words, cell);
        // This is error_bound::accuracy. The compiler pays for each call, and a series has many values to read.
        const int32 accuracy = count.width - doubtful_bits_ > relative_ ? count.width - doubtful_bits_ : relative_;
        encoding_range range{0, 0};
        // Trimming down may have left nothing of a count that is not really 0.
        if (count.width != 0 || (down && accuracy < 2)) {
            range = estimate<T, Rounding>(vector, count, accuracy, reciprocal_);
            if (up && range.low == 0) range.low = 1;
            if (range.high > (CountsMoves ? top_ : type::top)) range = {smaller(range.low, top()), top()};
        }
        reading result;
        if (range.low != range.high || (must_fit && range.low == type::largest))
            result = narrow(vector, words, cell, accuracy, range);
        out[index] = static_cast<typename type::encoding>(range.low);
        return result;
    }

private:
    int32 relative_ = 0;
    int32 doubtful_bits_ = 0;
    uint64 reciprocal_ = 0; // It stays 0 if the denominator is 1.
    uint64 top_ = 0;
    bool top_is_exact_ = true;

    [[nodiscard]] constexpr uint64 top() const noexcept { return CountsMoves ? top_ : type::top; }

    /// Bisects the range by comparing the whole count with the boundaries between encodings.
    template <bool Dyadic>
    [[gnu::noinline]] constexpr reading narrow(const counts<Dyadic>& vector, limb* words, int32 cell, int32 accuracy,
                                               encoding_range& range) const noexcept {
        if (wants.top && vector.lanes != vector.limbs && range.high == top() && top_is_exact_) {
            const auto marked = [&](int32 at) { return words[vector.place(vector.limbs) + at * vector.stride] != 0; };
            bool is_short = !vector.marks_support && marked(cell);
            for (int32 other = 0; vector.marks_support && other != vector.cells && !is_short; ++other)
                is_short = other != cell && marked(other);
            if (is_short)
                --range.high;
            else if (!vector.marks_support)
                range.low = range.high;
        }
        const natural count = vector.copy(words, cell);
        reading result{verdict::settled, 1};
        for (; range.low != range.high || (must_fit && range.low == type::largest); ++result.long_passes) {
            const uint64 middle = range.low + (range.high - range.low) / 2;
            const boundary_after<T, Rounding> point{middle};
            const order side = accuracy < 2 ? order::in_doubt : against(vector, words, count, point, accuracy);
            if (side == order::in_doubt) return {verdict::in_doubt};
            const bool past = point.is_passed(side);
            if (range.low == range.high) return {past ? verdict::too_large : verdict::settled, result.long_passes + 1};
            past ? range.low = middle + 1 : range.high = middle;
        }
        return result;
    }

    /// This is the true division, since count / denominator against a point is count against denominator x point.
    template <bool Dyadic>
    [[nodiscard]] static constexpr order against(const counts<Dyadic>& vector, limb* words, natural count,
                                                 const boundary_after<T, Rounding>& point, int32 accuracy) noexcept {
        natural_view scaled{point.digits, 3};
        if constexpr (!Dyadic) {
            const natural product{count.digits + count.size, count.size + 3};
            multiply(product, scaled, vector.denominator(words));
            scaled = product;
        }
        return compare(count, vector.exponent - point.exponent, scaled, accuracy);
    }
};

} // namespace knightwalk::detail
