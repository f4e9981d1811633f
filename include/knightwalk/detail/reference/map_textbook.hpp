// The textbook DP for a map. It takes each leap from each square of its kind, and shares no transitions with the
// engine.
#pragma once

#include "../walk/terrain.hpp"
#include "textbook.hpp"

namespace knightwalk::detail {

template <class Terrain>
struct textbook<Terrain, true> {
    static constexpr int32 leaps(const Terrain& land) noexcept { return land.leap_count; }
    static constexpr int32 cost = 10;

    template <class Layer>
    static constexpr void add(const Terrain& land, int32 index, bool forwards, const Layer& now, Layer& next) noexcept {
        const kind_leap step = land.leap_at(index);
        const double chance = step.weight / static_cast<double>(land.total_weight);
        const double lost = fixed_values{measure_of<Terrain>, forwards}.lost;
        const int32 rows = land.rows, columns = land.columns, bits = land.bits;
        const bool wraps = land.edges == edge::wrap;
        const uint64 mask = (uint64{1} << bits) - 1;
        const auto& words = unpacked(&land.words.items);
        for (int32 at = 0; at != rows * columns; ++at) {
            if ((words[at * bits >> 6] >> (at * bits & 63) & mask) != step.kind) continue;
            const int32 row = wraps ? (at / columns + step.rows) % rows : at / columns + step.rows;
            const int32 column = wraps ? (at % columns + step.columns) % columns : at % columns + step.columns;
            int32 to = row >= 0 && row < rows && column >= 0 && column < columns ? row * columns + column : -1;
            to = (to < 0 ? land.edges == edge::bounce
                         : (words[to * bits >> 6] >> (to * bits & 63) & mask) == square_kind::wall)
                     ? at
                     : to;
            !forwards ? next[at] += chance * (to < 0 ? lost : now[to]) : to >= 0 ? next[to] += chance * now[at] : 0;
        }
    }

    template <class Layer>
    static constexpr void finish(const Terrain& land, bool forwards, const Layer& now, Layer& next) noexcept {
        const fixed_values fixed{measure_of<Terrain>, forwards};
        for (int32 at = 0; at != land.rows * land.columns; ++at) {
            const uint32 kind = land.kind_at(at);
            next[at] = kind < square_kind::goal    ? fixed.lost
                       : kind != square_kind::goal ? next[at]
                       : forwards                  ? next[at] + now[at]
                                                   : fixed.goal;
        }
    }
};

} // namespace knightwalk::detail
