// A cell's reachable set is the ground that its walker can reach. Its value depends on nothing else, so it is a
// fraction with no more bits than that set's equations give. A tie in a small reachable set can therefore be proved
// with few bits, on any board.
#pragma once

#include "equations.hpp"

namespace knightwalk::detail {

struct reachable_bits_search {
    const equations& given;
    int32* found;    ///< Has room for every cell.
    int32* is_found; ///< 0 for every cell, between searches.
    int32 visits = 0;

    /// The most steps that a compiler takes for each visit.
    static constexpr int32 visit_steps = 30;

    /// Whether the cell's value is a fraction whose numerator and denominator have at most `most_bits` bits. The search
    /// stops once it exceeds that, which is soon, since each cell adds at least one bit.
    [[nodiscard]] constexpr bool has_at_most(int32 most_bits, int32 cell) noexcept {
        found[0] = cell;
        is_found[cell] = 1;
        int32 count = 1;
        int32 bits = 0;
        // As on the whole board, the denominator is at most the product of the rows' sums.
        for (int32 next = 0; next != count && bits <= most_bits; ++next)
            bits += bit_length(larger<uint32>(add_targets(found[next], count), 2) - 1);
        for (int32 index = 0; index != count; ++index) is_found[found[index]] = 0;
        return bits + given.extra_numerator_bits(count) < most_bits;
    }

private:
    /// Adds the ground that a cell leads to, and returns the sum of its row.
    constexpr uint32 add_targets(int32 cell, int32& count) noexcept {
        if (!given.is_ground(cell)) return 0;
        uint32 sum = 0;
        const index_range terms = given.terms_of(cell);
        for (int32 term = terms.first; term != terms.end; ++term) {
            const int32 target = given.target(term);
            sum += given.weight(term);
            if (!given.is_ground(target) || is_found[target] != 0) continue;
            is_found[target] = 1;
            found[count] = target;
            ++count;
        }
        visits += terms.end - terms.first + 1;
        return sum;
    }
};

} // namespace knightwalk::detail
