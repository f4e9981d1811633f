// A picture that a map keeps as text, and reads again at each use. That is a copy of a string, or else someone else's
// text, whose owner may change one letter for another in between.
#pragma once

#include "picture.hpp"

namespace knightwalk::detail {

template <class Text>
struct text_picture {
    Text text;
    int32 begin = 0; // This and the end leave out a byte-order mark, and zeros after the text.
    int32 end = 0;
    // If the letters are evenly laid out, that of (row, column) is at first + row x row_stride + column x
    // column_stride. Otherwise these are 0.
    int32 first = 0;
    int32 row_stride = 0;
    int32 column_stride = 0;

    constexpr picture_shape read(const legend& meanings) noexcept {
        if (text.size() > limits::picture) return {0, 0, error::past_picture_limit};
        const auto bare = without_padding(view_of(text));
        begin = static_cast<int32>(bare.data() - text.data());
        end = begin + static_cast<int32>(bare.size());
        const picture_shape shape = read_picture(view_of(text), meanings, int32_max, ignore_letters{});
        if (shape.problem.error == error::none) find_layout(shape, meanings);
        return shape;
    }

    template <class Map>
    [[nodiscard]] constexpr uint8_t letter_at(const Map& drawn, square at) const noexcept {
        const int32 offset = row_stride != 0 ? first + at.row * row_stride + at.column * column_stride
                                             : skip_letters(drawn.meanings(), 0, at.row * drawn.columns + at.column);
        return offset < size() ? byte_at(offset) : uint8_t{0};
    }

    /// The text was right when the map was made, so this checks only that it still has a letter for each square.
    template <class Map, class Visit>
    [[nodiscard]] constexpr map_problem each_square(const Map& drawn, const Visit& visit) const noexcept {
        const legend meanings = drawn.meanings();
        const int32 squares = drawn.rows * drawn.columns;
        int32 index = 0;
        for (int32 offset = 0; offset != size(); ++offset) {
            const uint8_t meant = meanings.of[byte_at(offset)];
            if (meant == meaning::unknown) return error::picture_changed;
            if (meant >= meaning::line_end) continue;
            if (index == squares) return error::picture_changed;
            visit(index, meant, byte_at(offset));
            ++index;
        }
        return index == squares ? error::none : error::picture_changed;
    }

    template <class Map>
    [[nodiscard]] constexpr map_problem problem(const Map& drawn) const noexcept {
        return each_square(drawn, [](int32 /*at*/, uint32 /*rule*/, uint8_t /*letter*/) {});
    }

    template <class Map>
    [[nodiscard]] constexpr int32 place_of(const Map& drawn, uint8_t letter) const noexcept {
        const legend meanings = drawn.meanings();
        int32 place = 0;
        int32 letters = 0;
        for (int32 offset = 0; offset != size(); ++offset) {
            if (meanings.of[byte_at(offset)] >= meaning::line_end) continue;
            ++letters;
            if (byte_at(offset) == letter) place = place == 0 ? letters : -1;
        }
        return place;
    }

    /// It stops at 2.
    [[nodiscard]] constexpr size_t squares_with_rule(const legend& meanings, uint32 index) const noexcept {
        size_t count = 0;
        for (int32 offset = 0; offset != size() && count != 2; ++offset) {
            if (meanings.of[byte_at(offset)] == index) ++count;
        }
        return count;
    }

private:
    [[nodiscard]] constexpr int32 size() const noexcept { return end - begin; }
    [[nodiscard]] constexpr uint8_t byte_at(int32 offset) const noexcept {
        return static_cast<uint8_t>(text.data()[begin + offset]);
    }

    /// The offset of the letter after so many from `offset` on, or size().
    [[nodiscard]] constexpr int32 skip_letters(const legend& meanings, int32 offset, int32 count) const noexcept {
        for (; offset != size(); ++offset) {
            if (meanings.of[byte_at(offset)] >= meaning::line_end) continue;
            if (count == 0) break;
            --count;
        }
        return offset;
    }

    constexpr void find_layout(const picture_shape& shape, const legend& meanings) noexcept {
        const int32 start = skip_letters(meanings, 0, 0);
        const int32 across = skip_letters(meanings, start, 1) - start;
        const int32 down = skip_letters(meanings, start, shape.columns) - start;
        int32 offset = start;
        for (int32 row = 0; row != shape.rows; ++row) {
            for (int32 column = 0; column != shape.columns; ++column) {
                if (offset != start + row * down + column * across) return;
                offset = skip_letters(meanings, offset + 1, 0);
            }
        }
        first = start;
        row_stride = down;
        column_stride = across;
    }
};

} // namespace knightwalk::detail
