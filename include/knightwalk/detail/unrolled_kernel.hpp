// One move as a single expression: the form for the compiler. This file holds the tricks that its cost forces.
//
// An evaluator pays for each statement, call and store, and hardly at all for arithmetic. So the links become template
// arguments and a move is one pack expansion into a new aggregate, several times cheaper than the loop.
#pragma once

#include "loop_kernel.hpp"
#include "site.hpp"

namespace knightwalk::detail {

/// The chain that works out a site's links.
template <class Site>
struct link_job {
    struct state {
        uint64 links[static_cast<std::size_t>(link_words(Site::found))]{};
        int32 cell = 0;
        square at;
        bool done = false;
    };

    static constexpr state start() noexcept { return {}; }

    static constexpr void resume(state& now) noexcept {
        constexpr survey found = Site::found;
        if (now.cell != found.folded.cells) {
            const int32 last = smaller(found.folded.cells, now.cell + ration / (16 * found.leaps));
            link_cells(Site::given, found, fixed_orbits<Site>{}, now.cell, last, now.at, now.links);
            now.cell = last;
        } else {
            finish_links(Site::given, found, now.links);
            now.done = true;
        }
    }
};

/// Two limbs that add as one operand. A complex integer is an extension of GCC and Clang on every target, where
/// unsigned __int128 is missing on 32-bit ones.
__extension__ using limb_pair = __complex__ unsigned long long;

template <int32... Cell>
using cell_list = std::integer_sequence<int32, Cell...>;

/// For at most eight leaps. Packs cannot nest, so each leap has its own, and the unused ones name the cell that is 0.
template <class Site>
struct unrolled_kernel {
    static constexpr int32 cells = Site::found.folded.cells;

    struct plane {
        limb_pair at[static_cast<std::size_t>(cells) + 1];
    };

    template <class Words>
    constexpr void operator()(Words& words, int32 first, int32 /*spare*/, int32 moves) const noexcept {
        expand(words, first, moves, std::make_integer_sequence<int32, cells>{});
    }

    template <int32 Leap, int32... Cell>
    static constexpr auto sources(cell_list<Cell...> /*cells*/) noexcept {
        // A local copy: GCC is much slower to reach into a static member from each term of an expansion.
        constexpr auto linked = finished<link_job<Site>>::state;
        constexpr int32 pairs = link_pairs(Site::found);
        if constexpr (Leap < 2 * pairs) {
            return cell_list<static_cast<int32>(linked.links[Cell * pairs + Leap / 2] >> (Leap % 2 * 32 + 1) & 0xFFFF)...>{};
        } else {
            return cell_list<(Cell * 0 + cells)...>{};
        }
    }

    template <class Words, int32... Cell>
    static constexpr void expand(Words& words, int32 first, int32 moves, cell_list<Cell...> all) noexcept {
        plane now{{limb_pair{words[first + 2 * Cell], words[first + (2 * Cell + 1)]}..., limb_pair{0, 0}}};
        move(now, moves, sources<0>(all), sources<1>(all), sources<2>(all), sources<3>(all), sources<4>(all),
             sources<5>(all), sources<6>(all), sources<7>(all));
        for (int32 cell = 0; cell != cells; ++cell) {
            words[first + 2 * cell] = __real__ now.at[cell];
            words[first + 2 * cell + 1] = __imag__ now.at[cell];
        }
    }

    template <std::size_t Leap>
    static constexpr unsigned long long weight =
        Leap < Site::given.leaps.size() ? static_cast<uint32>(Site::given.leaps.items[Leap].weight) : 0;

    template <int32... C0, int32... C1, int32... C2, int32... C3, int32... C4, int32... C5, int32... C6, int32... C7>
    static constexpr void move(plane& p, int32 moves, cell_list<C0...>, cell_list<C1...>, cell_list<C2...>,
                               cell_list<C3...>, cell_list<C4...>, cell_list<C5...>, cell_list<C6...>,
                               cell_list<C7...>) noexcept {
        for (; moves != 0; --moves) {
            if constexpr (Site::found.total_weight == Site::found.leaps) {
                p = plane{{(p.at[C0] + p.at[C1] + p.at[C2] + p.at[C3] + p.at[C4] + p.at[C5] + p.at[C6] + p.at[C7])...,
                           limb_pair{0, 0}}};
            } else {
                p = plane{{(p.at[C0] * weight<0> + p.at[C1] * weight<1> + p.at[C2] * weight<2> + p.at[C3] * weight<3> +
                            p.at[C4] * weight<4> + p.at[C5] * weight<5> + p.at[C6] * weight<6> + p.at[C7] * weight<7>)...,
                           limb_pair{0, 0}}};
            }
        }
    }
};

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
