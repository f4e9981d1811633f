// Some squares of a board, as a bit for each, so that they can be a template argument.
#pragma once

#include "../../limits.hpp"
#include "../board/board_like.hpp"

namespace knightwalk::detail {

template <int32 Rows, int32 Columns>
struct zone {
    static constexpr int32 rows = Rows;
    static constexpr int32 columns = Columns;

    list<uint64, static_cast<size_t>(int64{Rows} * Columns / 64 + 1)> bits;

    /// `index` is row-major.
    [[nodiscard]] constexpr bool has(int32 index) const noexcept {
        return (bits.items[index >> 6] >> (index & 63) & 1) != 0;
    }
};

/// The squares that have one of these letters in a map's picture. The zone is empty if the map is not a valid constant,
/// or if any of the letters is missing from it, which is probably a mistake.
template <auto Map, char... Letters>
[[nodiscard]] constexpr auto zone_with() noexcept {
    static_assert(is_map<decltype(Map)> || is_refused<decltype(Map)>, "knightwalk: squares_with takes a map");
    if constexpr (!is_map<decltype(Map)>) { // NOLINT(bugprone-branch-clone): the next test needs this one.
        return zone<0, 0>{};
    } else if constexpr (!Map.was_right || int64{Map.rows} * Map.columns > limits::table_squares) {
        return zone<0, 0>{};
    } else {
        zone<Map.rows, Map.columns> found;
        constexpr char letters[]{Letters...};
        bool is_wanted[256]{};
        for (const char letter : letters) {
            if (Map.picture.place_of(Map, static_cast<uint8_t>(letter)) == 0) return found;
            is_wanted[static_cast<uint8_t>(letter)] = true;
        }
        static_cast<void>(Map.picture.each_square(Map, [&](int32 at, uint32 /*rule*/, uint8_t letter) {
            if (is_wanted[letter]) found.bits.items[at >> 6] |= uint64{1} << (at & 63);
        }));
        return found;
    }
}

} // namespace knightwalk::detail
