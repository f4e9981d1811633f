// The terrain of a map. It is also the map's canonical form, so equal maps share a table.
//
// Unused rules are dropped, and ground rules with the same canonical leaps are one kind, numbered in the order of their
// first squares. Every kind's weights are scaled to one total.
//
// It is all in one array of words, which can be a workspace or a template argument:
//
//     each square's kind, packed | two words for each leap | a word for each kind of ground, which locates its leaps
#pragma once

#include "../map/map.hpp"
#include "map_symmetry.hpp"

namespace knightwalk::detail {

/// The field width in which to pack a number below `count`. It divides 64, so no field spans two words.
[[nodiscard]] constexpr int32 packed_bits(size_t count) noexcept {
    if (count <= 2) return 1;
    if (count <= 4) return 2;
    if (count <= 16) return 4;
    return 8;
}

/// XORs `change` into a field, which writes that value if the field is 0.
template <class Words>
constexpr void flip_field(Words& words, int32 bits, int32 index, uint64 change) noexcept {
    if constexpr (lib::is_pointer_v<Words> && __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__) {
        // At run time a field is a byte, which is faster to access directly, as in kind_at below.
        if (!__builtin_is_constant_evaluated()) {
            reinterpret_cast<unsigned char*>(words)[index] ^= static_cast<unsigned char>(change);
            return;
        }
    }
    words[index * bits >> 6] ^= change << (index * bits & 63);
}

/// A leap's first word has its rows and columns. Its second has the weight in its low half, and the kind in its high
/// half.
[[nodiscard]] constexpr kind_leap unpack_leap(const uint64* pair) noexcept {
    return {.rows = static_cast<int32>(pair[0] >> 32),
            .columns = static_cast<int32>(pair[0]),
            .weight = static_cast<uint32>(pair[1]),
            .kind = static_cast<uint32>(pair[1] >> 32)};
}

constexpr void pack_leap(const kind_leap& one_leap, uint64* pair) noexcept {
    pair[0] = uint64{static_cast<uint32>(one_leap.rows)} << 32 | static_cast<uint32>(one_leap.columns);
    pair[1] = uint64{one_leap.kind} << 32 | one_leap.weight;
}

/// A map's terrain, apart from its words. The constructor writes every member, for the reason in list.hpp.
struct terrain_shape : map_base {
    int32 rows;
    int32 columns;
    edge edges;
    int32 bits; ///< The width of each square's kind.
    int32 square_words;
    int32 ground_kinds;
    int32 leap_count;
    int32 most_leaps;
    uint32 total_weight;
    bool has_goal;
    bool holds_walker;
    map_problem flaw;

    constexpr terrain_shape() noexcept
        : rows{0}, columns{0}, edges{edge::fall}, bits{0}, square_words{0}, ground_kinds{0}, leap_count{0},
          most_leaps{0}, total_weight{0}, has_goal{false}, holds_walker{false}, flaw{error::none, {0, 0}} {}

    constexpr void set_bits(int32 for_each_square) noexcept {
        bits = for_each_square;
        square_words = (rows * columns * bits >> 6) + 1;
    }

    [[nodiscard]] constexpr int32 word_count() const noexcept { return square_words + 2 * leap_count + ground_kinds; }
};

/// `Words` has an array or a pointer, `items`.
template <class Words>
struct map_terrain : terrain_shape {
    static constexpr bool uniform = false;
    static constexpr bool from_size = false;
    static constexpr bool is_at_run_time = lib::is_pointer_v<decltype(Words::items)>;

    alignas(uint64) Words words;

    [[nodiscard]] constexpr error failure() const noexcept { return flaw.error; }
    [[nodiscard]] static constexpr list<square, 0> blocked() noexcept { return {}; }

    [[nodiscard, gnu::always_inline]] constexpr uint32 kind_at(int32 index) const noexcept {
        if constexpr (is_at_run_time && __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__) {
            // At run time a kind is a byte. A small core loads one in a tenth of the time that it takes to shift a
            // word.
            if (!__builtin_is_constant_evaluated()) return reinterpret_cast<const unsigned char*>(words.items)[index];
        }
        return static_cast<uint32>(words.items[index * bits >> 6] >> (index * bits & 63)) & ((1U << bits) - 1);
    }

    /// Within a kind, the leaps are in order of rows and columns.
    [[nodiscard]] constexpr kind_leap leap_at(int32 index) const noexcept {
        return unpack_leap(words.items + square_words + 2 * index);
    }

    constexpr void set_leap(int32 index, const kind_leap& one_leap) noexcept {
        pack_leap(one_leap, words.items + square_words + 2 * index);
    }

    /// The indexes of the leaps of one kind of ground.
    [[nodiscard]] constexpr index_range leaps_of(uint32 kind) const noexcept {
        const uint64 range = words.items[word_of_kind(kind)];
        return {static_cast<int32>(range), static_cast<int32>(range >> 32)};
    }

    constexpr void set_leaps_of(uint32 kind, index_range leaps) noexcept {
        words.items[word_of_kind(kind)] =
            uint64{static_cast<uint32>(leaps.end)} << 32 | static_cast<uint32>(leaps.first);
    }

    /// A map's window is always its whole board.
    [[nodiscard]] constexpr symmetry_set symmetries_among(symmetry_set candidates, const window& /*view*/,
                                                          uint64* /*marks*/) const noexcept {
        return symmetries_where(
            candidates, [this](symmetry which) { return keeps_leaps(*this, which) && keeps_squares(*this, which); });
    }

    [[nodiscard]] constexpr const uint64* leap_words() const noexcept { return words.items + square_words; }

    [[nodiscard]] constexpr int32 word_of_kind(uint32 kind) const noexcept {
        return square_words + 2 * leap_count + static_cast<int32>(kind - ground_kind);
    }
};

/// A constant's canonical form is its terrain already.
template <class Land>
    requires lib::is_base_of_v<terrain_shape, Land>
[[nodiscard]] constexpr Land terrain_of(const Land& land) noexcept {
    return land;
}

/// The most words that a map's terrain takes: a byte for each square, and three words for each leap. A map with no
/// ground is given one leap.
template <class Map>
[[nodiscard]] constexpr int32 terrain_words(const Map& drawn) noexcept {
    return drawn.rows * drawn.columns / 8 + 1 + 3 * static_cast<int32>(totals_of(drawn.rules).leaps + 1);
}

} // namespace knightwalk::detail
