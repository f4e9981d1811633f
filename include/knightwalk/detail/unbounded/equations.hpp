// The equations that the values satisfy in the end. They are the engine's transitions, kept in one array.
//
// A cell of ground has the equation
//
//     x = (gain + sum over its neighbours of weight * their x) / (exit + sum of those weights)
//
// Its exit is the weight of its leaps that end the walk. For a chance, its gain is the part of that which the question
// counts. For a number of moves, the gain is the total weight. A leap that stays put is on neither side.
#pragma once

#include "../plan/transitions.hpp"

namespace knightwalk::detail {

/// This stands for a cell, or for an index in a list, where there is none.
inline constexpr int32 no_index = -1;

struct equations {
    int32 cells = 0;     ///< These are the board's.
    int32 all_cells = 0; ///< These have the extra ones too.
    int32 slot_count = 0;
    uint32 total_weight = 0;
    bool counts_moves = false;
    /// Each cell's initial value, whether each is ground, the sources slot by slot, and the weights. They start as 0.
    const uint32* numbers = nullptr;

    template <terrain Land>
    [[nodiscard]] static constexpr equations of(const Land& land, const plan& job) noexcept {
        return {job.folded.cells, job.facts.cells, land.slot_count, land.total_weight, question_of<Land>.counts_moves};
    }

    /// The size of the job, as the limits measure it.
    [[nodiscard]] constexpr int64 size() const noexcept { return int64{cells} * (slot_count + 4); }

    /// A chance's numerator is no more than its denominator. That of a number of moves, on so many cells, is at most
    /// cells x total weight times as much.
    [[nodiscard]] constexpr int32 extra_numerator_bits(int32 on_cells) const noexcept {
        return counts_moves ? bit_length(static_cast<uint64>(on_cells) * total_weight) : 0;
    }

    /// The array has so many parts with a number for each cell, and then the weights.
    [[nodiscard]] constexpr int32 parts() const noexcept { return 2 + slot_count; }
    [[nodiscard]] constexpr int32 number_count() const noexcept { return parts() * all_cells + slot_count; }

    /// `array` is the one that `numbers` points to.
    template <terrain Land>
    constexpr void write_part(uint32* array, const Land& land, const plan& job, int32 part) const noexcept {
        uint32* out = array + part * all_cells;
        if (part == 0) {
            write_initial_values<direction::backwards>(land, job, out);
        } else if (part == 1) {
            write_by_kind(land, job, {.ground = 1}, out);
        } else {
            write_sources<direction::backwards>(land, job, part - 2, out);
            array[parts() * all_cells + part - 2] = weights_of<direction::backwards>(land)(part - 2);
        }
    }

    [[nodiscard]] constexpr bool starts_as_one(int32 cell) const noexcept {
        return (numbers[cell] & starts_at_one) != 0;
    }
    [[nodiscard]] constexpr bool is_ground(int32 cell) const noexcept { return numbers[all_cells + cell] != 0; }
    [[nodiscard]] constexpr uint32 weight(int32 slot) const noexcept { return numbers[parts() * all_cells + slot]; }

    /// Where a cell of ground goes in this slot. That is nowhere if it stays put, or does not use the slot.
    [[nodiscard]] constexpr int32 target(int32 cell, int32 slot) const noexcept {
        const auto source = static_cast<int32>(numbers[(2 + slot) * all_cells + cell]);
        return source == cell || source == cells + zero_cell ? no_index : source;
    }
};

} // namespace knightwalk::detail
