// The ways to take values from a finished elimination. A reader has `wants`, its needs, and read(value, out, index),
// which takes a solved_value as the index-th.
#pragma once

#include "../round/claim_reader.hpp"
#include "../round/exact_reader.hpp"
#include "solved_value.hpp"

namespace knightwalk::detail {

struct unbounded_reading {
    error failure = error::none;
    bool is_undecided = false;
    int32 products = 12; ///< The reading has cost a compiler no more than so many products of long floats.
};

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
            // A fixed-point chance saturates, unless it is rounded up. A number of moves never does.
            const bool must_fit = range.high == type::largest && (value.counts_moves() || Rounding == rounding::up);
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
        const uint64 doubt = (accuracy < 63 ? bits >> accuracy : 0) + 2;
        // Every type overflows below 2^1100, and a larger exponent would overflow the encoding too.
        const int32 exponent = smaller<int32>(scale + length - 63, 1100);
        constexpr uint64 highest = highest_encoding<T, Rounding>();
        return {smaller(encode<T, Rounding>(bits - doubt, exponent), highest),
                smaller(encode<T, Rounding>(bits + doubt, exponent), highest)};
    }

    template <class Floats>
    [[nodiscard]] static constexpr order side_of(solved_value<Floats>& value, const boundary& point) noexcept {
        const natural_view digits{point.digits, 3};
        const bool is_one_or_more = bit_length(digits) + point.exponent > 0;
        return value.side_of(value.digits().number(), -point.exponent, digits, is_one_or_more);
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
        // The fewest bits come first. So a claim can be tried on any board whose table is within the limits.
        wants.significant_bits = 0;
    }

    template <class Floats, class Out>
    constexpr unbounded_reading read(solved_value<Floats>& value, Out& /*out*/, int32 index) {
        unbounded_reading result;
        if (claim.needs_reading(index)) {
            const judgement found = claim.terms->judge(side_of(value, claim.terms->threshold));
            if (found == judgement::fails) claim.failed = index;
            if (found == judgement::open) has_doubt_ = true;
            // Each digit of the threshold takes a pass over the value's digits, which is a part of one product.
            result.products +=
                2 * claim.terms->threshold.denominator.number().size / long_floats::digits_for(value.work.bits);
        }
        // A doubt waits for the last cell, since a later one may show the claim to be false.
        if (index == claim.cells - 1) {
            result.is_undecided = has_doubt_ && claim.failed < 0;
            has_doubt_ = false;
        }
        return result;
    }

private:
    bool has_doubt_ = false;

    template <class Floats>
    [[nodiscard]] static constexpr order side_of(solved_value<Floats>& value, const ratio<Digits>& threshold) {
        if (value.is_infinite()) return order::above;
        if (value.is_zero()) return threshold == 0 ? order::equal : order::below;
        const heap_digits scaled = product_of(heap_digits(value.digits().number()), threshold.denominator);
        return value.side_of(scaled.number(), 0, threshold.numerator.number(), threshold >= 1);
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
