// The transition matrix of a board, one sparse row at a time. A row belongs to a cell, and each of its terms is a
// source cell and a weight. One move computes
//
//     x'[cell] = sum over the row's terms of weight * x[source] / total weight
//
// Backwards, the terms are the cell's own leaps, and each source is where the leap lands. Forwards, for a distribution,
// the matrix is transposed: the terms are the leaps that arrive. A count of moves has one more term, which adds 1.
//
// A walk's rows all have one term for each leap, in the order of the leaps, so their weights need not be stored. In a
// map's row, all the leaps that leave the walker where it is are merged into one term.
#pragma once

#include "../plan/initial_values.hpp"
#include "arrivals.hpp"

namespace knightwalk::detail {

/// Receives rows, one at a time.
template <class Sink>
concept row_sink = requires(Sink sink, int32 cell, uint32 source, uint32 weight) {
    // Returns whether the row is wanted. That must be false for a cell of a map that keeps its initial value.
    bool{sink.begin_row(cell)};
    sink.add(source, weight);
    sink.end_row(cell);
};

/// The square that a row is generated from. Its coordinates are unsigned, as landing.hpp needs them.
struct row_square {
    uint32 cell;
    uint32 row;
    uint32 column;
};

template <direction Flow, class Folding, terrain Land, row_sink Sink>
constexpr void add_walk_terms(const Land& land, folding_argument<Folding> folded, uint32 row, uint32 column,
                              Sink& sink) noexcept {
    for (const leap& one_leap : land.leaps()) {
        const auto down = static_cast<uint32>(Flow == direction::backwards ? one_leap.rows : -one_leap.rows);
        const auto right = static_cast<uint32>(Flow == direction::backwards ? one_leap.columns : -one_leap.columns);
        sink.add(landing_cell<Folding>(land, folded, row + down, column + right), static_cast<uint32>(one_leap.weight));
    }
}

/// Backwards, adds a term for each leap that goes somewhere. In both directions, returns the weight of the leaps that
/// stay put.
template <direction Flow, class Folding, terrain Land, row_sink Sink>
constexpr uint32 add_landings(const Land& land, folding_argument<Folding> folded, uint32 kind, row_square at,
                              Sink& sink) noexcept {
    const index_range leaps = land.leaps_of(kind);
    uint32 staying = 0;
    for (int32 index = leaps.first; index != leaps.end; ++index) {
        const kind_leap one_leap = land.leap_at(index);
        const uint32 source = landing_cell<Folding>(land, folded, at.row + static_cast<uint32>(one_leap.rows),
                                                    at.column + static_cast<uint32>(one_leap.columns));
        if (source == stays_put || (Flow == direction::backwards && source == at.cell)) {
            staying += one_leap.weight;
        } else if constexpr (Flow == direction::backwards) {
            sink.add(source, one_leap.weight);
        }
    }
    return staying;
}

/// Adds a term for each leap that arrives from another cell, and returns the weight of those from the cell itself.
template <class Folding, terrain Land, row_sink Sink>
constexpr uint32 add_arrivals(const Land& land, folding_argument<Folding> folded, const uint64* arrivals, row_square at,
                              Sink& sink) noexcept {
    uint32 staying = 0;
    const uint64* weights = arrivals + (arrival_weights_at(land, 0) + int32{ground_kind});
    for (const uint64 *offset = arrivals + 1, *end = offset + arrivals[0]; offset != end; ++offset) {
        const origin from = origin_at<Folding>(land, folded, at.row + static_cast<uint32>(*offset >> 32),
                                               at.column + static_cast<uint32>(*offset));
        const uint32 weight = from.kind >= ground_kind ? static_cast<uint32>(weights[from.kind - ground_kind]) : 0;
        if (from.cell == at.cell) {
            staying += weight;
        } else if (weight != 0) {
            sink.add(from.cell, weight);
        }
        weights += land.ground_kinds;
    }
    return staying;
}

template <direction Flow, class Folding, terrain Land, row_sink Sink>
constexpr void add_map_terms(const Land& land, folding_argument<Folding> folded,
                             [[maybe_unused]] const uint64* arrivals, row_square at, Sink& sink) noexcept {
    const uint32 kind = land.kind_at(static_cast<int32>(at.row) * folded.columns + static_cast<int32>(at.column));
    // Only a distribution has rows for goals, and a goal keeps every walker.
    uint32 staying = kind == goal_kind ? land.total_weight : add_landings<Flow, Folding>(land, folded, kind, at, sink);
    if constexpr (Flow == direction::forwards) staying += add_arrivals<Folding>(land, folded, arrivals, at, sink);
    if (staying != 0) sink.add(at.cell, staying);
}

/// The source of the term that counts moves. A walker that is lost makes no move, so its count falls below the maximum.
[[nodiscard]] constexpr uint32 counting_source(int32 board_cells, int32 cell) noexcept {
    if (cell < board_cells) return static_cast<uint32>(board_cells + one_cell);
    return static_cast<uint32>(board_cells + (cell == board_cells + lost_cell ? zero_below_maximum_cell : zero_cell));
}

/// An extra cell keeps its value, so it is its own source.
template <terrain Land, row_sink Sink>
constexpr void add_extra_terms(const Land& land, int32 board_cells, int32 cell, Sink& sink) noexcept {
    if constexpr (Land::uniform) {
        for (const leap& one_leap : land.leaps())
            sink.add(static_cast<uint32>(cell), static_cast<uint32>(one_leap.weight));
    } else {
        sink.add(static_cast<uint32>(cell), land.total_weight);
    }
    if constexpr (question_of<Land>.counts_moves) sink.add(counting_source(board_cells, cell), land.total_weight);
}

/// Gives the sink the rows of these cells, which may include extra cells. `folded` is the plan's folding, perhaps as
/// constants, and `arrivals` is the table of arrivals.hpp if the job has one.
template <direction Flow, class Folding, terrain Land, row_sink Sink>
constexpr void generate_rows(const Land& land, folding_argument<Folding> folded,
                             [[maybe_unused]] const uint64* arrivals, index_range cells, Sink& sink) noexcept {
    const int32 end_on_board = smaller<int32>(cells.end, folded.cells);
    int32 cell = cells.first;
    for (int32 row = row_of_cell(folded, cell); cell < end_on_board; ++row) {
        const cell_strip strip = strip_in_row(folded, row);
        for (const int32 end = smaller(end_on_board, strip.end); cell != end; ++cell) {
            if (!sink.begin_row(cell)) continue;
            const auto column = static_cast<uint32>(cell + strip.to_column);
            if constexpr (Land::uniform) {
                add_walk_terms<Flow, Folding>(land, folded, static_cast<uint32>(row), column, sink);
            } else {
                const row_square at{static_cast<uint32>(cell), static_cast<uint32>(row), column};
                add_map_terms<Flow, Folding>(land, folded, arrivals, at, sink);
            }
            if constexpr (question_of<Land>.counts_moves)
                sink.add(counting_source(folded.cells, cell), land.total_weight);
            sink.end_row(cell);
        }
    }
    for (; cell != cells.end; ++cell) {
        if (!sink.begin_row(cell)) continue;
        add_extra_terms(land, folded.cells, cell, sink);
        sink.end_row(cell);
    }
}

template <class Weights>
struct weights_with_counting_term {
    Weights of_leaps;
    int32 last;
    uint32 total;

