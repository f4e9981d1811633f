// A Meter, as attempt.hpp describes, that allows about so many moves' work.
#pragma once

#include "../plan/facts.hpp"

namespace knightwalk::detail {

/// Each pass over the cells counts as a move. Reading a value counts as 16 transitions, and a long pass as 4 values.
struct slice_meter {
    int32 most_moves; ///< This is what is left of the slice.
    int32 values_in_a_move;
    int32 most_values;

    constexpr slice_meter(const move_facts& facts, int32 moves) noexcept
        : most_moves{moves}, values_in_a_move{(facts.cells >> 4) * smaller<int32>(facts.slot_count, 16) + 1},
          most_values{values_in_a_move} {}

    constexpr void add_setup() noexcept { --most_moves; }
    constexpr void add_moves(int32 moves) noexcept { most_moves -= moves; }
    constexpr void add_trim() noexcept { --most_moves; }
    constexpr void add_board() noexcept { --most_moves; }

    constexpr void add_values(int32 values, int32 long_passes) noexcept {
        most_values -= values + 4 * long_passes;
        if (most_values > 0) return;
        most_values = values_in_a_move;
        --most_moves;
    }
};

} // namespace knightwalk::detail
