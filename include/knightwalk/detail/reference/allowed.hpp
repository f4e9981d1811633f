// What check_table allows: for each square, the range of encodings that the bottom-up reference solver allows. The
// compiler works it out, so a check at run time does no floating-point arithmetic.
#pragma once

#include "../../rounding.hpp"
#include "../constant/chain.hpp"
#include "../round/encoding.hpp"
#include "textbook.hpp"

namespace knightwalk::detail {

/// Rounds a double that is 0 or more by the language's own conversions, so as to share nothing with the engine.
/// For nearest, a tie in a fixed-point type may go either way: the tolerance keeps the exact value off the ends.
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
    static constexpr auto walk = Table::problem_type::walk;
    static constexpr bool spreads = Table::problem_type::job.forwards;
    static constexpr int32 squares = Table::rows * Table::columns;
    using solver = textbook<lib::remove_cv_t<decltype(walk)>>;
    static constexpr measure asks = Table::problem_type::asks;
    static constexpr int32 leaps = solver::leaps(walk);

    // The tolerance is twice the error that textbook.hpp proves, with K + 1 for K, and for L the most terms in a sum.
    // The spare half covers the terms of higher order (K(L + 1) is below 2^25) and the two roundings in applying it.
    // Where chances pile up, so can what underflow has lost from every square.
    static constexpr bool piles_up = spreads && is_map<decltype(walk)>;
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
        int32 leap = 0;     // the next to add, for the move after `moves`
        int32 recorded = 0; // values in `allowed`
        ranges allowed;
        bool done = false;
    };

    static constexpr state start() noexcept {
        constexpr square from = Table::problem_type::start;
        state first;
        constexpr double on_ground = fixed_values{asks, spreads}.ground;
        for (int32 at = 0; at != squares; ++at) first.now.at[at] = on_ground;
        if (spreads) first.now.at[from.row * walk.columns + from.column] = 1;
        solver::finish(walk, spreads, unpacked(&first.next.at), unpacked(&first.now.at));
        return first;
    }

    static constexpr void resume(state& task) noexcept {
        // These count the statements that each piece of work runs, as chain.hpp counts steps.
        constexpr int32 record_cost = 50;
        constexpr int32 pass_cost = 40 + solver::cost * squares + 6 * walk.rows + 4 * leaps;
        for (int32 spent = 0; spent < ration && !task.done;) {
            const int32 due = (Table::is_series ? task.moves + 1 : task.moves == Table::moves ? 1 : 0) * squares;
            spent += task.recorded != due ? record_cost : pass_cost;
            if (task.recorded != due) {
                record(task);
            } else if (task.leap != leaps) {
                solver::add(walk, task.leap++, spreads, unpacked(&task.now.at), unpacked(&task.next.at));
            } else {
                for (int32 at = 0; asks == measure::moves && at != squares; ++at) task.next.at[at] += 1;
                solver::finish(walk, spreads, unpacked(&task.now.at), unpacked(&task.next.at));
                task.now = task.next;
                task.next = layer{};
                task.leap = 0;
                ++task.moves;
            }
        }
    }

    static constexpr void record(state& task) noexcept {
        const double value = task.now.at[task.recorded % squares];
        const double top = asks == measure::moves ? task.moves : 1;
        const double low = value * (1 - relative) - absolute;
        const double high = value * (1 + relative) + absolute;
        task.allowed.low[task.recorded] = encoding_for<T, Table::rounded>(low < 0 ? 0 : low < top ? low : top);
        task.allowed.high[task.recorded] = encoding_for<T, Table::rounded>(high < top ? high : top);
        task.done = ++task.recorded == Table::layers * squares;
    }
};

template <class Table>
inline constexpr auto allowed_for = finished<allowed_task<Table>>::state.allowed;

} // namespace knightwalk::detail
