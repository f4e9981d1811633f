// The type of a table, a series or a distribution: its encodings, cell by cell and move by move, and nothing else.
#pragma once

#include "../../result.hpp"
#include "evaluate.hpp"
#include "refused_value.hpp"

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

    // Lookups take integers as they come, not as `argument`s, which would double the stack that they need at -O0.
    template <integer Row, integer Column>
        requires(!Series)
    [[nodiscard]] constexpr looked_up<Problem, T> operator()(Row row, Column column) const noexcept {
        if constexpr (Problem::refused) return highest();
        enforce(index_error(0, row, column));
        return {__builtin_bit_cast(
            T, encodings[cell_of(fixed_folding<Problem>{}, static_cast<int32>(row), static_cast<int32>(column))])};
    }

    template <integer Move, integer Row, integer Column>
        requires Series
    [[nodiscard]] constexpr looked_up<Problem, T> operator()(Move move, Row row, Column column) const noexcept {
        if constexpr (Problem::refused) return highest();
        enforce(index_error(move, row, column));
        return {__builtin_bit_cast(
            T, encodings[static_cast<int32>(move) * cells +
                         cell_of(fixed_folding<Problem>{}, static_cast<int32>(row), static_cast<int32>(column))])};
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

    [[nodiscard]] constexpr looked_up<Problem, T> operator()(square at) const noexcept
        requires(!Series)
    {
        return (*this)(at.row, at.column);
    }
    [[nodiscard]] constexpr looked_up<Problem, T> operator()(integer auto move, square at) const noexcept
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

    /// Whether the two have the same shape and the same stored values, whatever they were made from.
    template <class Other, rounding OtherRounding>
    [[nodiscard]] friend constexpr bool operator==(const rounded_table& a,
                                                   const rounded_table<Other, T, OtherRounding, Series>& b) noexcept {
        const auto agree = [&](int32 ours, int32 theirs) {
            for (int32 layer = 0; layer != layers; ++layer) {
                if (a.encodings[layer * cells + ours] != b.encodings[layer * b.cells + theirs]) return false;
            }
            return true;
        };
        return a.layers == b.layers && all_cells_agree<Problem, Other>(agree);
    }

    /// After an error, this keeps another from following where the table is copied to a table_type.
    template <class Other>
        requires Problem::refused
    constexpr operator rounded_table<Other, T, Rounding, Series>() const noexcept {
        return {};
    }

    /// Every square's value as a plain number, row by row; for a series, one board after another.
    [[nodiscard]] KNIGHTWALK_DETAIL_DIFFERS constexpr auto dense() const noexcept {
        using plain = typename value_traits<T>::plain;
        constexpr int32 squares = rows * columns;
        constexpr bool fits =
            accepted<(int64{layers} * squares > limits::table_values) ? error::past_table_values_limit : error::none>();
        constexpr size_t size = fits ? static_cast<size_t>(layers * squares) : 1;
        plain out[size]{};
        if constexpr (fits) {
            for (int32 at = 0; at != squares; ++at) {
                const int32 cell = cell_of(fixed_folding<Problem>{}, at / columns, at % columns);
                for (int32 layer = 0; layer != layers; ++layer)
                    out[layer * squares + at] = __builtin_bit_cast(plain, encodings[layer * cells + cell]);
            }
        }
        using array_type = lib::array<plain, size>;
        return __builtin_bit_cast(array_type, out);
    }

    /// Over all squares, blocked ones too; for a series, over all moves.
    [[nodiscard]] constexpr looked_up<Problem, T> lowest() const noexcept {
        encoding least = encodings[0];
        for (int32 at = 1; at != layers * cells; ++at) least = smaller(least, encodings[at]);
        return {decoded<T>(least)};
    }

    [[nodiscard]] constexpr looked_up<Problem, T> highest() const noexcept {
        encoding most = encodings[0];
        for (int32 at = 1; at != layers * cells; ++at) most = larger(most, encodings[at]);
        return {decoded<T>(most)};
    }

private:
    template <class Move, class Row, class Column>
    [[nodiscard]] static constexpr error index_error(Move move, Row row, Column column) noexcept {
        if constexpr (Problem::refused) return error::none;
        if (!is_index(move, layers)) return +move > 0 ? error::moves_past_series : error::negative_moves;
        return is_index(row, rows) && is_index(column, columns) ? error::none : error::square_off_board;
    }
};

