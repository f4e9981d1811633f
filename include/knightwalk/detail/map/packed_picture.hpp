// A picture that a map has read from an array, and keeps as its letters, eight to a word. In a template argument, words
// make the names of symbols far shorter than characters would.
#pragma once

#include "picture.hpp"

namespace knightwalk::detail {

template <size_t Characters>
struct packed_picture {
    using place = lib::conditional_t<(Characters < 0x7FFF), int16_t, int32>;

    list<uint64, Characters / 8 + 1> words;
    /// For each ASCII letter, the index of its square plus 1; or 0 if it has no square, and -1 if it has several.
    list<place, 128> places;

    template <class Char>
    constexpr picture_shape read(view<Char> text, const legend& meanings) noexcept {
        // One statement with no calls, which stores no position once a letter has several. picture_line.hpp gives the
        // reasons. The words start as 0.
        const auto store = [this](int32 at, uint8_t letter) {
            words.items[at >> 3] |= uint64{letter} << (at & 7) * 8,
                places.items[letter] < 0
                    ? void()
                    : void(places.items[letter] = static_cast<place>(places.items[letter] == 0 ? at + 1 : -1));
        };
        return read_picture(text, meanings, limits::array_rows, store);
    }

    template <class Map>
    [[nodiscard]] constexpr uint8_t letter_at(const Map& drawn, square at) const noexcept {
        const int32 index = at.row * drawn.columns + at.column;
        return static_cast<uint8_t>(words.items[index >> 3] >> (index & 7) * 8);
    }

    template <class Map, class Visit>
    [[nodiscard]] constexpr map_problem each_square(const Map& drawn, const Visit& visit) const noexcept {
        const legend meanings = drawn.meanings();
        if (!has_rule_for_each_letter(meanings)) return error::picture_changed;
        for (int32 at = 0, squares = drawn.rows * drawn.columns; at != squares; ++at) {
            const auto letter = static_cast<uint8_t>(words.items[at >> 3] >> (at & 7) * 8);
            visit(at, meanings.of[letter], letter);
        }
        return {};
    }

    /// The letters cannot change, but a span of rules can.
    template <class Map>
    [[nodiscard]] constexpr map_problem problem(const Map& drawn) const noexcept {
        return has_rule_for_each_letter(drawn.meanings()) ? error::none : error::picture_changed;
    }

    template <class Map>
    [[nodiscard]] constexpr int32 place_of(const Map& /*drawn*/, uint8_t letter) const noexcept {
        return letter < 128 ? places.items[letter] : 0;
    }

    [[nodiscard]] constexpr bool has_any(const letter_set& letters) const noexcept {
        uint8_t letter = 0;
        while (letter != 128 && (places.items[letter] == 0 || !letters.has(letter))) ++letter;
        return letter != 128;
    }

    /// A letter that the picture has several times counts as 2.
    [[nodiscard]] constexpr size_t squares_with_rule(const legend& meanings, uint32 index) const noexcept {
        size_t count = 0;
        for (int32 letter = 0; letter != 128; ++letter) {
            if (places.items[letter] != 0 && meanings.of[letter] == index) count += places.items[letter] > 0 ? 1U : 2U;
        }
        return count;
    }

private:
    [[nodiscard]] constexpr bool has_rule_for_each_letter(const legend& meanings) const noexcept {
        for (int32 letter = 0; letter != 128; ++letter) {
            if (places.items[letter] != 0 && meanings.of[letter] >= meaning::line_end) return false;
        }
        return true;
    }
};

} // namespace knightwalk::detail
