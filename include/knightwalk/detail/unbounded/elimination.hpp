// Solves the equations with no subtraction, by the method of Grassmann, Taksar and Heyman (1985). No digits cancel, and
// the time does not depend on how slowly the walk converges.
//
// The rows are built one cell at a time. A weight that leads to an earlier cell is replaced by that weight times the
// earlier cell's row. Weight that leads back to the cell itself is dropped, and the rest is divided by its sum. Back
// substitution then finds the values in the opposite order.
//
// A cell is *marked* if the walk can go from it to a bad end: an end that a probability does not count or, for a number
// of moves, no end at all. So an unmarked probability is exactly 1, and a marked number of moves is infinite.
#pragma once

#include "floats.hpp"
#include "pattern.hpp"
#include "reachable_set.hpp"

namespace knightwalk::detail {

/// The state that an elimination keeps between work units, apart from its words.
struct elimination_progress {
    int32 rows_begun = 0;
    int32 rows_made = 0;
    int32 next_use = no_index; ///< The next entry that leads from an earlier row to the current cell.
    int32 values_found = 0;
};

/// The notes that an elimination keeps for each cell: its mark, and the two arrays of a reachable_bits_search.
inline constexpr int32 notes_for_a_cell = 3;

template <float_type Floats>
class elimination {
public:
    using word = typename Floats::word;

    [[nodiscard]] static constexpr int64 words_for(const pattern_size& size, int32 bits) noexcept {
        const int64 numbers = int64{spare_numbers} + size.cells + end_entries + size.entries;
        return Floats::scratch_words(bits) + numbers * Floats::number_words(bits);
    }

    /// The words and the notes start as 0.
    constexpr elimination(const equations& given, const row_record* rows, const row_entry* entries,
                          int32 precision_bits, word* words, int32* notes) noexcept
        : math{precision_bits, words}, bits{precision_bits}, given_{given}, rows_{rows}, entries_{entries},
          marks_{notes}, sum_{words + Floats::scratch_words(bits)}, spare_{sum_ + math.stride},
          denominator_{spare_ + math.stride}, by_cell_{denominator_ + math.stride},
          by_entry_{by_cell_ + (given.cells + end_entries) * math.stride} {}

    Floats math;
    int32 bits;

    [[nodiscard]] constexpr bool is_done(const elimination_progress& now) const noexcept {
        return now.values_found == given_.cells;
    }

    /// Does one work unit, and returns its cost as a number of products.
    constexpr int32 do_work_unit(elimination_progress& now) const noexcept {
        if (now.rows_made == given_.cells) {
            if (now.values_found == 0) set(number_of(given_.cells + gain_entry), 1);
            ++now.values_found;
            return find_value(rows_[given_.cells - now.values_found].eliminated_in_this_turn);
        }
        const int32 cell = rows_[now.rows_made].eliminated_in_this_turn;
        if (now.rows_begun == now.rows_made) {
            if (now.rows_begun == 0) set(denominator_, 1);
            ++now.rows_begun;
            now.next_use = rows_[cell].first_use;
            return begin_row(cell);
        }
        if (now.next_use != no_index) {
            const row_entry& use = entries_[now.next_use];
            now.next_use = use.next_use;
            return add_earlier_row(cell, use.owner);
        }
        ++now.rows_made;
        return finish_row(cell);
    }

    // The results, which are valid once the elimination is done.
    [[nodiscard]] constexpr const word* value_of(int32 cell) const noexcept { return number_of(cell); }
    [[nodiscard]] constexpr bool is_marked(int32 cell) const noexcept { return marks_[cell] != 0; }
    [[nodiscard]] constexpr reachable_bits_search reachable_sets() const noexcept {
        return {given_, marks_ + given_.cells, marks_ + 2 * given_.cells};
    }
    /// The product of the rows' sums. Apart from truncation errors it is an integer, and so is its product with each
    /// value.
    [[nodiscard]] constexpr const word* denominator() const noexcept { return denominator_; }
    [[nodiscard]] constexpr const word* numerator_of(int32 cell) const noexcept {
        math.set_zero(spare_);
        math.add_product(spare_, number_of(cell), denominator_);
        return spare_;
    }

private:
    static constexpr int32 spare_numbers = 3;
    /// The cost, in products, of a reciprocal and the other work that finishes a row.
    static constexpr int32 reciprocal_products = 16;

