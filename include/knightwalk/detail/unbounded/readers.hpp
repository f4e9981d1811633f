// The readers of a finished elimination. A reader has `wants`, the precision that it needs, and read(value, out,
// index), which takes a solved_value as the index-th result.
#pragma once

#include "../round/exact_reader.hpp"
#include "reading.hpp"
#include "solved_value.hpp"

namespace knightwalk::detail {

/// Stores encodings.
template <class T, rounding Rounding>
struct unbounded_rounder {
    using type = value_traits<T>;
    static constexpr needs wants{.significant_bits = type::significant_bits};

    template <class Floats, class Out>
    constexpr unbounded_reading read(solved_value<Floats>& value, Out& out, int32 index) const noexcept {
        encoding_range range;
        if (value.is_infinite()) {
            if constexpr (type::floating) {
                range = {type::infinity, type::infinity};
            } else {
                return {error::infinite_moves};
            }
        } else if (!value.is_zero()) {
            range = estimate(value.digits().number(), value.exponent(), value.accuracy);
            const bool must_fit = range.high == type::largest && must_not_saturate(value.counts_moves(), Rounding);
            const verdict found =
                search<T, Rounding>(range, must_fit, [&](const boundary& point) { return side_of(value, point); });
            if (found == verdict::undecided) return {.is_undecided = true};
            if (found == verdict::too_large)
                return {value.counts_moves() ? error::moves_do_not_fit : error::rounding_up_saturates};
        }
        out[index] = static_cast<typename type::encoding>(range.low);
        return {};
    }

private:
    using boundary = boundary_after<T, Rounding>;

    /// Rounds both ends of the bound, from the leading 63 bits.
    [[nodiscard]] static constexpr encoding_range estimate(natural_view digits, int32 scale, int32 accuracy) noexcept {
        const int32 length = bit_length(digits);
        const uint64 bits = leading_bits(digits, length);
        const uint64 margin = (accuracy < 63 ? bits >> accuracy : 0) + 2;
        // Every type overflows below 2^1100, and a larger exponent would overflow the encoding too.
        const int32 exponent = smaller<int32>(scale + length - 63, 1100);
        constexpr uint64 highest = highest_encoding<T, Rounding>();
        return {smaller(encode<T, Rounding>(bits - margin, exponent), highest),
                smaller(encode<T, Rounding>(bits + margin, exponent), highest)};
    }

    template <class Floats>
    [[nodiscard]] static constexpr order side_of(solved_value<Floats>& value, const boundary& point) noexcept {
        return value.side_of(value.digits().number(), -point.exponent, {point.digits, 3}, point.equals(1));
    }
};

/// Stores the denominator and the numerators as an exact_reader does. Each has room for the pattern's exact bits.
struct fraction_reader {
    static constexpr needs wants{.exact = true};

    exact_reader extremes;

    template <class Floats, class Out>
    constexpr unbounded_reading read(solved_value<Floats>& value, Out& out, int32 index) noexcept {
        if (value.is_infinite()) return {error::infinite_moves};
        if (index == 0) round_into(out[0].number(), value.work.math, value.work.denominator());
        if (!value.is_zero()) round_into(out[index + 1].number(), value.work.math, value.work.numerator_of(value.cell));
        extremes.take_note(out, index + 1);
        return {};
    }

private:
    /// Rounds to the nearest integer.
    template <class Floats>
    static constexpr void round_into(natural whole, const Floats& math, const typename Floats::word* number) noexcept {
        const auto mantissa = math.digits_of(number);
        const natural_view digits = mantissa.number();
        const int32 point = -math.exponent_of(number);
        copy_bits(whole, digits, point);
        multiply_add(whole, 1, static_cast<uint32>(bits_at(digits, point - 1) & 1));
    }
};

} // namespace knightwalk::detail
