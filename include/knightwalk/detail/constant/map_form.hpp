// The canonical form of a map, which is its terrain. The map is drawn, classified and packed, each in a separate
// evaluation.
#pragma once

#include "../board/canonical.hpp"
#include "../terrain/classify.hpp"

namespace knightwalk::detail {

template <int32 Size>
struct word_array {
    alignas(uint64) uint64 items[static_cast<size_t>(Size)];
};

template <auto Map>
struct drawing {
    using loose_terrain = map_terrain<word_array<terrain_words(Map)>>;

    static constexpr loose_terrain drawn = [] {
        do_not_fold();
        loose_terrain land{};
        draw_rules(Map, land);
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
        tight.set_bits(packed_bits(size_t{ground_kind} + static_cast<size_t>(tight.ground_kinds)));
        return tight;
    }();

    /// The same terrain with the fewest possible bits for each square, and no unused word.
    [[nodiscard]] static constexpr auto packed() noexcept {
        map_terrain<list<uint64, static_cast<size_t>(shape.word_count())>> land{shape, {}};
        const loose_terrain loose = classified;
        auto& words = unpacked(&land.words.items);
        for (int32 at = 0, bits = shape.bits, end = shape.rows * shape.columns; at != end; ++at)
            flip_field(words, bits, at, loose.kind_at(at));
        for (int32 at = shape.square_words; at != shape.word_count(); ++at)
            words[at] = loose.leap_words()[at - shape.square_words];
        return land;
    }
};

template <auto Map>
struct canonical_form<Map, true> {
    static constexpr size_t listed_leaps = totals_of(Map.rules).leaps;
    static constexpr size_t listed_squares = totals_of(Map.rules).squares;

    [[nodiscard]] static constexpr auto make() noexcept {
        using packed = decltype(drawing<Map>::packed());
        return with_question<measure_of<decltype(Map)>, packed>{drawing<Map>::packed()};
    }
};

} // namespace knightwalk::detail
