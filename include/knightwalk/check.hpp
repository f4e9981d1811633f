// Checks a table's stored values against a plain DP. The DP reads the same terrain as the engine, and finds each
// square's cell in the same way, but shares none of its rows or arithmetic.
#pragma once

#include "detail/support/begin.inc"

#include "detail/reference/allowed.hpp"
#include "table.hpp"

namespace knightwalk {

/// True if the table passed. If not, it names the first square that failed, in row-major order.
struct [[nodiscard]] check_result {
    bool passed = true;
    int32_t row = -1;
    int32_t column = -1;
    int32_t moves = -1; ///< tells the boards of a series apart

    constexpr explicit operator bool() const noexcept { return passed; }
};

namespace detail {

/// `cells` has the cell of each square.
template <class Table, class Cells>
constexpr check_result check_with(const Table& values, const Cells& cells) noexcept {
    constexpr int32 squares = Table::rows * Table::columns;
    const auto& allowed = allowed_for<Table>;
    for (int32 at = 0; at != squares; ++at) {
        for (int32 layer = 0, cell = cells[at]; layer != Table::layers; ++layer) {
            const auto stored = values.encodings[layer * Table::cells + cell];
            if (stored < allowed.low[layer * squares + at] || stored > allowed.high[layer * squares + at])
                return {false, at / Table::columns, at % Table::columns, Table::is_series ? layer : Table::moves};
        }
    }
    return {};
}

} // namespace detail

/// Takes a table, a series or a distribution, or a copy of one; in a static_assert or at run time.
///
/// A value passes if it is the rounding of some number within (K + 1)(L + 1) x 2^-52 of the bottom-up solver's result
/// in proportion, plus (K + 1)L x 2^-1074, for K moves of L leaps. The exact value always is (see
/// detail/reference/textbook.hpp).
template <class Problem, class T, rounding Rounding, bool Series>
constexpr check_result check_table(const detail::rounded_table<Problem, T, Rounding, Series>& values) noexcept {
    static_assert(sizeof(T) != 0 && sizeof(double) == 8, "knightwalk: check_table needs a double of 64 bits");
    using checked = detail::rounded_table<Problem, T, Rounding, Series>;
    if constexpr (detail::is_unbounded_moves<decltype(checked::moves)>) {
        detail::refuse_unbounded<decltype(checked::moves)>();
    } else if constexpr (detail::accepted<detail::allowed_task<checked>::refusal()>()) {
        detail::do_not_fold();
        return detail::with_cells<Problem>([&values](const auto& cells) { return detail::check_with(values, cells); });
    }
    return {};
}

} // namespace knightwalk

#include "detail/support/end.inc"
