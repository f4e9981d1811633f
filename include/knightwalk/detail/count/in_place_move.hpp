// The move of move.hpp, with no spare lanes and no stored rows. It is the only part of count/ that reads a terrain.
//
// It computes each source from the terrain, on a board that is not folded. A board row's old counts are still needed by
// the later rows whose leaps reach back to it. So new rows wait in a ring buffer, and are written back once no leap can
// reach them.
//
// It moves a lane of limbs, or the short counts of a bound, which are in short_counts.hpp.
#pragma once

#include "../plan/initial_values.hpp"
#include "../plan/landing.hpp"
#include "leap_table.hpp"
#include "weighted_sum.hpp"

namespace knightwalk::detail {

/// The number of counts in the ring buffer for one leap: the current row, and the rows that the leap reaches back over.
/// Across a wrapping edge it may reach back to the first row.
[[nodiscard]] constexpr int32 ring_for(const window& view, edge edges, direction flow, const leap& one_leap) noexcept {
    if (edges == edge::wrap) return view.rows * view.columns;
    if (!can_land(view, one_leap)) return view.columns;
    const int32 rows_back = flow == direction::backwards ? -one_leap.rows : one_leap.rows;
    return (larger<int32>(rows_back, 0) + 1) * view.columns;
}

template <terrain Land>
[[nodiscard]] constexpr int32 ring_length(const Land& land, const window& view, direction flow) noexcept {
    int32 length = 0;
    for (int32 index = 0; index != land.leap_count; ++index) {
        const kind_leap one_leap = land.leap_at(index);
        length = larger(length, ring_for(view, land.edges, flow, {one_leap.rows, one_leap.columns}));
    }
    return length;
}

/// The folding of a board that has no symmetry, with its members as constants.
struct no_folding {
    static constexpr bool flips_rows = false;
    static constexpr bool flips_columns = false;
    static constexpr bool transposes = false;
    static constexpr symmetry_set others = 0;
    static constexpr int32 slant = 0;
    static constexpr int32 taper = 0;

    int32 rows;
    int32 columns;
    int32 cells;
    int32 row_length;

    constexpr explicit no_folding(const folding& folded) noexcept
        : rows{folded.rows}, columns{folded.columns}, cells{folded.cells}, row_length{folded.columns} {}
};

/// One lane of the counts, as an array of cells.
struct lane_view {
    limb* first;
    int32 stride;

    [[gnu::always_inline]] constexpr limb& operator[](int32 cell) const noexcept {
        // A small core stores no pairs, so it needs no multiplication here.
        return first[wide_cpu ? cell * stride : cell];
    }
};

/// A *form* tells the move how to add and store counts. This is the form for limbs, which keep the whole of each sum.
struct whole_sums {
    using count = limb;
    using lane = lane_view;
    using pointer = limb*; ///< Points into the ring buffer.
    using sum = weighted_sum;

    [[nodiscard, gnu::always_inline]] static constexpr lane from(lane x, int32 cell) noexcept {
        return {&x[cell], x.stride};
    }
    [[nodiscard, gnu::always_inline]] static constexpr limb kept(limb total) noexcept { return total; }
};

template <terrain Land, direction Flow, class Form = whole_sums>
struct in_place_mover {
    using count = typename Form::count;
    using lane = typename Form::lane;
    using pointer = typename Form::pointer;
    using sum_type = typename Form::sum;

    const Land& land;
    const plan& job;
    pointer ring;
    int32 length; ///< The length of the ring buffer.
    leap_table table;
    Form form{};

    /// Makes one move.
    constexpr void operator()(const lane x) const noexcept {
        const int32 cells = job.folded.cells;
        const int32 columns = job.folded.columns;
        // The ring has the new counts of the rows just before the current one, which replaces the oldest.
        pointer oldest = ring;
        for (int32 row = 0; row * columns != cells + length; ++row) {
            const int32 behind = row * columns - length;
            if (behind >= 0) store_row(oldest, Form::from(x, behind));
            if (row < job.folded.rows) move_row(x, row, oldest);
            oldest = oldest + columns == ring + length ? ring : oldest + columns;
        }
        move_extra_cells(x);
        set_blocked_cells(land, job, count{x[cells + lost_cell]}, x);
    }

private:
    static constexpr bool counts_moves = question_of<Land>.counts_moves;

    /// This and the loop below are not inlined, so that each has all of a small core's few registers.
    [[gnu::noinline]] constexpr void store_row(pointer from, lane to) const noexcept {
        // Use a local copy, since the optimiser must assume that a store could change a member.
        const Form own = form;
        const pointer end = from + job.folded.columns;
        // A row is never empty. With the test first, GCC emits two more instructions for each square.
        do {
            to[0] = own.kept(*from);
            to = Form::from(to, 1);
            ++from;
        } while (from != end);
    }

