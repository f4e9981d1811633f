// One move as a single expression: the form for the compiler. This file holds the tricks that its cost forces.
//
// An evaluator pays for each statement, call and store, and hardly at all for arithmetic. So the links become template
// arguments and a move is one pack expansion into a new aggregate, several times cheaper than the loop.
#pragma once

#include "link_job.hpp"
#include "loop_kernel.hpp"

namespace knightwalk::detail {

// Two limbs that add as one operand; the headroom keeps a carry from crossing between them. A complex integer is an
// extension that GCC and Clang have on every target. Where GCC has a 128-bit integer, that takes half the memory.
// These are macros because a call for each cell would cost more than the sum that it serves.
#if defined(__SIZEOF_INT128__) && !defined(__clang__)
__extension__ using limb_pair = unsigned __int128;
#define KNIGHTWALK_DETAIL_PAIR(low, high) (limb_pair{high} << 64 | (low))
#define KNIGHTWALK_DETAIL_LOW(pair) static_cast<limb>(pair)
#define KNIGHTWALK_DETAIL_HIGH(pair) static_cast<limb>((pair) >> 64)
#else
__extension__ using limb_pair = __complex__ unsigned long long;
#define KNIGHTWALK_DETAIL_PAIR(low, high) (limb_pair{low, high})
#define KNIGHTWALK_DETAIL_LOW(pair) __real__(pair)
#define KNIGHTWALK_DETAIL_HIGH(pair) __imag__(pair)
#endif

template <int32... Cell>
struct cell_list {};

/// For each of eight leaps, the cell that each cell reads. These are worked out beforehand because a template
/// argument that takes any arithmetic costs GCC several times as much as one that is only read.
template <class Site>
struct source_cells {
    static constexpr int32 cells = Site::found.folded.cells;
    int32 of[8][static_cast<std::size_t>(cells)]{};

    constexpr source_cells() noexcept {
        constexpr int32 pairs = link_pairs(Site::found);
        constexpr const auto& links = finished<link_job<Site>>::state.links;
        for (int32 index = 0; index != 8; ++index) {
            for (int32 cell = 0, pair = index / 2, shift = index % 2 * 32 + 1; cell != cells; ++cell)
                of[index][cell] =
                    pair < pairs ? static_cast<int32>(links[cell * pairs + pair] >> shift & 0xFFFF) : cells;
        }
    }
};

/// For at most eight leaps. Packs cannot nest, so each leap has its own, and the unused ones name the cell that is 0.
template <class Site>
struct unrolled_kernel {
    static constexpr int32 cells = Site::found.folded.cells;

    static constexpr source_cells<Site> from{};

    struct plane {
        limb_pair at[static_cast<std::size_t>(cells) + 1];
    };

    template <std::size_t Leap>
    static constexpr unsigned long long weight =
        Leap < Site::given.leaps.size() ? static_cast<uint32>(Site::given.leaps.items[Leap].weight) : 0;

    template <int32... C0, int32... C1, int32... C2, int32... C3, int32... C4, int32... C5, int32... C6, int32... C7>
    static constexpr plane move(plane p, int32 moves, cell_list<C0...>, cell_list<C1...>, cell_list<C2...>,
                                cell_list<C3...>, cell_list<C4...>, cell_list<C5...>, cell_list<C6...>,
                                cell_list<C7...>) noexcept {
        for (; moves != 0; --moves) {
            if constexpr (Site::found.total_weight == Site::found.leaps) {
                p = plane{
                    {(p.at[C0] + p.at[C1] + p.at[C2] + p.at[C3] + p.at[C4] + p.at[C5] + p.at[C6] + p.at[C7])..., 0}};
            } else {
                p = plane{
                    {(p.at[C0] * weight<0> + p.at[C1] * weight<1> + p.at[C2] * weight<2> + p.at[C3] * weight<3> +
                      p.at[C4] * weight<4> + p.at[C5] * weight<5> + p.at[C6] * weight<6> + p.at[C7] * weight<7>)...,
                     0}};
            }
        }
        return p;
    }

    template <class Words, int32... Cell>
    static constexpr void expand(Words& words, int32 first, int32 moves,
                                 std::integer_sequence<int32, Cell...>) noexcept {
        const plane after =
            move({{KNIGHTWALK_DETAIL_PAIR(words[first + 2 * Cell], words[first + (2 * Cell + 1)])..., 0}}, moves,
                 cell_list<from.of[0][Cell]...>{}, cell_list<from.of[1][Cell]...>{}, cell_list<from.of[2][Cell]...>{},
                 cell_list<from.of[3][Cell]...>{}, cell_list<from.of[4][Cell]...>{}, cell_list<from.of[5][Cell]...>{},
                 cell_list<from.of[6][Cell]...>{}, cell_list<from.of[7][Cell]...>{});
        for (int32 cell = 0; cell != cells; ++cell) {
            words[first + 2 * cell] = KNIGHTWALK_DETAIL_LOW(after.at[cell]);
            words[first + 2 * cell + 1] = KNIGHTWALK_DETAIL_HIGH(after.at[cell]);
        }
    }

    template <class Words>
    constexpr void operator()(Words& words, int32 first, int32 /*spare*/, int32 moves) const noexcept {
        expand(words, first, moves, std::make_integer_sequence<int32, cells>{});
    }
};

#undef KNIGHTWALK_DETAIL_PAIR
#undef KNIGHTWALK_DETAIL_LOW
#undef KNIGHTWALK_DETAIL_HIGH

/// The kernel that compiles faster. Expanding costs about as much as a few moves of the loop.
template <class Site>
[[nodiscard]] constexpr auto kernel_for() noexcept {
    if constexpr (Site::found.leaps <= 8 && Site::found.folded.cells <= 2048 && Site::found.moves >= 4) {
        return unrolled_kernel<Site>{};
    } else {
        return loop_kernel{Site::given, Site::found, finished<link_job<Site>>::state.links};
    }
}

} // namespace knightwalk::detail
