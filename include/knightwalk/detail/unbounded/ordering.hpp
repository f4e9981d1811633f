// Chooses the elimination order by minimum degree: the next cell is always one with the fewest neighbours left. On a
// floor plan that takes an eighth of the work of going row by row.
//
// Two cells are neighbours if a leap joins them in either direction, and eliminating a cell makes all its neighbours
// neighbours of each other. Those new pairs are not stored. A link to an eliminated cell represents all the cells in
// its row. Once one of those is eliminated too, its row *absorbs* the first, and the link represents the cells in that
// row.
#pragma once

#include "cell_queue.hpp"
#include "pattern.hpp"

namespace knightwalk::detail {

struct cell_link {
    int32 cell;
    int32 next;
};

/// One record for each cell.
struct link_record {
    int32 first_link = no_index;
    int32 absorbed_by = no_index;
    int32 seen_in_search = 0;
};

/// An upper bound on a product of integers, which is only slightly too large.
struct product_bound {
    uint64 leading = 1;
    int32 shift = 0;

    constexpr void multiply_by(uint32 factor) noexcept {
        leading *= factor;
        const int32 excess = bit_length(leading) - 32;
        if (excess <= 0) return;
        leading = (leading >> excess) + 1;
        shift += excess;
    }
};

/// The state that an ordering keeps between work units, apart from its arrays.
struct ordering_progress {
    bool has_initial_values = false;
    int32 rows_written = 0;
    int32 cells_linked = 0;
    int32 links = 0;
    int32 searches = 0;
    int32 least_key = 0;
    product_bound row_sums;
    pattern_size size;      ///< The size so far, for the cells that have been eliminated.
    int64 sure_to_come = 0; ///< A lower bound on the products still to come.
};

/// Upper bounds on the compiler's steps for each part of the work. tests/compile/step_costs.sh checks them.
namespace ordering_steps {
inline constexpr int32 work_unit = 230; ///< For any work unit, including the call.
inline constexpr int32 initial_value = 20;
inline constexpr int32 written_row = 150;
inline constexpr int32 written_term = 100;
inline constexpr int32 linked_term = 40;
inline constexpr int32 empty_key = 2; ///< For each key that the queue skips.
inline constexpr int32 visit = 12;    ///< For each link or entry that a search visits.
inline constexpr int32 absorbed_link = 6;
inline constexpr int32 neighbour = 50; ///< For each cell in a row that is kept.
} // namespace ordering_steps

struct ordering {
    equations given;
    queue_record* waiting;
    link_record* linked;
    cell_link* links; ///< Has room for two links for each term.
    row_record* rows;
    row_entry* entries;
    ordering_progress now;

    [[nodiscard]] constexpr bool is_done() const noexcept { return now.size.cells == given.cells; }

    /// The number of entries that the next work unit needs room for.
    [[nodiscard]] constexpr int32 room_needed() const noexcept { return now.size.entries + end_entries + given.cells; }

    /// Does one work unit, and returns an upper bound on the compiler's steps for it. The first work units write the
    /// equations.
    template <terrain Land>
    constexpr int32 do_work_unit(uint32* numbers, const Land& land, const plan& job) noexcept {
        if (!now.has_initial_values) {
            write_initial_values<direction::backwards>(land, job, numbers);
            now.has_initial_values = true;
            return ordering_steps::work_unit + ordering_steps::initial_value * given.cells;
        }
        if (now.rows_written != given.cells) {
            const index_range cells{now.rows_written, smaller(given.cells, now.rows_written + rows_in_a_unit)};
            equation_writer writer{given, numbers};
            generate_rows<direction::backwards, folding>(land, job.folded, nullptr, cells, writer);
            now.rows_written = cells.end;
            const int32 row_steps = ordering_steps::written_row + ordering_steps::written_term * given.row_length;
            return 3 * ordering_steps::work_unit + rows_in_a_unit * row_steps;
        }
        if (now.cells_linked != given.cells) {
            // The queue gives the last cell first.
            link_cell(given.cells - 1 - now.cells_linked);
            ++now.cells_linked;
            return ordering_steps::work_unit + ordering_steps::linked_term * given.row_length;
        }
        return try_next_cell();
    }

private:
    static constexpr int32 rows_in_a_unit = 24;

    constexpr void add_link(int32 from, int32 to) noexcept {
        links[now.links] = {to, linked[from].first_link};
        linked[from].first_link = now.links;
        ++now.links;
    }

    constexpr void link_cell(int32 cell) noexcept {
        cell_queue{waiting, 0}.put(cell, 0);
        if (!given.is_ground(cell)) return;
        uint32 sum = 0;
        const index_range terms = given.terms_of(cell);
        for (int32 term = terms.first; term != terms.end; ++term) {
            const int32 target = given.target(term);
            sum += given.weight(term);
            if (!given.is_ground(target)) continue;
            add_link(cell, target);
            add_link(target, cell);
        }
        now.row_sums.multiply_by(larger<uint32>(sum, 1));
    }

