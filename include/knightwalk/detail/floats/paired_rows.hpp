// The sparse rows of rows/terms.hpp, stored two at a time so that a vector can compute both.
//
// Pair p has rows 2p and 2p + 1. The rows are numbered longest first, so the second is never the longer. It is padded
// with terms of weight 0, as is a row that has no terms.
#pragma once

#include "../count/weighted_rows.hpp"
#include "../support/buffer.hpp"
#include "vectors.hpp"

namespace knightwalk::detail {

/// One term of each row of a pair.
struct term_pair {
    uint32 sources[2]; ///< The index of the source's first double.
    int32 weights[2];
};

/// The pairs of one length.
struct pair_group {
    const term_pair* terms;
    int32 first_pair;
    int32 end_pair;
    int32 length;
};

/// A row_sink that stores the rows.
class paired_rows {
public:
    /// `notes` and `groups` are as number_rows left them. Each row's value takes `stride` doubles.
    paired_rows(const uint64* notes, const uint64* groups, const move_facts& facts, int32 stride)
        : notes_{notes}, groups_{groups}, longest_{facts.row_length}, stride_{static_cast<uint32>(stride)},
          first_terms_((facts.cells + 1) / 2) {
        int32 terms = 0;
        for_each_range([&](index_range pairs, int32 length) {
            for (int32 pair = pairs.first; pair != pairs.end; ++pair) {
                first_terms_.data()[pair] = terms;
                terms += length;
            }
        });
        terms_ = buffer<term_pair>(terms);
    }

    [[nodiscard]] int32 pairs() const noexcept { return first_terms_.size(); }

    /// Calls visit(pair_group) for each group that has any pairs.
    template <class Visit>
    void for_each_group(const Visit& visit) const noexcept {
        for_each_range([&](index_range pairs, int32 length) {
            visit(pair_group{terms_.data() + first_terms_.data()[pairs.first], pairs.first, pairs.end, length});
        });
    }

    bool begin_row(int32 cell) noexcept {
        if ((notes_[cell] & note::without_row) != 0) return false;
        const int32 row = note::row_in(notes_[cell]);
        next_ = terms_.data() + first_terms_.data()[row / 2];
        side_ = row % 2;
        return true;
    }

    void add(uint32 source, uint32 weight) noexcept {
        next_->sources[side_] = static_cast<uint32>(note::row_in(notes_[source])) * stride_;
        next_->weights[side_] = static_cast<int32>(weight);
        ++next_;
    }

    static void end_row(int32 /*cell*/) noexcept {}

private:
    const uint64* notes_;
    const uint64* groups_;
    int32 longest_;
    uint32 stride_;
    buffer<int32> first_terms_;
    buffer<term_pair> terms_;
    term_pair* next_ = nullptr;
    int32 side_ = 0;

    template <class Visit>
    void for_each_range(const Visit& visit) const {
        int32 first = 0;
        for (int32 length = longest_; length >= 0; --length) {
            const int32 end = (group_end(groups_[length]) + 1) / 2;
            if (end != first) visit(index_range{first, end}, larger<int32>(length, 1));
            first = end;
        }
    }
};

} // namespace knightwalk::detail
