// The canonical form of a walk, so that equal walks share a table.
//
// Its leaps are in the canonical form of leap_order.hpp, and its blocked squares are sorted and distinct. The canonical
// form of the knight on an open square board is its size, which costs a compiler less and gives shorter symbols.
#pragma once

#include "leap_order.hpp"

namespace knightwalk::detail {

/// A list of which only the first `count` items are in use.
template <class T, size_t Capacity>
struct draft {
    list<T, Capacity> all;
    size_t count = 0;
};

/// A walk's leaps, while they are put in order.
template <size_t Capacity>
struct leap_draft {
    static constexpr edge edges = edge::fall;

    int32 rows;
    int32 columns;
    int32 leap_count = 0;
    list<leap, Capacity> all{};

    [[nodiscard]] constexpr kind_leap leap_at(int32 index) const noexcept {
        const leap one_leap = all.items[index];
        return {one_leap.rows, one_leap.columns, static_cast<uint32>(one_leap.weight), ground_kind};
    }

    constexpr void set_leap(int32 index, const kind_leap& one_leap) noexcept {
        all.items[index].rows = one_leap.rows;
        all.items[index].columns = one_leap.columns;
        all.items[index].weight = static_cast<int32>(one_leap.weight);
    }
};

template <class Walk>
[[nodiscard]] constexpr auto canonical_leaps(const Walk& walk) noexcept {
    leap_draft<decltype(walk.leaps)::size()> sorted{walk.rows, walk.columns};
    append_kind(sorted, {walk.leaps.data(), walk.leaps.size()}, ground_kind);
    return sorted;
}

/// Sorts by marking a bitmap of the board, which takes a step or two for each square however many are blocked.
template <int64 Squares, class Walk>
[[nodiscard]] constexpr auto canonical_blocked(const Walk& walk) noexcept {
    draft<square, decltype(walk.blocked)::size()> sorted;
    if constexpr (decltype(walk.blocked)::size() != 0) {
        bool marked[static_cast<size_t>(Squares)]{};
        for (const square& at : walk.blocked) marked[at.row * walk.columns + at.column] = true;
        for (int32 index = 0; index != Squares; ++index) {
            if (!marked[index]) continue;
            sorted.all.items[sorted.count] = {index / walk.columns, index % walk.columns};
            ++sorted.count;
        }
    }
    return sorted;
}

/// On a smaller board no knight's leap can land, so its canonical leaps differ from those of a size.
inline constexpr int32 least_canonical_size = 3;

/// Whether a canonical walk is the same as a size.
template <class Walk>
[[nodiscard]] constexpr bool is_knight_on_square(const Walk& walk) noexcept {
    if (walk.rows != walk.columns || walk.blocked.size() != 0 || walk.leaps.size() != knight.size()) return false;
    for (size_t index = 0; index != knight.size(); ++index) {
        if (walk.leaps.data()[index] != knight[index]) return false;
    }
    return true;
}

template <auto Walk>
[[nodiscard]] constexpr auto canonical_walk() noexcept {
    if constexpr (is_size<decltype(Walk)> && Walk.rows >= least_canonical_size) {
        return as_walk(Walk.rows);
    } else {
        constexpr auto leaps = canonical_leaps(Walk);
        constexpr auto blocked = canonical_blocked<squares_of(Walk)>(Walk);
        constexpr auto made =
            knightwalk::walk{Walk.rows, Walk.columns, list<leap, size_t{leaps.leap_count}>{leaps.all.items},
                             list<square, blocked.count>{blocked.all.items}};
        if constexpr (is_knight_on_square(made)) {
            return as_walk(Walk.rows);
        } else {
            return made;
        }
    }
}

/// The canonical form of a size or a walk, or of a question about one. constant/map_form.hpp has the same for a map.
template <auto Board, bool IsMap = is_map<decltype(Board)>>
struct canonical_form {
    /// What limits::table_leaps and limits::table_blocked count.
    static constexpr size_t listed_leaps = as_walk(Board).leaps.size();
    static constexpr size_t listed_squares = as_walk(Board).blocked.size();

    /// The board must be valid, and within those limits.
    [[nodiscard]] static constexpr auto make() noexcept {
        const auto made = canonical_walk<as_walk(Board)>();
        return with_question<measure_of<decltype(Board)>, lib::remove_cv_t<decltype(made)>>{made};
    }
};

template <auto Board>
inline constexpr auto canonical = canonical_form<Board>::make();

} // namespace knightwalk::detail
