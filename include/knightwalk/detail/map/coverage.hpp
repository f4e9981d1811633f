// Finds a square that no rule lists, in a map that has neither a picture nor a default rule.
//
// A map has no memory of its own to mark squares in, so this takes a pass over the lists for each block of squares.
// That is why it is left until problem() is called. A solver finds such a square as it draws the terrain, in one pass.
#pragma once

#include "../../rule.hpp"
#include "../board/validate.hpp"
#include "map_problem.hpp"

namespace knightwalk::detail {

/// `Block` is the squares that are marked in each pass, at a bit of stack for each.
template <int32 Block, class Map>
[[nodiscard, gnu::noinline]] constexpr map_problem search_in_blocks(const Map& drawn) noexcept {
    const int32 squares = drawn.rows * drawn.columns;
    for (int32 first = 0; first < squares; first += Block) {
        uint32 marks[size_t{Block} / 32]{};
        for (uint32 index = 0, count = drawn.rule_count(); index != count; ++index) {
            const rule_view one = drawn.rule_numbered(index);
            for (const square& at : one.named()) {
                const int32 place = at.row * drawn.columns + at.column - first;
                if (place >= 0 && place < Block) marks[place / 32] |= uint32{1} << place % 32;
            }
        }
        for (int32 at = first; at != smaller(first + Block, squares); ++at) {
            if ((marks[(at - first) / 32] >> at % 32 & 1U) == 0)
                return {error::square_without_rule, square_at(drawn, at)};
        }
    }
    return {};
}

template <class Map>
[[nodiscard]] constexpr map_problem first_square_without_rule(const Map& drawn) noexcept {
    // A large map on a wide CPU is worth 32 KiB of stack.
    if constexpr (wide_cpu) {
        if (drawn.rows * drawn.columns > 4096) return search_in_blocks<int32{1} << 18>(drawn);
    }
    return search_in_blocks<512>(drawn);
}

} // namespace knightwalk::detail
