// What check_table expects: for each square, the range of codes that the bottom-up reference solver allows. The
// compiler works it out, so a check at run time does no floating-point arithmetic.
#pragma once

#include "../rounding.hpp"
#include "chain.hpp"
#include "format.hpp"
#include "survey.hpp"
#include "textbook.hpp"

namespace knightwalk::detail {

/// Rounds a double that is 0 or more by the language's own conversions, so as to share nothing with the engine.
/// For nearest, a tie in a fixed-point type may go either way: the tolerance keeps the exact value off the ends.
template <class T, rounding Rounding>
[[nodiscard]] constexpr typename format<T>::code code_for(double value) noexcept {
    using code = typename format<T>::code;
    if (value >= 1) return static_cast<code>(format<T>::top);
    if constexpr (format<T>::floating) {
        const auto near = static_cast<T>(value);
        const auto nearest = __builtin_bit_cast(code, near);
        if constexpr (Rounding == rounding::down) return static_cast<double>(near) > value ? nearest - 1 : nearest;
        if constexpr (Rounding == rounding::up) return static_cast<double>(near) < value ? nearest + 1 : nearest;
        return nearest;
    } else {
        constexpr auto one = __builtin_bit_cast(double, uint64{1023 + T::fraction_bits} << 52);
        const double units = value * one;
        if (units >= static_cast<double>(format<T>::top)) return static_cast<code>(format<T>::top);
        const auto whole = static_cast<uint64>(units);
        const double part = units - static_cast<double>(whole);
        const bool next = Rounding == rounding::nearest ? part >= 0.5 : Rounding == rounding::up && part > 0;
        return static_cast<code>(whole + (next ? 1 : 0));
    }
}

template <class Table>
struct expected_job {
    using T = typename Table::value_type;
    static constexpr auto given = Table::site::given;
    static constexpr bool spreads = Table::site::found.about == subject::distribution;
    static constexpr int32 squares = Table::rows * Table::columns;
    static constexpr auto leaps = static_cast<int32>(given.leaps.size());

    // The tolerance is twice the error that textbook.hpp proves, with K + 1 for K. The spare half covers the terms of
    // higher order (K(L + 1) is below 2^25) and the two roundings in applying it.
    static constexpr double relative = __DBL_EPSILON__ * (Table::moves + 1) * (leaps + 1);
    static constexpr double absolute = __DBL_DENORM_MIN__ * (Table::moves + 1) * leaps;

    struct ranges {
        typename Table::code low[static_cast<std::size_t>(Table::layers * squares)]{};
        typename Table::code high[static_cast<std::size_t>(Table::layers * squares)]{};
    };
    struct layer {
        double at[static_cast<std::size_t>(squares)]{};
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
        constexpr square from = Table::site::found.start;
        state first;
        for (int32 at = 0; at != squares; ++at)
            first.now.at[at] = !spreads || at == from.row * given.columns + from.column;
        clear_blocked(given, first.now.at);
        return first;
    }

    static constexpr void resume(state& s) noexcept {
        constexpr auto total = static_cast<double>(total_weight(given));
        for (int32 spent = 0; spent < ration && !s.done;) {
            const int32 due = (Table::is_series ? s.moves + 1 : s.moves == Table::moves ? 1 : 0) * squares;
            if (s.recorded != due) {
                record(s);
                spent += 40;
            } else if (s.leap != leaps) {
                add_leap(given, given.leaps.items[s.leap++], total, spreads ? -1 : 1, s.now.at, s.next.at);
                spent += 40 + 2 * squares + 6 * given.rows;
            } else {
                clear_blocked(given, s.next.at);
                s.now = s.next;
                s.next = layer{};
                s.leap = 0;
                ++s.moves;
                spent += 40 + 4 * static_cast<int32>(given.blocked.size());
            }
        }
    }

    static constexpr void record(state& s) noexcept {
        const double value = s.now.at[s.recorded % squares];
        const double low = value * (1 - relative) - absolute;
        s.allowed.low[s.recorded] = code_for<T, Table::rounded>(low > 0 ? low : 0);
        s.allowed.high[s.recorded] = code_for<T, Table::rounded>(value * (1 + relative) + absolute);
        s.done = ++s.recorded == Table::layers * squares;
    }
};

template <class Table>
inline constexpr auto expected = finished<expected_job<Table>>::state.allowed;

} // namespace knightwalk::detail
