// The type of a table, a series or a distribution: its codes, cell by cell and move by move, and nothing else.
#pragma once

#include "../result.hpp"
#include "compile.hpp"

namespace knightwalk::detail {

template <class Site, class T, rounding Rounding, bool Series>
struct grid {
    using value_type = T;
    using site = Site;
    using code = typename format<T>::code;

    static constexpr int32 rows = Site::found.view.rows;
    static constexpr int32 columns = Site::found.view.columns;
    static constexpr int32 moves = Site::found.moves;
    static constexpr int32 cells = Site::found.folded.cells;
    static constexpr int32 layers = Series ? moves + 1 : 1;
    static constexpr rounding rounded = Rounding;
    static constexpr bool is_series = Series;

    code codes[static_cast<std::size_t>(layers * cells)];

    // Lookups take integers as they come, not as `argument`s, which would double the stack that they need at -O0.
    template <integer Row, integer Column>
        requires(!Series)
    [[nodiscard]] constexpr T operator()(Row row, Column column) const noexcept {
        require(check(0, row, column));
        return __builtin_bit_cast(
            T, codes[cell_of(fixed_orbits<Site>{}, static_cast<int32>(row), static_cast<int32>(column))]);
    }

    template <integer Move, integer Row, integer Column>
        requires Series
    [[nodiscard]] constexpr T operator()(Move move, Row row, Column column) const noexcept {
        require(check(move, row, column));
        return __builtin_bit_cast(
            T, codes[static_cast<int32>(move) * cells +
                     cell_of(fixed_orbits<Site>{}, static_cast<int32>(row), static_cast<int32>(column))]);
    }

    [[nodiscard]] constexpr result<T> try_at(argument row, argument column) const noexcept
        requires(!Series)
    {
        const error problem = check(0, row.value, column.value);
        return problem == error::none ? result<T>{(*this)(row.value, column.value)} : problem;
    }

    [[nodiscard]] constexpr result<T> try_at(argument move, argument row, argument column) const noexcept
        requires Series
    {
        const error problem = check(move.value, row.value, column.value);
        return problem == error::none ? result<T>{(*this)(move.value, row.value, column.value)} : problem;
    }

    /// Every square's value as a plain number, row by row; for a series, one board after another.
    [[nodiscard]] constexpr auto dense() const noexcept {
        using plain = typename format<T>::plain;
        constexpr int32 squares = rows * columns;
        constexpr bool fits =
            accepted<(int64{layers} * squares > limits::table_values) ? error::past_table_values_limit : error::none>();
        std::array<plain, fits ? static_cast<std::size_t>(layers * squares) : 1> all{};
        plain* const out = all.data();
        for (int32 at = 0; fits && at != squares; ++at) {
            for (int32 from = cell_of(fixed_orbits<Site>{}, at / columns, at % columns), to = at; to < layers * squares;
                 from += cells, to += squares)
                out[to] = __builtin_bit_cast(plain, codes[from]);
        }
        return all;
    }

    /// Over all squares, blocked ones too; for a series, over all moves.
    [[nodiscard]] constexpr T lowest() const noexcept {
        code found = codes[0];
        for (int32 index = 1; index != layers * cells; ++index) found = codes[index] < found ? codes[index] : found;
        return from_code<T>(found);
    }

    [[nodiscard]] constexpr T highest() const noexcept {
        code found = codes[0];
        for (int32 index = 1; index != layers * cells; ++index) found = codes[index] > found ? codes[index] : found;
        return from_code<T>(found);
    }

private:
    template <class Move, class Row, class Column>
    [[nodiscard]] static constexpr error check(Move move, Row row, Column column) noexcept {
        if (!is_index(move, layers)) return +move > 0 ? error::moves_past_series : error::negative_moves;
        return is_index(row, rows) && is_index(column, columns) ? error::none : error::square_off_board;
    }
};

template <class Site, class T, rounding Rounding, bool Series>
constexpr auto compile_grid() noexcept {
    constexpr int64 values = (Series ? int64{Site::found.moves} + 1 : 1) * Site::found.folded.cells;
    if constexpr (accepted<(values > limits::table_values) ? error::past_table_values_limit : error::none>()) {
        grid<Site, T, Rounding, Series> made{};
        using last = settled<Site, T, Rounding, made.layers>;
        if constexpr (!std::is_void_v<last>) {
            for (int32 index = 0; index != values; ++index) made.codes[index] = last::state.codes[index];
        }
        return made;
    } else {
        return grid<stand_in<T, subject::every_square>, T, Rounding, Series>{};
    }
}

/// The one copy in a program.
template <class Site, class T, rounding Rounding, bool Series>
inline constexpr auto stored = compile_grid<Site, T, Rounding, Series>();

} // namespace knightwalk::detail
