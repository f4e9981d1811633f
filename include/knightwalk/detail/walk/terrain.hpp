// A terrain is a map spelled one way, so that equal maps share a table. All that follows a map works from its terrain.
//
// Each square has a kind. Unused rules are dropped, and ground rules with the same canonical leaps are one kind,
// numbered in the order of their first squares. Every kind's weights are scaled to one total. Leaps of different kinds
// that weigh the same share a slot, so a policy that only turns one set of leaps costs no more than a walk.
//
// It is all in one array of words, which can be a workspace or a template argument:
//
//     each square's kind, packed | two words for each leap | a word for each slot's weight
#pragma once

#include "map.hpp"

namespace knightwalk::detail {

struct kind_leap {
    int32 rows = 0;
    int32 columns = 0;
    uint32 weight = 0;
    uint32 kind = 0;
    int32 slot = 0;
};

/// A distribution has more slots than the terrain: after those comes one for each leap. See map_transitions.hpp.
struct terrain_weights {
    const uint64* leaps;
    int32 leap_count;
    int32 slot_count;

    constexpr uint32 operator()(int32 slot) const noexcept {
        return static_cast<uint32>(leaps[slot < slot_count ? 2 * leap_count + slot : 2 * (slot - slot_count) + 1]);
    }
};

/// Its constructor writes every member, for the reason in list.hpp.
struct terrain_shape : map_base {
    int32 rows, columns;
    edge edges;
    int32 bits; ///< For each square.
    int32 ground_kinds, leap_count, slot_count;
    uint32 total_weight;
    bool has_goal, has_wall;
    map_problem flaw;

    constexpr terrain_shape(int32 row_count, int32 column_count, edge at_edges, map_problem wrong) noexcept
        : rows{row_count}, columns{column_count}, edges{at_edges}, bits{8}, ground_kinds{0}, leap_count{0},
          slot_count{0}, total_weight{1}, has_goal{false}, has_wall{false}, flaw{wrong} {}

    [[nodiscard]] constexpr map_problem problem() const noexcept { return flaw; }
    [[nodiscard]] constexpr int32 square_words() const noexcept { return (rows * columns * bits >> 6) + 1; }
    [[nodiscard]] constexpr int32 size() const noexcept { return square_words() + 2 * leap_count + slot_count; }
};

/// `Words` has an array or a pointer, `items`.
template <class Words>
struct terrain : terrain_shape {
    alignas(uint64) Words words;

    [[nodiscard]] constexpr uint32 kind_at(int32 index) const noexcept {
        return static_cast<uint32>(words.items[index * bits >> 6] >> (index * bits & 63)) & ((1U << bits) - 1);
    }

    /// The leaps are in order of kind, and then of rows and columns.
    [[nodiscard]] constexpr kind_leap leap_at(int32 index) const noexcept {
        const uint64* const pair = words.items + square_words() + 2 * index;
        return {static_cast<int32>(pair[0] >> 32), static_cast<int32>(pair[0]), static_cast<uint32>(pair[1]),
                static_cast<uint32>(pair[1] >> 32 & 0xFF), static_cast<int32>(pair[1] >> 40)};
    }

    constexpr void set_leap(int32 index, const kind_leap& step) noexcept {
        uint64* const pair = words.items + square_words() + 2 * index;
        pair[0] = uint64{static_cast<uint32>(step.rows)} << 32 | static_cast<uint32>(step.columns);
        pair[1] = static_cast<uint64>(step.slot) << 40 | uint64{step.kind} << 32 | step.weight;
    }

    [[nodiscard]] constexpr terrain_weights weights() const noexcept {
        return {words.items + square_words(), leap_count, slot_count};
    }
};

/// A leap wraps to the shortest that goes down and right. Those that cannot land become one of a whole board's height.
[[nodiscard]] constexpr square canonical_offset(const terrain_shape& board, int32 rows, int32 columns) noexcept {
    if (board.edges != edge::wrap)
        return can_land(board, {rows, columns}) ? square{rows, columns} : square{board.rows, 0};
    return {(rows % board.rows + board.rows) % board.rows, (columns % board.columns + board.columns) % board.columns};
}

/// The most words that a map's terrain takes.
template <class Map>
[[nodiscard]] constexpr int32 terrain_words(const Map& drawn) noexcept {
    return drawn.rows * drawn.columns / 8 + 1 + 3 * static_cast<int32>(totals_of(drawn.rules).leaps + 1);
}

} // namespace knightwalk::detail
