// The leaps as offsets from one cell to another, on a board that is not folded.
//
// From an *inner* square no leap crosses an edge, so each lands a fixed number of cells away. The table is in a
// workspace:
//
//     a word for each kind, which says where its leaps are | a word for each leap
#pragma once

#include "../terrain/terrain.hpp"
#include "half_words.hpp"
#include "weighted_sum.hpp"

namespace knightwalk::detail {

/// `Counts` is a terrain, or any other type with the two members that are used here.
template <class Counts>
[[nodiscard]] constexpr int32 leap_table_words(const Counts& land) noexcept {
    return int32{ground_kind} + land.ground_kinds + land.leap_count;
}

class leap_table {
public:
    template <terrain Land>
    constexpr leap_table(const Land& land, const window& view, uint64* words) noexcept
        : kinds_{words}, leaps_{words + ground_kind + land.ground_kinds}, rows_{0, view.rows},
          columns_{0, view.columns} {
        uint32 kind = 0;
        int32 first_of_kind = 0;
        for (int32 index = 0; index != land.leap_count; ++index) {
            const kind_leap one_leap = land.leap_at(index);
            if (one_leap.kind != kind) first_of_kind = index;
            kind = one_leap.kind;
            kinds_[kind] = word_of(first_of_kind, index + 1);
            const int32 down = narrow_for(one_leap.rows, view.rows, land.edges, rows_);
            const int32 right = narrow_for(one_leap.columns, view.columns, land.edges, columns_);
            leaps_[index] = word_of(down * view.columns + right, static_cast<int32>(one_leap.weight));
        }
    }

    /// The columns of a row's inner squares. The range is empty if it has none.
    [[nodiscard]] constexpr index_range inner_columns(int32 row) const noexcept {
        return row >= rows_.first && row < rows_.end ? columns_ : index_range{};
    }

    /// The leaps of a kind of ground. The terrain uses the same indexes.
    [[nodiscard]] constexpr index_range indexes_of(uint32 kind) const noexcept {
        return {static_cast<int32>(kinds_[kind]), static_cast<int32>(kinds_[kind] >> 32)};
    }

    [[nodiscard]] constexpr const uint64* leap_words() const noexcept { return leaps_; }

    // On a Cortex-M0, loading each half of a leap's word separately saves a register. Larger cores load it whole.

    [[nodiscard]] static constexpr int32 offset_in(const uint64* word) noexcept {
        return static_cast<int32>(has_long_multiply ? *word : half_of(word, 0));
    }
    [[nodiscard]] static constexpr uint32 weight_in(const uint64* word) noexcept {
        return has_long_multiply ? static_cast<uint32>(*word >> 32) : half_of(word, 32);
    }

private:
    uint64* kinds_;
    uint64* leaps_;
    index_range rows_; // The rows and columns of the inner squares.
    index_range columns_;

    [[nodiscard]] static constexpr uint64 word_of(int32 low, int32 high) noexcept {
        return uint64{static_cast<uint32>(high)} << 32 | static_cast<uint32>(low);
    }

    /// Narrows the inner range on one axis to the positions from which this offset stays on the board, and returns the
    /// offset.
    static constexpr int32 narrow_for(int32 offset, int32 length, edge edges, index_range& inner) noexcept {
        // Around a wrapping edge, a long offset forward is a short one back.
        if (edges == edge::wrap && 2 * offset > length) offset -= length;
        // An offset of the whole side already leaves no inner position, so a longer one can be clamped to it.
        offset = larger(-length, smaller(offset, length));
        inner.first = larger(inner.first, -offset);
        inner.end = smaller(inner.end, length - offset);
        return offset;
    }
};

} // namespace knightwalk::detail