    /// Recounting every cell's neighbours after each elimination would cost more than the elimination itself. So a
    /// cell's key in the queue is only a lower bound on its number of neighbours. If the key of the first cell is
    /// exact, no other cell has fewer. Otherwise that cell is requeued with its true number.
    constexpr int32 try_next_cell() noexcept {
        cell_queue queue{waiting, now.least_key};
        const int32 cell = queue.take_least();
        const search found = list_neighbours(cell);
        const int32 neighbours = found.end - now.size.entries - end_entries;
        int32 steps = ordering_steps::work_unit + ordering_steps::empty_key * (queue.least_key - now.least_key) +
                      ordering_steps::visit * found.visits;
        if (neighbours > waiting[cell].key) {
            queue.put(cell, neighbours);
        } else {
            eliminate(cell, neighbours, queue);
            steps += ordering_steps::neighbour * neighbours + ordering_steps::absorbed_link * found.visits;
        }
        now.least_key = queue.least_key;
        return steps;
    }

    struct search {
        int32 end;
        int32 visits;
    };

    /// Lists a cell's neighbours as the row that it would have, after the existing rows.
    constexpr search list_neighbours(int32 cell) noexcept {
        ++now.searches;
        const int32 stamp = now.searches;
        link_record* const records = linked;
        row_entry* const list = entries;
        int32 end = now.size.entries + end_entries;
        int32 visits = 0;
        records[cell].seen_in_search = stamp;
        for (int32* place = &records[cell].first_link; *place != no_index;) {
            cell_link& link = links[*place];
            int32 other = link.cell;
            for (++visits; records[other].absorbed_by != no_index; ++visits) other = records[other].absorbed_by;
            if (records[other].seen_in_search == stamp) {
                // This link adds nothing to the earlier ones, now or later.
                *place = link.next;
                continue;
            }
            link.cell = other;
            place = &link.next;
            records[other].seen_in_search = stamp;
            const row_record& row = rows[other];
            if (row.end == 0) {
                list[end].cell = other;
                ++end;
                continue;
            }
            visits += row.end - row.first;
            for (int32 entry = row.first + end_entries, stop = row.end; entry != stop; ++entry) {
                const int32 beyond = list[entry].cell;
                if (records[beyond].seen_in_search == stamp) continue;
                records[beyond].seen_in_search = stamp;
                list[end].cell = beyond;
                ++end;
            }
        }
        return {end, visits};
    }

    /// Keeps the row that has just been listed.
    constexpr void eliminate(int32 cell, int32 neighbours, cell_queue& queue) noexcept {
        for (int32 link = linked[cell].first_link; link != no_index; link = links[link].next) {
            const int32 other = links[link].cell;
            if (rows[other].end != 0) linked[other].absorbed_by = cell;
        }
        const int32 first = now.size.entries;
        const int32 end = first + end_entries + neighbours;
        rows[cell].first = first;
        rows[cell].end = end;
        rows[now.size.cells].eliminated_in_this_turn = cell;
        entries[first + gain_entry].cell = given.cells + gain_entry;
        entries[first + exit_entry].cell = given.cells + exit_entry;
        for (int32 entry = first + end_entries; entry != end; ++entry) {
            const int32 other = entries[entry].cell;
            add_use(entry, cell);
            // The other cell loses this one as a neighbour, and gains all the rest of the row.
            queue.remove(other);
            queue.put(other, larger(waiting[other].key, neighbours) - 1);
        }
        count_row(neighbours);
    }

    constexpr void add_use(int32 entry, int32 owner) const noexcept {
        entries[entry].owner = owner;
        entries[entry].next_use = no_index;
        row_record& used = rows[entries[entry].cell];
        if (used.first_use == no_index) {
            used.first_use = entry;
        } else {
            entries[used.last_use].next_use = entry;
        }
        used.last_use = entry;
    }

    constexpr void count_row(int32 neighbours) noexcept {
        ++now.size.cells;
        now.size.entries += end_entries + neighbours;
        now.size.products += int64{neighbours + 4} * (neighbours + 4);
        // Those cells are now all neighbours of each other. Also, every remaining cell has at least this cell's number
        // of neighbours minus one, and each pair of neighbours appears in one row. Either fact gives a lower bound on
        // the remaining work.
        const int64 least_mean = 4 + (neighbours - 1) / 2;
        now.sure_to_come = larger(int64{neighbours} * neighbours * neighbours / 3,
                                  (given.cells - now.size.cells) * least_mean * least_mean);
        // The denominator is a determinant, which is at most the product of the rows' sums.
        now.size.exact_bits =
            now.row_sums.shift + bit_length(now.row_sums.leading) + given.extra_numerator_bits(given.cells);
    }
};

} // namespace knightwalk::detail
