// The ways to take values from a finished elimination. A reader has `wants`, its needs, and
// read(solved, cell, out, index), which takes that cell's value as the index-th.
#pragma once

#include "../round/claim_reader.hpp"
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
    [[nodiscard]] constexpr natural_view digits_of(int32 cell) const noexcept {
        return {work.value_of(cell), work.math.size};
    }

    /// Where a cell's finite value is against a boundary. Both have been multiplied by one number, which has made
    /// `ours` x 2^shift of the value's digits, and `theirs` of the boundary.
    [[nodiscard]] constexpr order side_of(int32 cell, natural_view ours, int32 shift, natural_view theirs,
                                          bool is_one_or_more) const noexcept {
        const int32 exponent = 32 * work.math.exponent_of(work.value_of(cell)) + shift;
        const order side = compare(ours, exponent, theirs, is_certain(cell) ? exactly : accuracy - 1);
        if (side != order::in_doubt) return side;
        // A chance that is not certain is below 1, however close it comes.
        if (!counts_moves && is_one_or_more) return order::below;
        return is_last ? order::equal : order::in_doubt;
    }
};

struct unbounded_reading {
    error failure = error::none;
    bool is_in_doubt = false;
    int32 products = 12; ///< The reading has cost a compiler no more than so many products.
};

/// Stores encodings.
template <class T, rounding Rounding>
struct unbounded_rounder {
    using type = value_traits<T>;
    static constexpr needs wants{.significant_bits = type::significant_bits};

    template <class Out>
    constexpr unbounded_reading read(const solution& solved, int32 cell, Out& out, int32 index) const noexcept {
        encoding_range range;
        if (solved.is_infinite(cell)) {
            if constexpr (type::floating) {
                range = {type::infinity, type::infinity};
            } else {
                return {error::infinite_moves};
            }
        } else if (!solved.is_zero(cell)) {
            range = estimate(solved, cell);
            // A fixed-point chance saturates, unless it is rounded up. A number of moves never does.
            const bool must_fit = range.high == type::largest && (solved.counts_moves || Rounding == rounding::up);
            const verdict found = search<T, Rounding>(
                range, must_fit, [&](const boundary& point) { return side_of(solved, cell, point); });
            if (found == verdict::in_doubt) return {.is_in_doubt = true};
            if (found == verdict::too_large)
                return {solved.counts_moves ? error::moves_do_not_fit : error::rounding_up_saturates};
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
        const natural_view digits{point.digits, 3};
        const bool is_one_or_more = bit_length(digits) + point.exponent > 0;
        return solved.side_of(cell, solved.digits_of(cell), -point.exponent, digits, is_one_or_more);
    }
};

/// Holds values against a claim's threshold.
template <class Digits>
struct unbounded_claim_reader {
    open_claim<Digits> claim;
    needs wants;

    constexpr unbounded_claim_reader() noexcept = default;
    constexpr explicit unbounded_claim_reader(const open_claim<Digits>& given)
        : claim{given}, wants{needs_of(*given.terms)} {
        // The fewest digits come first. So a claim can be tried on any board whose table is within the limits.
        wants.significant_bits = 0;
    }

    template <class Out>
    constexpr unbounded_reading read(const solution& solved, int32 cell, Out& /*out*/, int32 index) {
        unbounded_reading result;
        if (claim.needs_reading(index)) {
            claim.note(index, claim.terms->judge(side_of(solved, cell, claim.terms->threshold)));
            // Each digit of the threshold takes a pass over the value's digits, which is a part of one product.
            result.products += 2 * claim.terms->threshold.denominator.number().size / solved.work.math.size;
        }
        result.is_in_doubt = claim.ends_in_doubt(index);
        return result;
    }

private:
    [[nodiscard]] static constexpr order side_of(const solution& solved, int32 cell, const ratio<Digits>& threshold) {
        if (solved.is_infinite(cell)) return order::above;
        if (solved.is_zero(cell)) return threshold == 0 ? order::equal : order::below;
        const heap_digits scaled = product_of(heap_digits(solved.digits_of(cell)), threshold.denominator);
        return solved.side_of(cell, scaled.number(), 0, threshold.numerator.number(), threshold >= 1);
    }
};

/// Stores the denominator and the numerators as an exact_reader does. Each has room for the pattern's exact bits.
struct fraction_reader {
    static constexpr needs wants{.exact = true};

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
