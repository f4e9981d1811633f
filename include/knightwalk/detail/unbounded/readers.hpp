// The two ways to take values from a finished elimination. A reader has `significant_bits`, and
// read(solved, cell, out, index), which stores that cell's value as the index-th.
#pragma once

#include "../round/boundary.hpp"
#include "../round/encode.hpp"
#include "../round/exact_reader.hpp"
#include "accuracy.hpp"
#include "elimination.hpp"

namespace knightwalk::detail {

struct solution {
    const elimination& work;
    bool counts_moves;
    int32 accuracy;
    bool is_last; ///< A value that is in doubt is on the boundary.

    [[nodiscard]] constexpr bool is_infinite(int32 cell) const noexcept { return counts_moves && work.is_marked(cell); }
    [[nodiscard]] constexpr bool is_certain(int32 cell) const noexcept {
        return !counts_moves && !work.is_marked(cell);
    }
    [[nodiscard]] constexpr bool is_zero(int32 cell) const noexcept { return work.math.is_zero(work.value_of(cell)); }
};

struct unbounded_reading {
    error failure = error::none;
    bool is_in_doubt = false;
};

/// Stores encodings.
template <class T, rounding Rounding>
struct unbounded_rounder {
    using type = value_traits<T>;
    static constexpr int32 significant_bits = type::significant_bits;

    bool has_more_than_zero = false;

    template <class Out>
    constexpr unbounded_reading read(const solution& solved, int32 cell, Out& out, int32 index) noexcept {
        encoding_range range;
        if (solved.is_infinite(cell)) {
            if constexpr (type::floating) {
                range = {type::infinity, type::infinity};
            } else {
                return {error::infinite_moves};
            }
        } else if (!solved.is_zero(cell)) {
            has_more_than_zero = true;
            range = estimate(solved, cell);
            while (range.low != range.high) {
                const boundary point{range.middle()};
                const order side = side_of(solved, cell, point);
                if (side == order::in_doubt) return {.is_in_doubt = true};
                range.keep_half(point.is_passed(side));
            }
            if (const unbounded_reading fit = check_fit(solved, cell, range.low);
                fit.is_in_doubt || fit.failure != error::none)
                return fit;
        }
        out[index] = static_cast<typename type::encoding>(range.low);
        return {};
    }

private:
    using boundary = boundary_after<T, Rounding>;

    /// Rounds both ends of the bound, from the leading 63 bits.
    [[nodiscard]] static constexpr encoding_range estimate(const solution& solved, int32 cell) noexcept {
        const long_floats& math = solved.work.math;
        const natural_view digits{solved.work.value_of(cell), math.size};
        const int32 length = bit_length(digits);
        const uint64 bits = leading_bits(digits, length);
        const uint64 doubt = (solved.accuracy < 63 ? bits >> solved.accuracy : 0) + 2;
        // Every type overflows below 2^1100, and a larger exponent would overflow the encoding too.
        const int32 exponent = smaller<int32>(32 * math.exponent_of(digits.digits) + length - 63, 1100);
        constexpr uint64 highest = highest_encoding<T, Rounding>();
        return {smaller(encode<T, Rounding>(bits - doubt, exponent), highest),
                smaller(encode<T, Rounding>(bits + doubt, exponent), highest)};
    }

    [[nodiscard]] static constexpr order side_of(const solution& solved, int32 cell, const boundary& point) noexcept {
        const long_floats& math = solved.work.math;
        const uint64* const value = solved.work.value_of(cell);
        const int32 shift = 32 * math.exponent_of(value) - point.exponent;
        const int32 accuracy = solved.is_certain(cell) ? exactly : solved.accuracy - 1;
        const order side = compare({value, math.size}, shift, {point.digits, 3}, accuracy);
        if (side != order::in_doubt) return side;
        // A chance that is not certain is below 1, however close it comes.
        const bool is_one_or_more = bit_length(natural_view{point.digits, 3}) + point.exponent > 0;
        if (!solved.counts_moves && is_one_or_more) return order::below;
        return solved.is_last ? order::equal : order::in_doubt;
    }

    /// A fixed-point chance saturates, unless it is rounded up. A number of moves never does.
    [[nodiscard]] static constexpr unbounded_reading check_fit(const solution& solved, int32 cell,
                                                               uint64 encoding) noexcept {
        if (type::floating || encoding != type::largest) return {};
        if (!solved.counts_moves && Rounding != rounding::up) return {};
        const boundary point{encoding};
        const order side = side_of(solved, cell, point);
        if (side == order::in_doubt) return {.is_in_doubt = true};
        if (!point.is_passed(side)) return {};
        return {solved.counts_moves ? error::moves_do_not_fit : error::rounding_up_saturates};
    }
};

/// Stores the denominator and the numerators as an exact_reader does. Each has room for the pattern's exact bits.
struct fraction_reader {
    static constexpr int32 significant_bits = exactly;

    exact_reader extremes;

    template <class Out>
    constexpr unbounded_reading read(const solution& solved, int32 cell, Out& out, int32 index) noexcept {
        if (solved.is_infinite(cell)) return {error::infinite_moves};
        if (index == 0) round_into(out[0].number(), solved.work.math, solved.work.denominator());
        if (!solved.is_zero(cell))
            round_into(out[index + 1].number(), solved.work.math, solved.work.numerator_of(cell));
        extremes.take_note(out, index + 1);
        return {};
    }

private:
    /// Rounds to the nearest integer.
    static constexpr void round_into(natural whole, const long_floats& math, const uint64* number) noexcept {
        const natural_view digits{number, math.size};
        const int32 point = -32 * math.exponent_of(number);
        copy_bits(whole, digits, point);
        multiply_add(whole, 1, static_cast<uint32>(bits_at(digits, point - 1) & 1));
    }
};

} // namespace knightwalk::detail
