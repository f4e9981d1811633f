// The reader that rounds. It accepts an encoding only if every value that the error bound allows rounds to it.
//
// It reads a cell in three stages. `estimate` gives the range of encodings that the bound allows, `clamped` limits that
// range to the maximum, and `decide` narrows it if more than one encoding is left. "The margins" in ../README.md proves
// each stage.
#pragma once

#include "../plan/questions.hpp"
#include "estimate.hpp"
#include "reader.hpp"

namespace knightwalk::detail {

/// What the values measure. No value is above the maximum, which is 1 for a probability and the moves so far for a
/// number of moves.
enum class quantity : uint8_t { chance, moves };

template <class T, rounding Rounding, quantity Of = quantity::chance>
class rounder {
    using type = value_traits<T>;
    static constexpr bool down = Rounding == rounding::down;
    static constexpr bool up = Rounding == rounding::up;
    static constexpr bool counts_moves = Of == quantity::moves;

    /// Whether a value that seems to round to the type's largest must be proved not to round past it.
    static constexpr bool must_fit = must_not_saturate(counts_moves, Rounding) && (counts_moves || type::saturates);

public:
    using encoding = typename type::encoding;

    /// Rescales go in the direction of the rounding, so a value that is exactly representable is seldom undecided.
    static constexpr needs wants{.significant_bits = type::significant_bits,
                                 .min_exponent = type::min_exponent,
                                 .rescales = down ? rescale_direction::down : rescale_direction::up,
                                 .must_detect_zero = up,
                                 .must_detect_maximum = down && (counts_moves || !type::saturates)};
    static constexpr error too_large = counts_moves ? error::moves_do_not_fit : error::rounding_up_saturates;

    lib::conditional_t<wants.must_detect_maximum, shortfall_lane, no_shortfall_lane> shortfall{};

    template <class Total, class Words, class Out>
    constexpr void begin(const count_state<Total>& counts, Words& words, Out& /*out*/) noexcept {
        relative_ = counts.bound.relative();
        uncertain_bits_ = counts.bound.uncertain_bits(counts.unit());
        if (counts.has_denominator()) reciprocal_ = reciprocal_of(counts.denominator(words), counts.denominator_length);
        if constexpr (counts_moves) {
            // The shift gives the number as many bits as encode needs.
            const uint64 moves = static_cast<uint64>(counts.moves) << 32;
            maximum_ = smaller(encode<T, Rounding>(moves, -32), type::largest);
        }
    }

    template <class Total, class Words, class Out>
    constexpr reading read(const count_state<Total>& counts, Words& words, int32 cell, Out& out, int32 index) noexcept {
        const count_head count = counts.head_of(words, cell);
        // error_bound::accuracy is inlined by hand here, which takes 10% off the time to compile a series.
        const int32 accuracy = count.length - uncertain_bits_ > relative_ ? count.length - uncertain_bits_ : relative_;
        encoding_range range = estimate<T, Rounding>(counts, count, accuracy, reciprocal_);
        if (range.high > (counts_moves ? maximum_ : type::one)) range = clamped(range);
        reading result;
        if (range.low != range.high || (must_fit && range.high == type::largest))
            result = decide(counts, words, cell, accuracy, range);
        out[index] = static_cast<typename type::encoding>(range.low);
        return result;
    }

    template <class Out>
    static constexpr reading read_known(bool is_one, Out& out, int32 index) noexcept {
        out[index] = static_cast<typename type::encoding>(is_one ? type::one : 0);
        return {is_one && must_fit && type::saturates ? verdict::too_large : verdict::decided};
    }

private:
    // The same for every cell after a move, so begin() computes them once.
    int32 relative_ = 0;
    int32 uncertain_bits_ = 0;
    uint64 reciprocal_ = 0; // 0 if there is no denominator.
    uint64 maximum_ = 0;    // For a number of moves, the encoding of the moves so far.

    [[nodiscard]] constexpr uint64 maximum() const noexcept { return counts_moves ? maximum_ : type::one; }

    /// No value is above the maximum, although the end of its error interval may be.
    [[nodiscard]] constexpr encoding_range clamped(const encoding_range& range) const noexcept {
        return {smaller(range.low, maximum()), maximum()};
    }

    /// Narrows a range that the estimate left undecided, by comparing the whole count with the boundaries in the range.
    template <class Total>
    [[gnu::noinline]] constexpr reading decide(const count_state<Total>& counts, limb* words, int32 cell,
                                               int32 accuracy, encoding_range& range) const noexcept {
        const order against_maximum = shortfall.compare(counts, words, cell);
        const natural count = counts.copy(words, cell);
        int32 passes = 1;
        const auto side_of = [&](const boundary_after<T, Rounding>& point) {
            const bool is_maximum =
                against_maximum != order::undecided && point.equals(counts_moves ? counts.moves : 1);
            const tie_facts known{.against_maximum = is_maximum ? against_maximum : order::undecided,
                                  .is_one_move = counts_moves && point.equals(1),
                                  .accuracy = accuracy};
            // Inlining this saves a Cortex-M0 100 bytes.
            return side_of_point(known, [&]() __attribute__((always_inline)) {
                ++passes;
                return against(counts, words, count, point, accuracy);
            });
        };
        const verdict outcome = search<T, Rounding>(range, must_fit && range.high == type::largest, side_of);
        return {outcome, passes};
    }

    /// Compares count / denominator with a point exactly, by comparing the count with denominator x point.
    template <class Total>
    [[nodiscard]] static constexpr order against(const count_state<Total>& counts, [[maybe_unused]] limb* words,
                                                 natural count, const boundary_after<T, Rounding>& point,
                                                 int32 accuracy) noexcept {
        natural_view scaled{point.digits, 3};
        if constexpr (!Total::is_power_of_two) {
            const natural product{count.digits + count.size, count.size + 3};
            multiply(product, scaled, counts.denominator(words));
            scaled = product;
        }
        return compare(count, counts.exponent - point.exponent, scaled, accuracy);
    }
};

/// The rounder for the question that a board or terrain type carries.
template <class Board, class T, rounding Rounding>
using rounder_for = rounder<T, Rounding, question_of<Board>.counts_moves ? quantity::moves : quantity::chance>;

} // namespace knightwalk::detail
