// A picture that a map keeps as text, and reads again at each use. The text is either a copy of a string, or a view of
// text whose owner may replace letters between uses.
#pragma once

#include "picture.hpp"

namespace knightwalk::detail {

template <class Text>
struct text_picture {
    Text text;
    int32 begin = 0; // The range of the text, without a byte-order mark or trailing NULs.
    int32 end = 0;
    // If the letters are evenly spaced, the letter of (row, column) is at first + row x row_stride + column x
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

    /// Returns 0 if the picture has changed shape. To take constant time on an evenly spaced picture, it checks only
    /// the ends of the square's own row, and of the text.
    template <class Map>
    [[nodiscard]] constexpr uint8_t letter_at(const Map& drawn, square at) const noexcept {
        if (row_stride == 0) {
            if (problem(drawn).error != error::none) return 0;
            return byte_at(skip_letters(drawn.meanings(), 0, at.row * drawn.columns + at.column));
        }
        const int32 row_start = first + at.row * row_stride;
        const int32 row_last = row_start + (drawn.columns - 1) * column_stride;
        const bool has_grown = static_cast<size_t>(end) != text.size() && byte_at(size()) != 0;
        if (has_grown || !ends_row(drawn, row_start, -1) || !ends_row(drawn, row_last, 1)) return 0;
        return byte_at(row_start + at.column * column_stride);
    }

    /// The text was valid when the map was made, so this checks only that each row still has a letter for each square.
    template <class Map, class Visit>
    [[nodiscard]] constexpr map_problem each_square(const Map& drawn, const Visit& visit) const noexcept {
        const legend meanings = drawn.meanings();
        const int32 squares = drawn.rows * drawn.columns;
        int32 index = 0;
        int32 row_start = 0;
        for (int32 offset = 0; offset != size(); ++offset) {
            const uint8_t meant = meanings.of[byte_at(offset)];
            if (meant < meaning::line_end) {
                if (index == squares) return error::picture_changed;
                visit(index, meant, byte_at(offset));
                ++index;
            } else if (meant == meaning::line_end && index == row_start + drawn.columns) {
                row_start = index;
            } else if (meant == meaning::unknown || (meant == meaning::line_end && index != row_start)) {
                return error::picture_changed;
            }
        }
        const bool is_whole = index == squares && index <= row_start + drawn.columns;
        return is_whole && has_same_ends() ? error::none : error::picture_changed;
    }

    template <class Map>
    [[nodiscard]] constexpr map_problem problem(const Map& drawn) const noexcept {
        return each_square(drawn, [](int32 /*at*/, uint32 /*rule*/, uint8_t /*letter*/) {});
    }

    template <class Map>
    [[nodiscard]] constexpr int32 place_of(const Map& drawn, uint8_t letter) const noexcept {
        enforce(problem(drawn).error);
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

    [[nodiscard]] constexpr bool has_any(const letter_set& letters) const noexcept {
        int32 offset = 0;
        while (offset != size() && !letters.has(byte_at(offset))) ++offset;
        return offset != size();
    }

    /// The count stops at 2.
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

    /// Whether the byte-order mark and the trailing NULs are unchanged.
    [[nodiscard]] constexpr bool has_same_ends() const noexcept {
        const auto bare = without_padding(view_of(text));
        return bare.data() == text.data() + begin && bare.size() == static_cast<size_t>(size());
    }

    /// Whether there is a letter at this offset, and no other between it and the end of its line in this direction.
    template <class Map>
    [[nodiscard]] constexpr bool ends_row(const Map& drawn, int32 offset, int32 direction) const noexcept {
        if (!drawn.names_letter(byte_at(offset))) return false;
        for (offset += direction; offset >= 0 && offset < size(); offset += direction) {
            if (byte_at(offset) == '\n' || byte_at(offset) == '\r') break;
            if (drawn.names_letter(byte_at(offset))) return false;
        }
        return true;
    }

    /// The offset of the next letter after skipping the given number of letters from `offset`; or size().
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
