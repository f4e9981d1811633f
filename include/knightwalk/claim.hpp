// Claims about a table, for a static_assert. When one is false, the compiler's message shows the worst square and its
// value, because compilers print the template arguments of the part of a concept that failed.
#pragma once

#include "detail/support/begin.inc"

#include "detail/number/decimal_digits.hpp"
#include "exact.hpp"
#include "table.hpp"

namespace knightwalk {
namespace detail {

namespace where {
/// A value to six digits, rounded toward the side on which the claim fails.
template <int32 Digits, class Scale>
struct value {};
template <int32 Exponent>
struct times_ten_to_the {};

template <class Row, class Column, class Value, bool Holds>
struct worst_square {
    static constexpr bool meets_the_claim = Holds;
};

template <class Worst>
concept claim = Worst::meets_the_claim;
} // namespace where

/// A claim's threshold. Clang before 18 takes no floating-point template argument, so one is dropped here, and gets
/// an error of ours.
template <class Exact>
struct threshold {
    static constexpr bool is_exact = true;
    Exact value;

    constexpr threshold(Exact given) noexcept : value{given} {}
};

template <floating Float>
struct threshold<Float> {
    static constexpr bool is_exact = false;

    constexpr threshold(Float /*given*/) noexcept {}
};

inline constexpr square every_ground_square{int32_min, int32_min};

/// Finds the first ground cell with the lowest or the highest value, or leaves -1 if there is no ground.
template <const auto& Table, bool Lowest>
struct worst_cell_task {
    using problem_type = typename lib::remove_cvref_t<decltype(Table)>::problem_type;

    struct state {
        alignas(uint32) uint32 is_ground[static_cast<size_t>(Table.cells)]{};
        int32 cell = 0;
        int32 worst = -1;
        bool done = false;
    };

    static constexpr state start() noexcept {
        state first;
        write_by_kind(problem_type::walk, problem_type::job, by_kind{{0, 0, 0, 1}}, unpacked(&first.is_ground));
        return first;
    }

    static constexpr void resume(state& now) noexcept {
        // Comparing two exact values takes up to 25 statements for each of their digits.
        constexpr auto cost = static_cast<int32>(20 + 25 * sizeof Table / sizeof(uint64) / Table.cells);
        for (int32 spent = 0; spent < ration && !now.done; spent += cost, now.done = ++now.cell == Table.cells) {
            if (now.is_ground[now.cell] != 0 &&
                (now.worst < 0 || (Lowest ? Table.is_below(now.cell, now.worst) : Table.is_below(now.worst, now.cell))))
                now.worst = now.cell;
        }
    }
};

[[nodiscard]] constexpr square first_square_of(const folding& folded, int32 cell) noexcept {
    // Where rows of cells do not narrow, the row is a quotient. Where they do, the board is square and has few of them.
    if (folded.taper == 0) return {cell / folded.width, cell % folded.width};
    cell_row line;
    while (line.advance(folded) && cell >= line.end) {}
    return {line.row, line.column + cell - line.first};
}

/// A table's value as an exact one.
template <class T>
[[nodiscard]] constexpr auto exact_value_of(const T& stored) noexcept {
    if constexpr (value_type<T>) {
        using type = value_traits<T>;
        // An encoding's value is its boundary for rounding up.
        const boundary_after<T, rounding::up> point{__builtin_bit_cast(typename type::encoding, stored)};
        constexpr int32 fraction_bits = 1 - type::least;
        ratio<fixed_digits<fraction_bits / 32 + 3>> value{{}, {}, 2};
        copy_bits(value.numerator.number(), {point.digits, 3}, -point.exponent - fraction_bits);
        value.denominator.digits[fraction_bits / 32] = uint64{1} << fraction_bits % 32;
        return value;
    } else {
        return stored;
    }
}

struct six_digits {
    int32 digits = 0;
    int32 exponent = 0;
};

template <class Digits>
[[nodiscard]] constexpr six_digits six_digits_of(const ratio<Digits>& value, bool upward) noexcept {
    if (value == 0) return {};
    decimal_digits<Digits> source{value};
    int32 digits = 0;
    for (int32 count = 0; count != 6; ++count) digits = 10 * digits + source.next();
    return {digits + (upward && !source.has_ended() ? 1 : 0), source.exponent - 5};
}

template <const auto& Table, bool Lowest, int32 Row, int32 Column>
inline constexpr square square_to_judge{Row, Column};
template <const auto& Table, bool Lowest>
inline constexpr square square_to_judge<Table, Lowest, int32_min, int32_min> = [] {
    using task = worst_cell_task<Table, Lowest>;
    constexpr int32 cell = finished<task>::state.worst;
    return cell < 0 ? every_ground_square : first_square_of(task::problem_type::job.folded, cell);
}();

/// Gives a where::worst_square; or, if there is nothing to judge or an error has been reported, one that holds.
template <const auto& Table, auto Threshold, int32 Row, int32 Column, bool AtLeast>
constexpr auto judge() noexcept {
    constexpr bool has_one_board = requires { Table(0, 0); };
    static_assert(has_one_board, "knightwalk: a claim is about a table or a distribution, not a series");
    static_assert(Threshold.is_exact, "knightwalk: a threshold is exact, and a floating-point number is not; write "
                                      "0.01_prob, from knightwalk::literals");
    constexpr square at = [] {
        if constexpr (!has_one_board || !Threshold.is_exact ||
                      lib::remove_cvref_t<decltype(Table)>::problem_type::refused) {
            return every_ground_square;
        } else {
            constexpr square chosen = square_to_judge<Table, AtLeast, Row, Column>;
            constexpr error failure = chosen == every_ground_square ? error::none : Table.try_at(chosen).error();
            return accepted<failure>() ? chosen : every_ground_square;
        }
    }();
    if constexpr (at == every_ground_square) {
        return where::worst_square<void, void, void, true>{};
    } else {
        constexpr auto value = exact_value_of(Table(at));
        constexpr bool holds = AtLeast ? value >= Threshold.value : value <= Threshold.value;
        constexpr six_digits shown = holds ? six_digits{} : six_digits_of(value, !AtLeast);
        using scale = where::times_ten_to_the<shown.exponent>;
        return where::worst_square<where::row<at.row>, where::column<at.column>, where::value<shown.digits, scale>,
                                   holds>{};
    }
}

} // namespace detail

/// Every ground square of a table, or the one given, has at least this value: a _prob literal, a fraction, an integer,
/// or an exact or fixed-point value. For a walk, ground is all that is not blocked. Of a rounded table, this judges the
/// stored values.
template <const auto& Table, detail::threshold Threshold, square At = detail::every_ground_square>
concept at_least = detail::where::claim<decltype(detail::judge<Table, Threshold, At.row, At.column, true>())>;

/// The same, for at most this value.
template <const auto& Table, detail::threshold Threshold, square At = detail::every_ground_square>
concept at_most = detail::where::claim<decltype(detail::judge<Table, Threshold, At.row, At.column, false>())>;

} // namespace knightwalk

#include "detail/support/end.inc"
