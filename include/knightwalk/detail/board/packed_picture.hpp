// A picture that a map has read from an array, and keeps as the index of each letter's rule. In a template argument,
// this makes the names of symbols many times shorter than the letters would.
#pragma once

#include "../support/packed.hpp"
#include "picture.hpp"

namespace knightwalk::detail {

template <size_t Characters, int32 Bits>
struct packed_picture {
    using place = lib::conditional_t<(Characters < 0x7FFF), int16_t, int32>;

    list<uint64, Characters / (64 / Bits) + 1> words;
    /// For each ASCII letter, this is one more than the index of its square; 0 if it has none, and -1 if several.
    list<place, 128> places;

    template <class Char>
    constexpr picture_shape read(view<Char> text, const legend& meanings) noexcept {
        // This is one statement with no call in it, for the reason in picture.hpp. The words start as 0.
        const auto store = [this](int32 at, uint64 index, uint8_t letter) {
            words.items[at * Bits / 64] |= index << at * Bits % 64,
                places.items[letter] = static_cast<place>(places.items[letter] == 0 ? at + 1 : -1);
        };
        return read_picture(text, meanings, limits::array_rows, store);
    }

    /// This takes no reference to the words, which -fpack-struct may leave unaligned.
    [[nodiscard]] constexpr uint32 rule_of_square(int32 at) const noexcept {
        return static_cast<uint32>(words.items[at * Bits / 64] >> at * Bits % 64) & ((1U << Bits) - 1);
    }

    template <class Map>
    [[nodiscard]] constexpr uint32 rule_at(const Map& drawn, square at) const noexcept {
        return rule_of_square(at.row * drawn.columns + at.column);
    }

    template <class Map, class Visit>
    [[nodiscard]] constexpr map_problem each_square(const Map& drawn, const Visit& visit) const noexcept {
        for (int32 at = 0, squares = drawn.rows * drawn.columns; at != squares; ++at) visit(at, rule_of_square(at));
        return {};
    }

    template <class Map>
    [[nodiscard]] constexpr int32 place_of(const Map& /*drawn*/, uint8_t letter) const noexcept {
        return letter < 128 ? places.items[letter] : 0;
    }
};

} // namespace knightwalk::detail