/// Whether every value that the walk decides is stored as 0. Those are the values on ground, and in a distribution
/// those on goals too.
template <class Problem, class Encodings>
[[nodiscard]] constexpr bool ground_is_zero(const Encodings& encodings) noexcept {
    constexpr int32 cells = Problem::job.folded.cells;
    uint32 is_judged[static_cast<size_t>(cells)]{};
    constexpr by_kind judged{.goal = Problem::about == subject::distribution ? 1 : 0, .ground = 1};
    write_by_kind(Problem::land, Problem::job, judged, is_judged);
    int64 index = 0;
    while (index != Encodings::length && (encodings.at[index] == 0 || is_judged[index % cells] == 0)) ++index;
    return index == Encodings::length;
}

/// What is wrong with a table. Each check runs only if those before it have passed.
template <class Problem, class T, rounding Rounding, int64 Layers>
constexpr error table_failure() noexcept {
    constexpr int32 cells = Problem::job.folded.cells;
    if constexpr (Layers * cells > limits::table_values) {
        return error::past_table_values_limit;
    } else {
        constexpr const auto& answer = rounded_cells<Problem, T, Rounding, 0, cells, Layers>;
        constexpr bool can_lose_all = !value_traits<T>::floating && Rounding != rounding::up;
        if constexpr (!can_lose_all || answer.failure != error::none) { // NOLINT(bugprone-branch-clone)
            return answer.failure;
        } else if constexpr (!ground_is_zero<Problem>(answer.out)) {
            return error::none;
        } else {
            // Rounded up to whole numbers, only the values that are exactly 0 are still 0.
            constexpr const auto& ceilings =
                rounded_cells<Problem, fixed_point<uint32, 0>, rounding::up, 0, cells, Layers>;
            return ground_is_zero<Problem>(ceilings.out) ? ceilings.failure : error::all_values_round_to_zero;
        }
    }
}

/// The same as accepted(), but for a value that saturates it names the type of T's width that holds 1.
template <class T, error Failure>
constexpr bool accepted_in() noexcept {
    constexpr size_t width = Failure == error::rounding_up_saturates ? sizeof(T) : 0;
    static_assert(width != 1, "knightwalk: " KNIGHTWALK_DETAIL_SATURATES "uq7 holds 1");
    static_assert(width != 2, "knightwalk: " KNIGHTWALK_DETAIL_SATURATES "uq15 holds 1");
    static_assert(width != 4, "knightwalk: " KNIGHTWALK_DETAIL_SATURATES "fixed_point<uint32_t, 31> holds 1");
    static_assert(width != 8, "knightwalk: " KNIGHTWALK_DETAIL_SATURATES "fixed_point<uint64_t, 63> holds 1");
    constexpr error other = width == 0 ? Failure : error::none;
    return accepted<other>() && width == 0;
}

template <class Problem, class T, rounding Rounding, bool Series>
constexpr auto compile_table() noexcept {
    using table_type = rounded_table<Problem, T, Rounding, Series>;
    constexpr int64 layers = layers_in<Problem, Series>;
    if constexpr (Problem::refused) {
        return table_type{{value_traits<T>::one}};
    } else if constexpr (!accepted_type<T>()) { // NOLINT(bugprone-branch-clone): the next test needs this one.
        return compile_table<stand_in<Problem>, T, Rounding, Series>();
    } else if constexpr (!accepted_in<T, table_failure<Problem, T, Rounding, layers>()>()) {
        return compile_table<stand_in<Problem>, T, Rounding, Series>();
    } else {
        return __builtin_bit_cast(table_type, rounded_cells<Problem, T, Rounding, 0, table_type::cells, layers>.out);
    }
}

/// The one copy in a program.
template <class Problem, class T, rounding Rounding, bool Series>
inline constexpr auto stored = compile_table<Problem, T, Rounding, Series>();

} // namespace knightwalk::detail
