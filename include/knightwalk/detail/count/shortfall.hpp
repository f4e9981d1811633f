// The shortfall lane distinguishes a value that equals the maximum from one just below it, such as 1 from 1 - 2^-5400.
// Rounding down needs the difference, and the counts would show it only if they were exact.
//
// The lane follows the limbs and moves as they do, but only whether each word is 0 matters. It tracks which paths exist
// and not their weights, so it costs one lane however long exact counts would be.
//
// Initially each cell below the maximum is marked, and a move marks every cell that has a marked source. A value is a
// weighted mean of its sources, so it is below the maximum if and only if it is marked.
//
// A distribution's values are not such means. There the lane marks the cells that are not 0. The values sum to at most
// 1, so a value is below the maximum if any other cell is marked.
#pragma once

#include "counts.hpp"

namespace knightwalk::detail {

class shortfall_lane {
public:
    /// `first` has the initial values. The functions here do nothing in an attempt without a shortfall lane.
    template <class Total, class Words, class First>
    constexpr void start(const move_facts& facts, const count_state<Total>& counts, Words& words,
                         const First& first) noexcept {
        exists_ = counts.lanes != counts.limbs;
        marks_nonzero_ = facts.is_distribution;
        if (!exists_) return;
        const uint32 mark = marks_nonzero_ ? starts_at_one : starts_below_maximum;
        for (int32 cell = 0; cell != counts.cells; ++cell) words[counts.index(counts.limbs, cell)] = first[cell] & mark;
    }

    /// Brings each mark back to 1 after a batch of moves, so that none overflows.
    template <class Total, class Words>
    constexpr void rescale(const count_state<Total>& counts, Words& words) const noexcept {
        if (!exists_) return;
        const int32 first = counts.index(counts.limbs, 0);
        for (int32 at = first, stride = counts.stride, end = first + stride * counts.cells; at != end; at += stride)
            words[at] = words[at] != 0 ? 1 : 0;
    }

    /// Call this after the last move, and before `compare`.
    template <class Total, class Words>
    constexpr void tally(const count_state<Total>& counts, const Words& words) noexcept {
        if (!exists_ || !marks_nonzero_) return;
        marked_ = 0;
        for (int32 cell = 0; cell != counts.cells; ++cell) marked_ += is_marked(counts, words, cell) ? 1 : 0;
    }

    /// Compares a cell's value with the maximum. It reads only that cell's words.
    template <class Total, class Words>
    [[nodiscard]] constexpr order compare(const count_state<Total>& counts, const Words& words,
                                          int32 cell) const noexcept {
        if (!exists_) return order::undecided;
        if (!marks_nonzero_) return is_marked(counts, words, cell) ? order::below : order::equal;
        const int32 others = marked_ - (is_marked(counts, words, cell) ? 1 : 0);
        return others != 0 ? order::below : order::undecided;
    }

private:
    int32 marked_ = 0;
    bool exists_ = false;
    bool marks_nonzero_ = false;

    template <class Total, class Words>
    [[nodiscard]] static constexpr bool is_marked(const count_state<Total>& counts, const Words& words,
                                                  int32 cell) noexcept {
        return words[counts.index(counts.limbs, cell)] != 0;
    }
};

/// Replaces the lane for a reader that never needs one.
struct no_shortfall_lane {
    static constexpr void start(const auto&... /*unused*/) noexcept {}
    static constexpr void rescale(const auto&... /*unused*/) noexcept {}
    static constexpr void tally(const auto&... /*unused*/) noexcept {}
    [[nodiscard]] static constexpr order compare(const auto&... /*unused*/) noexcept { return order::undecided; }
};

} // namespace knightwalk::detail
