// What check_table allows: for each square, the range of encodings that the bottom-up reference solver allows. The
// compiler works it out, so a check at run time does no floating-point arithmetic.
#pragma once

#include "../constant/chain.hpp"
#include "../constant/problem.hpp"
#include "../round/encoding.hpp"
#include "textbook.hpp"

namespace knightwalk::detail {

/// Rounds a non-negative double with the language's own conversions, so that it shares no code with the engine. For
/// nearest, a tie in a fixed-point type may go either way, because the tolerance keeps the exact value away from the
/// ends.
template <class T, rounding Rounding>
[[nodiscard]] constexpr typename value_traits<T>::encoding encoding_for(double value) noexcept {
    using encoding = typename value_traits<T>::encoding;
    if constexpr (value_traits<T>::floating) {
        const auto rounded = static_cast<T>(value);
        const auto nearest = __builtin_bit_cast(encoding, rounded);
        if constexpr (Rounding == rounding::down) return static_cast<double>(rounded) > value ? nearest - 1 : nearest;
        if constexpr (Rounding == rounding::up) return static_cast<double>(rounded) < value ? nearest + 1 : nearest;
        return nearest;
    } else {
        constexpr auto one = 1 / static_cast<double>(T{1});
        // Past 64 bits the product could overflow, and any such value saturates.
        const double units = value < 0x1p64 / one ? value * one : 0x1p64;
        if (units >= static_cast<double>(value_traits<T>::largest))
            return static_cast<encoding>(value_traits<T>::largest);
        const auto whole = static_cast<uint64>(units);
        const double part = units - static_cast<double>(whole);
        const bool next = Rounding == rounding::nearest ? part >= 0.5 : Rounding == rounding::up && part > 0;
        return static_cast<encoding>(whole + (next ? 1 : 0));
    }
}

template <class Table>
struct allowed_task {
    using T = typename Table::value_type;
    static constexpr const auto& land = Table::problem_type::land;
    using land_type = lib::remove_cvref_t<decltype(land)>;
    static constexpr bool spreads = Table::problem_type::about == subject::distribution;
    static constexpr int32 squares = Table::rows * Table::columns;
    using solver = textbook<land_type, Table::problem_type::about>;
    static constexpr measure asks = Table::problem_type::asks;
    static constexpr int32 leaps = land.leap_count;

    // The tolerance is twice the error that textbook.hpp proves, with K + 1 for K, and for L the most terms in a sum.
    // The spare half covers the terms of higher order (K(L + 1) is below 2^25) and the two roundings in applying it.
    // Where probability can accumulate in a square, so can the underflow errors of every square.
    static constexpr bool piles_up = spreads && !land_type::uniform;
    static constexpr int32 terms = (piles_up ? 2 * leaps : leaps) + (asks == measure::moves ? 1 : 0);
    static constexpr double relative = __DBL_EPSILON__ * (Table::moves + 1) * (terms + 1);
    static constexpr double absolute = __DBL_DENORM_MIN__ * (Table::moves + 1) * terms * (piles_up ? squares : 1);

    struct ranges {
        typename Table::encoding low[static_cast<size_t>(Table::layers * squares)]{};
        typename Table::encoding high[static_cast<size_t>(Table::layers * squares)]{};
    };
    struct layer {
        alignas(double) double at[static_cast<size_t>(squares)]{};
    };
    struct state {
        layer now;
        layer next;
        int32 moves = 0;
        int32 next_leap = 0; // The next leap to add, in the move after `moves`.
        int32 recorded = 0;  // The number of values recorded in `allowed`.
        ranges allowed;
        bool done = false;
    };

    static constexpr error refusal() noexcept {
        if (int64{squares} * leaps * Table::moves > limits::check_work) return error::past_check_work_limit;
        if (int64{leaps + 1} * Table::moves * pass_steps > limits::table_steps) return error::past_check_work_limit;
        return int64{squares} * Table::layers > limits::table_values ? error::past_table_values_limit : error::none;
    }

    static constexpr state start() noexcept {
        state first;
        solver::begin(land, Table::problem_type::start, unpacked(&first.now.at));
        return first;
    }

    // The statements that each work unit runs, counted as steps are in chain.hpp.
    static constexpr int32 record_steps = 50;
    static constexpr int32 square_steps = !land_type::uniform ? 10 : asks == measure::risk ? 8 : 2;
    static constexpr int32 pass_steps =
        100 + square_steps * squares + 7 * land.rows + 4 * static_cast<int32>(land.blocked().size());

    static constexpr void resume(state& task) noexcept {
        for (int32 spent = 0; spent < step_budget && !task.done;) {
            if (task.recorded != values_due(task.moves)) {
                record(task);
                spent += record_steps;
            } else {
                make_pass(task);
                spent += pass_steps;
            }
        }
    }

    /// The number of values that the table holds for the moves up to `moves`.
    static constexpr int32 values_due(int32 moves) noexcept {
        if (Table::is_series) return (moves + 1) * squares;
        return moves == Table::moves ? squares : 0;
    }

    static constexpr void make_pass(state& task) noexcept {
        if (task.next_leap != leaps) {
            solver::add_leap(land, task.next_leap, unpacked(&task.now.at), unpacked(&task.next.at));
            ++task.next_leap;
            return;
        }
        solver::end_move(land, unpacked(&task.now.at), unpacked(&task.next.at));
        task.now = task.next;
        task.next = layer{};
        task.next_leap = 0;
        ++task.moves;
    }

    static constexpr void record(state& task) noexcept {
        const double value = task.now.at[task.recorded % squares];
        const double maximum = asks == measure::moves ? task.moves : 1;
        const double low = larger<double>(value * (1 - relative) - absolute, 0);
        const double high = value * (1 + relative) + absolute;
        task.allowed.low[task.recorded] = encoding_for<T, Table::rounded>(smaller(low, maximum));
        task.allowed.high[task.recorded] = encoding_for<T, Table::rounded>(smaller(high, maximum));
        ++task.recorded;
        task.done = task.recorded == Table::layers * squares;
    }
};

template <class Table>
inline constexpr auto allowed_for = finished<allowed_task<Table>>::state.allowed;

} // namespace knightwalk::detail
