// The move on a map's rows, in which each term has a weight of its own.
//
// A term is one word: the weight in its high half, and in its low half the index of the source's word in a lane. The
// rows follow each other in the order of rows/numbering.hpp, so each group has one loop of a fixed length.
#pragma once

#include "../rows/numbering.hpp"
#include "move.hpp"

namespace knightwalk::detail {

class term_writer {
public:
    constexpr term_writer(int32 stride, uint64* words) noexcept : stride_{static_cast<uint32>(stride)}, words_{words} {}

    constexpr void begin_row(int32 first_term) noexcept { next_ = words_ + first_term; }

    constexpr void add(uint32 source, uint32 weight) noexcept {
        *next_ = uint64{weight} << 32 | source * stride_;
        ++next_;
    }

private:
    uint32 stride_;
    uint64* words_;
    uint64* next_ = nullptr;
};

/// The rows of one length.
struct row_group {
    const uint64* terms;
    int32 first_row;
    int32 end_row;
    int32 length;
};

/// Stored rows, and the groups that number_rows has made of them.
struct weighted_rows {
    const uint64* terms;
    const uint64* groups;
    int32 longest;

    /// Calls visit(row_group) for each group that has any rows.
    template <class Visit>
    constexpr void for_each_group(const Visit& visit) const noexcept {
        int32 first = 0;
        for (int32 length = longest; length >= 0; --length) {
            const int32 end = group_end(groups[length]);
            if (end != first) visit(row_group{terms + terms_before(groups[length], first, length), first, end, length});
            first = end;
        }
    }
};

/// Stands for a length that is known only at run time.
inline constexpr int32 any_length = -1;

/// Calls visit<Length>(), where Length is this length if a loop is unrolled for it, and otherwise any_length.
template <class Visit>
constexpr void with_unrolled_length(int32 length, const Visit& visit) noexcept {
    switch (length) {
    case 2: return visit.template operator()<2>();
    case 3: return visit.template operator()<3>();
    case 4: return visit.template operator()<4>();
    case 5: return visit.template operator()<5>();
    case 6: return visit.template operator()<6>();
    case 8: return visit.template operator()<8>();
    default: return visit.template operator()<any_length>();
    }
}

/// One move of `Stride` lanes at once.
template <int32 Stride, int32 Length>
constexpr void move_group(const limb* __restrict from, limb* __restrict to, const row_group& group) noexcept {
    const int32 length = Length == any_length ? group.length : Length;
    const uint64* __restrict terms = group.terms;
    const limb* const end = to + Stride * group.end_row;
    for (to += Stride * group.first_row; to != end; to += Stride) {
        limb low = 0;
        limb high = 0;
#pragma GCC unroll 8
        for (int32 index = 0; index < length; ++index) {
            const uint64 term = terms[index];
            const limb* const source = from + static_cast<uint32>(term);
            low += source[0] * (term >> 32);
            if constexpr (Stride == 2) high += source[1] * (term >> 32);
        }
        keep_scalar(low);
        to[0] = low;
        if constexpr (Stride == 2) to[1] = high;
        terms += length;
    }
}

template <int32 Stride, class Rows>
constexpr void move_groups(const limb* from, limb* to, const Rows& rows) noexcept {
    rows.for_each_group([from, to](const row_group& group) {
        with_unrolled_length(group.length, [&]<int32 Length>() { move_group<Stride, Length>(from, to, group); });
    });
}

/// A template only so that a program which solves no map instantiates none of the moves.
template <class Rows>
constexpr void move_weighted_rows(const moving_lanes& lanes, const Rows& rows, int32 moves) noexcept {
    const auto move = lanes.stride == 1 ? move_groups<1, Rows> : move_groups<2, Rows>;
    lanes.repeat(moves, [&](const limb* from, limb* to) { move(from, to, rows); });
}

} // namespace knightwalk::detail