    equations given_;
    const row_record* rows_;
    const row_entry* entries_;
    int32* marks_;
    word* sum_;
    word* spare_;
    word* denominator_;
    word* by_cell_;  // The weights of the current row, and otherwise 0. During back substitution, the values.
    word* by_entry_; // The weights of the finished rows.

    [[nodiscard]] constexpr word* number_of(int32 cell) const noexcept { return by_cell_ + cell * math.stride; }
    [[nodiscard]] constexpr word* weight_at(int32 entry) const noexcept { return by_entry_ + entry * math.stride; }

    constexpr void set(word* number, uint32 value) const noexcept {
        math.set_zero(number);
        math.add_integer(number, value);
    }

    /// Adds a weight that ends the walk with the initial value of `at`.
    constexpr void add_end(int32 cell, int32 at, uint32 weight) const noexcept {
        math.add_integer(number_of(given_.cells + exit_entry), weight);
        if (given_.counts_moves) return;
        if (given_.starts_as_one(at)) {
            math.add_integer(number_of(given_.cells + gain_entry), weight);
        } else {
            marks_[cell] = 1;
        }
    }

    [[nodiscard]] constexpr int32 begin_row(int32 cell) const noexcept {
        if (!given_.is_ground(cell)) return 1;
        if (given_.counts_moves) set(number_of(given_.cells + gain_entry), given_.total_weight);
        const index_range terms = given_.terms_of(cell);
        for (int32 term = terms.first; term != terms.end; ++term) {
            const int32 target = given_.target(term);
            if (given_.is_ground(target)) {
                math.add_integer(number_of(target), given_.weight(term));
            } else {
                add_end(cell, target, given_.weight(term));
            }
        }
        return 1 + 2 * (terms.end - terms.first);
    }

    [[nodiscard]] constexpr int32 add_earlier_row(int32 cell, int32 earlier) const noexcept {
        word* const factor = number_of(earlier);
        if (math.is_zero(factor)) return 1;
        const row_record row = rows_[earlier];
        // This loop is nearly all of the work, so it uses local copies of the members.
        const Floats with = math;
        word* const weights = by_cell_;
        const word* earlier_weight = weight_at(row.first);
        for (const row_entry *entry = entries_ + row.first, *end = entries_ + row.end; entry != end; ++entry) {
            with.add_product(weights + entry->cell * with.stride, factor, earlier_weight);
            earlier_weight += with.stride;
        }
        math.set_zero(factor);
        marks_[cell] |= marks_[earlier];
        return 1 + row.end - row.first;
    }

    [[nodiscard]] constexpr int32 finish_row(int32 cell) const noexcept {
        const row_record row = rows_[cell];
        math.set_zero(number_of(cell));
        math.set_zero(sum_);
        for (int32 entry = row.first + exit_entry; entry != row.end; ++entry)
            math.add(sum_, number_of(entries_[entry].cell));
        if (math.is_zero(sum_)) {
            // The walk never leaves this cell, or the closed part of the board whose last cell this is. So it keeps its
            // initial value.
            add_end(cell, cell, 1);
            set(sum_, 1);
            if (given_.counts_moves && given_.is_ground(cell)) marks_[cell] = 1;
        }
        math.set_reciprocal(spare_, sum_);
        for (int32 entry = row.first; entry != row.end; ++entry) {
            word* const weight = number_of(entries_[entry].cell);
            math.add_product(weight_at(entry), weight, spare_);
            math.set_zero(weight);
        }
        math.set_zero(spare_);
        math.add_product(spare_, denominator_, sum_);
        math.set_zero(denominator_);
        math.add(denominator_, spare_);
        return reciprocal_products + 2 * (row.end - row.first);
    }

    /// The gain leads to a cell whose value is 1, and the exit to one whose value is 0.
    [[nodiscard]] constexpr int32 find_value(int32 cell) const noexcept {
        const row_record row = rows_[cell];
        for (int32 entry = row.first; entry != row.end; ++entry) {
            const int32 later = entries_[entry].cell;
            math.add_product(number_of(cell), weight_at(entry), number_of(later));
            if (later < given_.cells && !math.is_zero(weight_at(entry))) marks_[cell] |= marks_[later];
        }
        if (!given_.counts_moves && !is_marked(cell)) set(number_of(cell), 1);
        return 2 + 2 * (row.end - row.first);
    }
};

} // namespace knightwalk::detail
