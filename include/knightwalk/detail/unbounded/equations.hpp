// The equations that the limiting values satisfy. They are the board's sparse rows, kept in one array.
//
// A cell of ground has the equation
//
//     x = (gain + sum over its neighbours of weight * their x) / (exit + sum of those weights)
//
// Its exit is the weight of its leaps that end the walk. For a probability, its gain is the part of the exit that the
// question counts. For a number of moves, the gain is the total weight. A leap that stays in place appears on neither
// side.
#pragma once

#include "../rows/terms.hpp"

namespace knightwalk::detail {

/// A null cell or list index.
inline constexpr int32 no_index = -1;

/// A term that stays put is left out of its row.
struct equations {
    int32 cells = 0;     ///< The board's cells.
    int32 all_cells = 0; ///< The board's cells and the extra ones.
    int32 row_length = 0;
    int64 most_terms = 0;
    uint32 total_weight = 0;
    bool counts_moves = false;
    /// Each cell's initial value, where each row starts, and then a target and a weight for each term.
    const uint32* numbers = nullptr;

    template <terrain Land>
    [[nodiscard]] static constexpr equations of(const Land& land, const plan& job) noexcept {
        constexpr bool counts_moves = question_of<Land>.counts_moves;
        return {job.folded.cells,     job.facts.cells,   land.most_leaps,
                own_leaps(land, job), land.total_weight, counts_moves};
    }

    /// The size of the job, as the limits measure it.
    [[nodiscard]] constexpr int64 size() const noexcept { return most_terms + int64{4} * cells; }

    /// A probability's numerator is at most its denominator. For a number of moves on this many cells, the numerator is
    /// at most cells x total weight times the denominator.
    [[nodiscard]] constexpr int32 extra_numerator_bits(int32 on_cells) const noexcept {
        return counts_moves ? bit_length(static_cast<uint64>(on_cells) * total_weight) : 0;
    }

    [[nodiscard]] constexpr int32 first_term() const noexcept { return all_cells + cells + 1; }
    [[nodiscard]] constexpr int64 number_count() const noexcept { return first_term() + 2 * most_terms; }

    [[nodiscard]] constexpr bool starts_as_one(int32 cell) const noexcept {
        return (numbers[cell] & starts_at_one) != 0;
    }
    [[nodiscard]] constexpr bool is_ground(int32 cell) const noexcept {
        return cell < cells && (numbers[cell] & keeps_initial_value) == 0;
    }

    [[nodiscard]] constexpr index_range terms_of(int32 cell) const noexcept {
        return {static_cast<int32>(numbers[all_cells + cell]), static_cast<int32>(numbers[all_cells + cell + 1])};
    }
    [[nodiscard]] constexpr int32 target(int32 term) const noexcept {
        return static_cast<int32>(numbers[all_cells + cells + 1 + 2 * term]);
    }
    [[nodiscard]] constexpr uint32 weight(int32 term) const noexcept {
        return numbers[all_cells + cells + 2 + 2 * term];
    }
};

/// A row_sink that writes the numbers of the equations. The numbers start as 0, and the initial values are written
/// first.
struct equation_writer {
    const equations& given;
    uint32* numbers;
    uint32 own_cell = 0;
    uint32 count = 0;

    constexpr bool begin_row(int32 cell) noexcept {
        own_cell = static_cast<uint32>(cell);
        count = numbers[given.all_cells + cell];
        end_row(cell);
        return given.is_ground(cell);
    }

    /// The term that counts moves is left out too, since the gain stands for it.
    constexpr void add(uint32 source, uint32 weight) noexcept {
        if (source == own_cell || static_cast<int32>(source) == given.cells + one_cell) return;
        uint32* const term = numbers + given.first_term() + 2 * count;
        term[0] = source;
        term[1] = weight;
        ++count;
    }

    constexpr void end_row(int32 cell) const noexcept { numbers[given.all_cells + cell + 1] = count; }
};

} // namespace knightwalk::detail
