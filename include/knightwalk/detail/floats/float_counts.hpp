// The counts of one attempt in hardware floats.
//
// A row's value after k moves is its exact count over (total weight)^k. The division is left to the end. Each move
// instead scales the counts by a power of two, so that the count for a value of 1 stays between 2^900 and 2^903. No
// value is above 2^31, so nothing overflows.
//
// In those units, the absolute error that forms.hpp adds in a move is below 2^-1698. There are under 2^31 moves, and
// move_facts::error_gain is at most 31, so it totals under 2^-1636. That is less than 2^-500 of any value that does not
// round to 0.
#pragma once

#include "forms.hpp"

namespace knightwalk::detail {

/// The relative error of a value after all the moves, in units of 2^-104. One more unit for each move covers the
/// division and the absolute error. The eighth covers the terms of higher order, given that the total is below 2^-20.
template <class Form>
[[nodiscard]] uint128 error_of_moves(const move_facts& facts) noexcept {
    const uint128 first_order = (Form::error_of_move(facts) + 1) * static_cast<uint32>(facts.moves);
    return first_order + first_order / 8 + 1;
}

template <class Form>
class float_counts {
public:
    /// `layout` is a row_layout that has been measured.
    template <class Layout, class Job>
    float_counts(const Layout& layout, const Job& board)
        : facts_{layout.facts(board)}, rows_{layout.cell_notes(), layout.groups(), facts_, Form::doubles},
          layer_size_{2 * Form::doubles * rows_.pairs()}, layers_(2 * int64{layer_size_}),
          error_{error_of_moves<Form>(facts_)}, reciprocal_{reciprocal_power(facts_.total_weight, facts_.moves)} {
        layout.generate(board, {0, board.job.facts.cells}, rows_);
        for (int32 cell = 0; cell != board.job.facts.cells; ++cell) {
            const uint64 noted = layout.cell_notes()[cell];
            if ((noted & note::without_row) != 0) continue;
            const int32 exponent = (noted & starts_at_one) != 0 ? one_exponent : tiny_exponent;
            layers_.data()[Form::doubles * note::row_in(noted)] = power_of_two(exponent);
        }
    }

    [[nodiscard]] int32 moves_left() const noexcept { return facts_.moves - moves_made_; }

    void move(int32 moves) noexcept {
        const uint64 mask = ~uint64{0} << double_double::weight_bits(facts_);
        for (int32 made = 0; made != moves; ++made) {
            const move_constants constants{powers_of_two(-next_shift()), powers_of_two(tiny_exponent),
                                           bits2{mask, mask}};
            const double* const from = count_of(0);
            ++moves_made_;
            double* const to = layers_.data() + moves_made_ % 2 * layer_size_;
            rows_.for_each_group([&](const pair_group& group) {
                with_unrolled_length(group.length, [&]<int32 Length>() {
                    if (facts_.has_unit_weights) {
                        move_pairs<Form, Length, false>(from, to, group, constants);
                    } else {
                        move_pairs<Form, Length, true>(from, to, group, constants);
                    }
                });
            });
        }
    }

    /// Whether every value is now below 2^exponent.
    [[nodiscard]] bool all_below(int32 exponent) const noexcept {
        // Positive doubles are in the order of their bits. Halving the limit allows for the error.
        const auto limit = __builtin_bit_cast(uint64, power_of_two(one_exponent + exponent - 1));
        for (int32 row = 0; row != facts_.cells; ++row) {
            if (__builtin_bit_cast(uint64, *count_of(row)) >= limit) return false;
        }
        return true;
    }

    /// A row's value, once all the moves have been made.
    [[nodiscard]] enclosure value_of(int32 row) const noexcept {
        wide_float count = Form::exact_value(count_of(row));
        count.exponent += total_shift_ - one_exponent;
        const bool divides_exactly = (facts_.total_weight & (facts_.total_weight - 1)) == 0;
        const wide_float value = divides_exactly
                                     ? wide_float{count.mantissa, count.exponent + reciprocal_.exponent + 127}
                                     : product_of(count, reciprocal_);
        // An exact count is an integer, and dividing by a power of two keeps its bits.
        const int64 grain = divides_exactly ? -count.exponent : 0;
        return {value.mantissa, ((value.mantissa >> 104) + 1) * error_, value.exponent, grain};
    }

private:
    static constexpr int32 one_exponent = 900;

    move_facts facts_;
    paired_rows rows_;
    int32 layer_size_;
    buffer<double> layers_; // The counts after an even number of moves, and after an odd number.
    uint128 error_;
    wide_float reciprocal_;
    int32 moves_made_ = 0;
    int64 total_shift_ = 0;
    uint64 leading_bits_of_one_ = uint64{1} << 31;

    [[nodiscard]] const double* count_of(int32 row) const noexcept {
        return layers_.data() + moves_made_ % 2 * layer_size_ + Form::doubles * row;
    }

    /// How many bits the count for 1 gains in the next move.
    [[nodiscard]] int32 next_shift() noexcept {
        const uint64 grown = leading_bits_of_one_ * facts_.total_weight;
        const int32 shift = 32 - __builtin_clzll(grown);
        leading_bits_of_one_ = grown >> shift;
        total_shift_ += shift;
        return shift;
    }
};

} // namespace knightwalk::detail
