// How a map becomes a constant: it is drawn, classified and packed, each in an evaluation of its own.
#pragma once

#include "../plan/map_transitions.hpp"
#include "../walk/classify.hpp"
#include "problem.hpp"

namespace knightwalk::detail {

template <int32 Size>
struct word_array {
    alignas(uint64) uint64 items[static_cast<size_t>(Size)];
};

template <auto Map>
struct drawing {
    using loose_terrain = terrain<word_array<terrain_words(Map)>>;

    static constexpr loose_terrain drawn = [] {
        do_not_fold();
        loose_terrain land{{Map.rows, Map.columns, Map.edges, {}}, {}};
        draw_rules(Map, unpacked(&land.words.items));
        return land;
    }();

    static constexpr loose_terrain classified = [] {
        do_not_fold();
        loose_terrain land = drawn;
        classify(Map, land);
        return land;
    }();

    static constexpr terrain_shape shape = [] {
        terrain_shape tight = classified;
        tight.bits = packed_bits(size_t{square_kind::ground} + static_cast<size_t>(tight.ground_kinds));
        return tight;
    }();

    /// The same terrain with as few bits for a square as will do, and no word to spare.
    [[nodiscard]] static constexpr auto packed() noexcept {
        terrain<list<uint64, static_cast<size_t>(shape.size())>> land{shape, {}};
        const loose_terrain loose = classified;
        for (int32 at = 0, bits = shape.bits, end = shape.rows * shape.columns; at != end; ++at)
            land.words.items[at * bits >> 6] |= (loose.words.items[at >> 3] >> 8 * (at & 7) & 0xFF) << (at * bits & 63);
        for (int32 at = shape.square_words(); at != shape.size(); ++at)
            land.words.items[at] = loose.words.items[at - shape.square_words() + loose.square_words()];
        return land;
    }
};

template <auto Map>
struct constant_form<Map, true> {
    template <error Failure>
    static constexpr bool is_accepted() noexcept {
        constexpr square at = Map.flaw.square;
        if constexpr (Map.flaw.letter != 0)
            return accepted<Failure, where::row<at.row>, where::column<at.column>, where::letter<Map.flaw.letter>>();
        else if constexpr (at != square{-1, -1})
            return accepted<Failure, where::row<at.row>, where::column<at.column>>();
        else
            return accepted<Failure>();
    }

    static constexpr error refusal([[maybe_unused]] subject about) noexcept {
        constexpr error too_many = past_table_limit(totals_of(Map.rules).leaps, totals_of(Map.rules).squares);
        if constexpr (too_many != error::none) {
            return too_many;
        } else {
            constexpr terrain_shape shape = drawing<Map>::shape;
            return shape.flaw.error != error::none ? shape.flaw.error : inflow_refusal(shape, about);
        }
    }

    static constexpr auto canonical_form() noexcept {
        return asking<measure_of<lib::remove_cv_t<decltype(Map)>>>(drawing<Map>::packed());
    }
};

} // namespace knightwalk::detail
