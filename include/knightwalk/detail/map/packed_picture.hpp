// A picture that a map has read from an array, and keeps as its letters, eight to a word. In a template argument, words
// make the names of symbols far shorter than characters would.
#pragma once

#include "picture.hpp"

namespace knightwalk::detail {

template <size_t Characters>
struct packed_picture {
    using place = lib::conditional_t<(Characters < 0x7FFF), int16_t, int32>;

    list<uint64, Characters / 8 + 1> words;
    /// For each ASCII letter, this is one more than the index of its square; 0 if it has none, and -1 if several.
    list<place, 128> places;
    /// For each ASCII letter, this is its meaning.
    list<uint8_t, 128> rules;

    template <class Char>
    constexpr picture_shape read(view<Char> text, const legend& meanings) noexcept {
        for (int32 letter = 0; letter != 128; ++letter) rules.items[letter] = meanings.of[letter];
        // This is one statement with no call in it, and stores no place once a letter has several, for the reasons in
        // picture_line.hpp. The words start as 0.
        const auto store = [this](int32 at, uint8_t letter) {
            words.items[at >> 3] |= uint64{letter} << (at & 7) * 8,
                places.items[letter] < 0
                    ? void()
                    : void(places.items[letter] = static_cast<place>(places.items[letter] == 0 ? at + 1 : -1));
        };
        return read_picture(text, meanings, limits::array_rows, store);
    }

    template <class Map>
    [[nodiscard]] constexpr uint32 rule_at(const Map& drawn, square at) const noexcept {
        const int32 index = at.row * drawn.columns + at.column;
        return rules.items[words.items[index >> 3] >> (index & 7) * 8 & 0xFF];
    }

    template <class Map, class Visit>
    [[nodiscard]] constexpr map_problem each_square(const Map& drawn, const Visit& visit) const noexcept {
        for (int32 at = 0, squares = drawn.rows * drawn.columns; at != squares; ++at) {
            const auto letter = static_cast<uint8_t>(words.items[at >> 3] >> (at & 7) * 8);
            visit(at, rules.items[letter], letter);
        }
        return {};
    }

    template <class Map>
    [[nodiscard]] constexpr int32 place_of(const Map& /*drawn*/, uint8_t letter) const noexcept {
        return letter < 128 ? places.items[letter] : 0;
    }

    [[nodiscard]] constexpr bool has_any(letter_set letters) const noexcept {
        for (uint8_t letter = 0; letter != 128; ++letter) {
            if (places.items[letter] != 0 && letters.has(letter)) return true;
        }
        return false;
    }
};

} // namespace knightwalk::detail
