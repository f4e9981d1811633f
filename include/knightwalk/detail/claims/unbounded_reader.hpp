// The reader that compares the values for unbounded K with a claim's threshold.
#pragma once

#include "../unbounded/reading.hpp"
#include "claim_reader.hpp"

namespace knightwalk::detail {

/// `Value` is a solved_value. It is a template parameter so that a claim does not have to include that solver.
template <class Digits>
struct unbounded_claim_reader {
    open_claim<Digits> claim;
    needs wants;

    constexpr unbounded_claim_reader() noexcept = default;
    constexpr explicit unbounded_claim_reader(const open_claim<Digits>& given)
        : claim{given}, wants{needs_of(*given.terms)} {
        // Start with the lowest precision, so that a claim can be tried on any board whose table is within the limits.
        wants.significant_bits = 0;
    }

    template <class Value, class Out>
    constexpr unbounded_reading read(Value& value, Out& /*out*/, int32 index) {
        unbounded_reading result;
        if (claim.needs_reading(index)) {
            const judgement found = claim.terms->judge(side_of(value, claim.terms->threshold));
            if (found == judgement::fails) claim.failed = index;
            if (found == judgement::open) has_undecided_ = true;
            // Each digit of the threshold takes one pass over the value's digits, which is a fraction of one product.
            result.products += 2 * claim.terms->threshold.denominator.number().size / value.digits_per_float();
        }
        // An undecided cell is reported only at the end, since a later cell may show the claim to be false.
        if (index == claim.cells - 1) {
            result.is_undecided = has_undecided_ && claim.failed < 0;
            has_undecided_ = false;
        }
        return result;
    }

private:
    bool has_undecided_ = false;

    template <class Value>
    [[nodiscard]] static constexpr order side_of(Value& value, const ratio<Digits>& threshold) {
        if (value.is_infinite()) return order::above;
        if (value.is_zero()) return threshold == 0 ? order::equal : order::below;
        const heap_digits scaled = product_of(heap_digits(value.digits().number()), threshold.denominator);
        return value.side_of(scaled.number(), 0, threshold.numerator.number(), threshold == 1);
    }
};

} // namespace knightwalk::detail