    constexpr uint32 operator()(int32 term) const noexcept { return term == last ? total : of_leaps(term); }
};

/// For a walk, a function from the position of a term in its row to the term's weight.
template <terrain Land>
[[nodiscard]] constexpr auto walk_weights(const Land& land) noexcept {
    if constexpr (question_of<Land>.counts_moves) {
        return weights_with_counting_term<decltype(land.weights())>{land.weights(), land.leap_count, land.total_weight};
    } else {
        return land.weights();
    }
}

/// The sum over the cells of ground of their own leaps. The limits use this measure,
/// which is known before any row has been generated. For a walk, blocked cells count too.
template <terrain Land>
[[nodiscard]] constexpr int64 own_leaps(const Land& land, const plan& job) noexcept {
    if constexpr (Land::uniform) {
        return int64{job.folded.cells} * land.leap_count;
    } else {
        int64 terms = 0;
        for (int32 row = 0, cell = 0; cell != job.folded.cells; ++row) {
            const cell_strip strip = strip_in_row(job.folded, row);
            for (const int32 to_square = row * land.columns + strip.to_column; cell != strip.end; ++cell) {
                const uint32 kind = land.kind_at(cell + to_square);
                if (kind < ground_kind) continue;
                const index_range leaps = land.leaps_of(kind);
                terms += leaps.end - leaps.first;
            }
        }
        return terms;
    }
}

} // namespace knightwalk::detail