    constexpr void move_row(lane x, int32 row, pointer out) const noexcept {
        const bool can_be_quick = Flow == direction::backwards && sum_type::is_quick_for(job.facts.inflow);
        const index_range inner = can_be_quick ? table.inner_columns(row) : index_range{};
        const int32 first_cell = row * job.folded.columns;
        for (int32 column = 0; column != job.folded.columns;) {
            if (column == inner.first && column < inner.end) {
                move_inner(x, first_cell + column, out + column, out + inner.end);
                column = inner.end;
            } else {
                out[column] = any_count(x, first_cell + column, {row, column});
                ++column;
            }
        }
    }

    /// Hides an index from the optimiser. GCC would otherwise spend a register on tracking its address in the loop
    /// below, which then takes 15% longer on a Cortex-M4.
    [[nodiscard]] static constexpr int32 unrelated(int32 index) noexcept {
        if (!__builtin_is_constant_evaluated()) hide_from_optimiser(index);
        return index;
    }

    /// This loop is nearly all of the work. There is at least one cell.
    [[gnu::noinline, gnu::flatten]] constexpr void move_inner(const lane x, int32 cell, pointer out,
                                                              pointer end) const noexcept {
        do {
            const uint32 kind = land.kind_at(cell);
            sum_type sum = sum_type::quick();
            if constexpr (counts_moves) add_move(sum, x, kind);
            if (kind >= ground_kind) {
                add_inner_leaps(sum, x, cell, kind);
            } else {
                sum.add(x[unrelated(cell)], land.total_weight);
            }
            *out = sum.total();
            ++out;
            ++cell;
        } while (out != end);
    }

    /// A hazard has the same count as the lost cell, so only a wall needs a test. Ground has at least one leap.
    constexpr void add_inner_leaps(sum_type& sum, lane x, int32 cell, uint32 kind) const noexcept {
        const index_range own = table.indexes_of(kind);
        const uint64* leap_word = table.leap_words() + own.first;
        const uint64* const after_last = table.leap_words() + own.end;
        do {
            int32 source = cell + leap_table::offset_in(leap_word);
            if (land.kind_at(source) == wall_kind) source = cell;
            const uint32 weight = leap_table::weight_in(leap_word);
            sum.add(x[source], weight);
            ++leap_word;
        } while (leap_word != after_last);
    }

    [[nodiscard, gnu::flatten]] constexpr count any_count(lane x, int32 cell, square at) const noexcept {
        const uint32 kind = land.kind_at(cell);
        sum_type sum{job.facts.inflow};
        if constexpr (counts_moves) add_move(sum, x, kind);
        if (kind >= ground_kind) {
            add_own_leaps(sum, x, cell, kind, at);
        } else {
            sum.add(x[cell], land.total_weight); // A cell that ends the walk keeps its value.
        }
        if (Flow == direction::forwards && kind >= goal_kind) add_arrivals(sum, x, at);
        return sum.total();
    }

    /// Each extra cell keeps its value. Where moves are counted, the lost cell also falls below the maximum.
    constexpr void move_extra_cells(lane x) const noexcept {
        const int32 first = job.folded.cells;
        if constexpr (counts_moves) x[first + lost_cell] += x[first + zero_below_maximum_cell];
        for (int32 cell = first; cell != job.facts.cells; ++cell) x[cell] = form.kept(x[cell] * land.total_weight);
    }

    /// Where moves are counted, adds one move on ground and none elsewhere.
    constexpr void add_move(sum_type& sum, lane x, uint32 kind) const noexcept {
        sum.add(x[job.folded.cells + (kind >= ground_kind ? one_cell : zero_below_maximum_cell)], land.total_weight);
    }

    /// A ground cell reads the cells where its leaps land. Forwards, only the leaps that stay in place count.
    constexpr void add_own_leaps(sum_type& sum, lane x, int32 cell, uint32 kind, square at) const noexcept {
        const no_folding plain{job.folded};
        const index_range own = table.indexes_of(kind);
        for (int32 index = own.first; index != own.end; ++index) {
            const kind_leap one_leap = land.leap_at(index);
            const uint32 source =
                landing_cell<no_folding>(land, plain, static_cast<uint32>(at.row) + static_cast<uint32>(one_leap.rows),
                                         static_cast<uint32>(at.column) + static_cast<uint32>(one_leap.columns));
            if (source == stays_put || Flow == direction::backwards)
                sum.add(x[source == stays_put ? cell : static_cast<int32>(source)], one_leap.weight);
        }
    }

    constexpr void add_arrivals(sum_type& sum, lane x, square at) const noexcept {
        const no_folding plain{job.folded};
        for (int32 index = 0; index != land.leap_count; ++index) {
            const kind_leap back = reversed(land, land.leap_at(index));
            const origin from =
                origin_at<no_folding>(land, plain, static_cast<uint32>(at.row) + static_cast<uint32>(back.rows),
                                      static_cast<uint32>(at.column) + static_cast<uint32>(back.columns));
            if (from.kind == back.kind) sum.add(x[static_cast<int32>(from.cell)], back.weight);
        }
    }
};

} // namespace knightwalk::detail
