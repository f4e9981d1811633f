// Unbounded K: the limit that a table's values converge to, exactly or rounded once.
#pragma once

#include "detail/support/begin.inc"

#include "detail/unbounded/constant.hpp"
#include "exact.hpp"
#include "table.hpp"

namespace knightwalk {

/// This stands for K in table, table_type, best_fraction_bits and exact; and with solve.hpp in solve, probability and
/// exact_probability. A walk that never ends is not lost, has not reached a goal, and makes infinitely many moves.
inline constexpr detail::unbounded_moves unbounded{};

} // namespace knightwalk

#include "detail/support/end.inc"
