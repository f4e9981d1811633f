// Judges a claim about a table. Compilers print the template arguments of the part of a concept that failed, so the
// verdict is a type that has the worst square and its value in its name.
#pragma once

#include "../number/figures.hpp"
#include "../plan/first_values.hpp"
#include "../round/boundary.hpp"
#include "chain.hpp"
#include "problem.hpp"

namespace knightwalk::detail {

namespace where {
/// A value to six figures, rounded toward the side on which the claim fails.
template <int32 Figures, class Scale>
struct value {};
template <int32 Exponent>
struct times_ten_to_the {};
struct infinity {};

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

template <class Given>
threshold(Given) -> threshold<Given>;

enum class bound_is : uint8_t { least, most };

inline constexpr square every_ground_square{int32_min, int32_min};

/// Finds the first ground cell with the worst value for such a bound, or leaves -1 if there is no ground.
template <const auto& Table, bound_is Bound>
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
        write_by_kind(problem_type::land, problem_type::job, {.ground = 1}, unpacked(&first.is_ground));
        return first;
    }

    static constexpr void resume(state& now) noexcept {
        // Comparing two exact values takes up to 25 statements for each of their digits.
        constexpr auto cost = static_cast<int32>(20 + 25 * sizeof Table / sizeof(uint64) / Table.cells);
        for (int32 spent = 0; spent < ration && now.cell != Table.cells; spent += cost) {
            if (now.is_ground[now.cell] != 0 && (now.worst < 0 || is_worse(now.cell, now.worst))) now.worst = now.cell;
            ++now.cell;
        }
        now.done = now.cell == Table.cells;
    }

    static constexpr bool is_worse(int32 a, int32 b) noexcept {
        return Bound == bound_is::least ? Table.is_below(a, b) : Table.is_below(b, a);
    }
};

template <class T>
[[nodiscard]] constexpr bool is_infinite([[maybe_unused]] const T& stored) noexcept {
    if constexpr (floating<T>) {
        return __builtin_bit_cast(typename value_traits<T>::encoding, stored) == value_traits<T>::infinity;
    } else {
        return false;
    }
}

/// A table's value as an exact one. Infinity has a denominator of 0, which puts it above every threshold.
template <class T>
[[nodiscard]] constexpr auto exact_value_of(const T& stored) noexcept {
    if constexpr (value_type<T>) {
        using type = value_traits<T>;
        // An encoding's value is its boundary for rounding up.
        const boundary_after<T, rounding::up> point{__builtin_bit_cast(typename type::encoding, stored)};
        constexpr int32 fraction_bits = 1 - type::min_exponent;
        // A floating-point type reaches less far above 1 than below it.
        constexpr int32 whole_bits = type::floating ? fraction_bits : 64;
        ratio<fixed_digits<(whole_bits + fraction_bits) / 32 + 1>> value{{}, {}, 2};
        copy_bits(value.numerator.number(), {point.digits, 3}, -point.exponent - fraction_bits);
        if (!is_infinite(stored)) value.denominator.digits[fraction_bits / 32] = uint64{1} << fraction_bits % 32;
        return value;
    } else {
        return stored;
    }
}

struct six_figures {
    int32 figures = 0;
    int32 exponent = 0;
};

template <class Digits>
[[nodiscard]] constexpr six_figures six_figures_of(const ratio<Digits>& value, bound_is bound) noexcept {
    if (value == 0) return {};
    figures<Digits> source{value};
    six_figures shown{0, source.exponent - 5};
    for (int32 count = 0; count != 6; ++count) shown.figures = 10 * shown.figures + source.next();
    if (bound == bound_is::most && !source.has_ended()) ++shown.figures;
    return shown;
}

template <const auto& Table, bound_is Bound, int32 Row, int32 Column>
inline constexpr square square_to_judge{Row, Column};
template <const auto& Table, bound_is Bound>
inline constexpr square square_to_judge<Table, Bound, int32_min, int32_min> = [] {
    using task = worst_cell_task<Table, Bound>;
    constexpr int32 cell = finished<task>::state.worst;
    return cell < 0 ? every_ground_square : first_square_of(task::problem_type::job.folded, cell);
}();

/// Gives a where::worst_square; or, if there is nothing to judge or an error has been reported, one that holds.
template <const auto& Table, auto Threshold, int32 Row, int32 Column, bound_is Bound>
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
            constexpr square chosen = square_to_judge<Table, Bound, Row, Column>;
            constexpr error failure = chosen == every_ground_square ? error::none : Table.try_at(chosen).error();
            return accepted<failure>() ? chosen : every_ground_square;
        }
    }();
    if constexpr (at == every_ground_square) {
        return where::worst_square<void, void, void, true>{};
    } else {
        constexpr auto value = exact_value_of(Table(at));
        constexpr bool holds = Bound == bound_is::least ? value >= Threshold.value : value <= Threshold.value;
        constexpr bool is_finite = !is_infinite(Table(at));
        constexpr six_figures shown = !holds && is_finite ? six_figures_of(value, Bound) : six_figures{};
        using in_figures = where::value<shown.figures, where::times_ten_to_the<shown.exponent>>;
        using worst = lib::conditional_t<is_finite, in_figures, where::infinity>;
        return where::worst_square<where::row<at.row>, where::column<at.column>, worst, holds>{};
    }
}

} // namespace knightwalk::detail
