// The type of a table, a series or a distribution: its encodings, cell by cell and move by move, and nothing else.
#pragma once

#include "../../result.hpp"
#include "../round/encoding.hpp"
#include "cells_of_squares.hpp"

namespace knightwalk::detail {

template <class Problem, bool Series>
inline constexpr int64 layers_in = 1;
template <class Problem>
inline constexpr int64 layers_in<Problem, true> = int64{Problem::moves} + 1;

template <class Problem, class T, rounding Rounding, bool Series>
struct rounded_table {
    using value_type = T;
    using problem_type = Problem;
    using encoding = typename value_traits<T>::encoding;

    static constexpr int32 rows = Problem::job.view.rows;
    static constexpr int32 columns = Problem::job.view.columns;
    static constexpr auto moves = Problem::moves;
    static constexpr int32 cells = Problem::job.folded.cells;
    static constexpr int32 layers = static_cast<int32>(layers_in<Problem, Series>);
    static constexpr rounding rounded = Rounding;
    static constexpr bool is_series = Series;

    encoding encodings[static_cast<size_t>(layers * cells)];

    // Lookups take plain integers. Converting them to `argument` would double the stack that a lookup needs at -O0.
    template <integer Row, integer Column>
        requires(!Series)
    [[nodiscard]] constexpr T operator()(Row row, Column column) const noexcept {
        enforce(index_error(0, row, column));
        return __builtin_bit_cast(
            T, encodings[cell_of(fixed_folding<Problem>{}, static_cast<int32>(row), static_cast<int32>(column))]);
    }

    template <integer Move, integer Row, integer Column>
        requires Series
    [[nodiscard]] constexpr T operator()(Move move, Row row, Column column) const noexcept {
        enforce(index_error(move, row, column));
        return __builtin_bit_cast(
            T, encodings[static_cast<int32>(move) * cells +
                         cell_of(fixed_folding<Problem>{}, static_cast<int32>(row), static_cast<int32>(column))]);
    }

    [[nodiscard]] constexpr result<T> try_at(argument row, argument column) const noexcept
        requires(!Series)
    {
        const error failure = index_error(0, row.value, column.value);
        return failure == error::none ? result<T>{(*this)(row.value, column.value)} : failure;
    }

    [[nodiscard]] constexpr result<T> try_at(argument move, argument row, argument column) const noexcept
        requires Series
    {
        const error failure = index_error(move.value, row.value, column.value);
        return failure == error::none ? result<T>{(*this)(move.value, row.value, column.value)} : failure;
    }

    [[nodiscard]] constexpr T operator()(square at) const noexcept
        requires(!Series)
    {
        return (*this)(at.row, at.column);
    }
    [[nodiscard]] constexpr T operator()(integer auto move, square at) const noexcept
        requires Series
    {
        return (*this)(move, at.row, at.column);
    }
    [[nodiscard]] constexpr result<T> try_at(square at) const noexcept
        requires(!Series)
    {
        return try_at(at.row, at.column);
    }
    [[nodiscard]] constexpr result<T> try_at(argument move, square at) const noexcept
        requires Series
    {
        return try_at(move, at.row, at.column);
    }

    /// Whether the two tables have the same shape and the same stored values, whatever they were made from.
    template <class Other, rounding OtherRounding>
    [[nodiscard]] friend constexpr bool
    operator==([[maybe_unused]] const rounded_table& a,
               [[maybe_unused]] const rounded_table<Other, T, OtherRounding, Series>& b) noexcept {
        if constexpr (!have_one_shape<Problem, Other> || layers != layers_in<Other, Series>) {
            return false;
        } else if constexpr (Problem::job.folded == Other::job.folded) {
            int32 at = 0;
            while (at != layers * cells && a.encodings[at] == b.encodings[at]) ++at;
            return at == layers * cells;
        } else {
            return with_cells<Problem>([&](const auto& ours) {
                return with_cells<Other>([&](const auto& theirs) { return a.agrees_with(ours, b, theirs); });
            });
        }
    }

    /// Every square's value as a plain number, row by row; for a series, one board after another.
    [[nodiscard]] KNIGHTWALK_DETAIL_DIFFERS constexpr auto dense() const noexcept {
        using plain = typename value_traits<T>::plain;
        constexpr int32 squares = rows * columns;
        constexpr bool fits =
            accepted<(int64{layers} * squares > limits::table_values) ? error::past_table_values_limit : error::none>();
        constexpr int32 size = fits ? layers * squares : 0;
        using array_type = lib::array<plain, fits ? static_cast<size_t>(size) : 1>;
        return with_cells<Problem>([this](const auto& cell) {
            plain out[sizeof(array_type) / sizeof(plain)]{};
            for (int32 at = 0; at != size; ++at)
                out[at] = __builtin_bit_cast(plain, encodings[at / squares * cells + cell[at % squares]]);
            return __builtin_bit_cast(array_type, out);
        });
    }

    /// Over all squares, blocked ones too; for a series, over all moves.
    [[nodiscard]] constexpr T lowest() const noexcept {
        encoding least = encodings[0];
        for (int32 at = 1; at != layers * cells; ++at) least = smaller(least, encodings[at]);
        return decoded<T>(least);
    }

    [[nodiscard]] constexpr T highest() const noexcept {
        encoding most = encodings[0];
        for (int32 at = 1; at != layers * cells; ++at) most = larger(most, encodings[at]);
        return decoded<T>(most);
    }

private:
    /// A series may have half a million values to compare, so the inner loop is one statement.
    template <class OurCells, class Other, class TheirCells>
    [[nodiscard]] constexpr bool agrees_with(const OurCells& ours, const Other& other,
                                             const TheirCells& theirs) const noexcept {
        for (int32 at = 0; at != rows * columns; ++at) {
            int32 our = ours[at];
            for (int32 their = theirs[at]; our < layers * cells && encodings[our] == other.encodings[their];
                 their += Other::cells)
                our += cells;
            if (our < layers * cells) return false;
        }
        return true;
    }

    template <class Move, class Row, class Column>
    [[nodiscard]] static constexpr error index_error(Move move, Row row, Column column) noexcept {
        if (!is_index(move, layers)) return +move > 0 ? error::moves_past_series : error::negative_moves;
        return is_index(row, rows) && is_index(column, columns) ? error::none : error::square_off_board;
    }
};

} // namespace knightwalk::detail
