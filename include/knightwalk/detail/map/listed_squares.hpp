// The squares that a map's rules list, and the rule that wins on each.
//
// A map has no memory of its own in which to mark squares. So this marks one block of the board at a time, on the
// stack, with one pass over the lists for each block. A solver does not need it, since it draws the lists on its
// terrain.
#pragma once

#include "../board/validate.hpp"
#include "rule_parts.hpp"

namespace knightwalk::detail {

/// `Block` is the number of squares that are marked at once, with one bit each. Every listed square must be on the
/// board.
template <class Map, int32 Block>
class listed_squares {
public:
    constexpr explicit listed_squares(const Map& drawn) noexcept : drawn_{drawn} {}

    /// Calls visit(index of the square, index of its rule) once for each listed square.
    template <class Visit>
    constexpr void each(const Visit& visit) noexcept {
        for (int32 first = 0; first < drawn_.rows * drawn_.columns; first += Block) mark_from(first, visit);
    }

    /// Whether any rule lists the square with this index. Ask in ascending order, so that each block is marked once.
    [[nodiscard]] constexpr bool has(int32 at) noexcept {
        const int32 first = at - at % Block;
        if (first != first_) mark_from(first, [](int32 /*at*/, uint32 /*rule*/) {});
        return is_marked(at - first);
    }

private:
    const Map& drawn_;
    int32 first_ = -1; // The first square of the marked block.
    block<uint32, Block / 32> marks_{};

    [[nodiscard]] constexpr bool is_marked(int32 place) const noexcept {
        return (marks_.at[place / 32] >> place % 32 & 1U) != 0;
    }

    /// The later rule wins, so this goes from the last rule to the first.
    template <class Visit>
    constexpr void mark_from(int32 first, const Visit& visit) noexcept {
        first_ = first;
        marks_ = {};
        for (uint32 after = drawn_.rule_count(); after != 0; --after) {
            const rule_view one = drawn_.rule_numbered(after - 1);
            for (const square& at : one.named()) {
                const int32 place = at.row * drawn_.columns + at.column - first;
                if (place < 0 || place >= Block || is_marked(place)) continue;
                marks_.at[place / 32] |= uint32{1} << place % 32;
                visit(first + place, after - 1);
            }
        }
    }
};

/// Not inlined, so that only a large map puts a large block on the stack.
template <int32 Block, class Map, class Use>
[[nodiscard, gnu::noinline]] constexpr auto in_blocks_of(const Map& drawn, const Use& use) noexcept {
    listed_squares<Map, Block> listed{drawn};
    return use(listed);
}

/// Returns use(the map's listed_squares).
template <class Map, class Use>
[[nodiscard]] constexpr auto with_listed_squares(const Map& drawn, const Use& use) noexcept {
    // On a wide CPU a large map may use 32 KiB of stack. For a small core, constant evaluation uses a block that fits
    // any table.
    constexpr int32 large_block = wide_cpu ? int32{1} << 18 : int32{limits::table_squares};
    if (takes_shortcuts() && drawn.rows * drawn.columns > 4096) return in_blocks_of<large_block>(drawn, use);
    return in_blocks_of<512>(drawn, use);
}

} // namespace knightwalk::detail
