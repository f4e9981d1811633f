// One move as a single expression: the form for the compiler. This file holds the tricks that its cost forces.
//
// An evaluator pays for each statement, call and store, and far less for arithmetic. So the links become template
// arguments and a move is one pack expansion into a new aggregate, several times cheaper than the loop.
#pragma once

#include "link_job.hpp"
#include "loop_kernel.hpp"
#include "sources.hpp"

namespace knightwalk::detail {

// Two limbs that add as one operand. The headroom keeps a carry from crossing between them, so their order within it
// does not matter. Clang has a 128-bit integer under this spelling on every target; 32-bit GCC has only a complex one.
#if defined(__SIZEOF_INT128__) || defined(__clang__)
using limb_pair [[gnu::mode(TI)]] = unsigned;
#else
__extension__ using limb_pair = __complex__ unsigned long long;
#endif
static_assert(sizeof(limb_pair) == 2 * sizeof(limb));

/// The engine's memory within a constant, in whole pairs. As a class, it can be cast and replaced in a single step.
template <int64 Size>
struct constant_words {
    limb at[static_cast<std::size_t>(Size + Size % 2)]{};
};

template <int32... Cell>
struct cell_list {};

/// For at most eight leaps. Packs cannot nest, so each leap has its own, and the unused ones name the cell that is 0.
template <class Site>
struct unrolled_moves {
    struct plane {
        limb_pair at[static_cast<std::size_t>(Site::found.folded.cells) + 1];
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
                // GCC stores each distinct value once. Added in pairs, many partial sums are another cell's too.
                p = plane{{((p.at[C0] + p.at[C1]) + (p.at[C6] + p.at[C7]) +
                            ((p.at[C2] + p.at[C3]) + (p.at[C4] + p.at[C5])))...,
                           0}};
            } else {
                p = plane{
                    {(p.at[C0] * weight<0> + p.at[C1] * weight<1> + p.at[C2] * weight<2> + p.at[C3] * weight<3> +
                      p.at[C4] * weight<4> + p.at[C5] * weight<5> + p.at[C6] * weight<6> + p.at[C7] * weight<7>)...,
                     0}};
            }
        }
        return p;
    }

    template <int32... Cell>
    static constexpr plane after(const plane& before, int32 moves, std::integer_sequence<int32, Cell...>) noexcept {
        return move(before, moves, cell_list<sources_of<Site, 0>.of[Cell]...>{},
                    cell_list<sources_of<Site, 1>.of[Cell]...>{}, cell_list<sources_of<Site, 2>.of[Cell]...>{},
                    cell_list<sources_of<Site, 3>.of[Cell]...>{}, cell_list<sources_of<Site, 4>.of[Cell]...>{},
                    cell_list<sources_of<Site, 5>.of[Cell]...>{}, cell_list<sources_of<Site, 6>.of[Cell]...>{},
                    cell_list<sources_of<Site, 7>.of[Cell]...>{});
    }
};

/// Casts the words to pairs and back, since a store to each limb would cost as much as a move.
template <class Site, int32 Planes, class Words>
struct unrolled_kernel {
    Words& words;

    constexpr void operator()(int32 moves) const noexcept {
        using plane = typename unrolled_moves<Site>::plane;
        struct as_pairs {
            plane planes[static_cast<std::size_t>(Planes)];
            limb_pair rest[(sizeof(Words) - sizeof(planes)) / sizeof(limb_pair)];
        };
        auto all = __builtin_bit_cast(as_pairs, words);
        for (int32 index = 0; index != Planes; ++index) {
            all.planes[index] = unrolled_moves<Site>::after(
                all.planes[index], moves, std::make_integer_sequence<int32, Site::found.folded.cells>{});
        }
        words = __builtin_bit_cast(Words, all);
    }
};

/// The kernel that compiles faster. Expanding costs about as much as a few moves of the loop.
template <class Site, int32 Planes, class Words>
[[nodiscard]] constexpr auto kernel_for(Words& words) noexcept {
    if constexpr (Site::found.leaps <= 8 && Site::found.folded.cells <= 2048 && Site::found.moves >= 4) {
        return unrolled_kernel<Site, Planes, Words>{words};
    } else {
        return loop_kernel{Site::given, Site::found, finished<link_job<Site>>::state.links, words.at, Planes};
    }
}

} // namespace knightwalk::detail
