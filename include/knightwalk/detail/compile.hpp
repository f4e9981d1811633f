// Has the compiler round every value of a site, with more limbs until none is in doubt.
#pragma once

#include "run.hpp"
#include "unrolled_kernel.hpp"

namespace knightwalk::detail {

/// One attempt, as a chain. It rounds the last `Layers` moves.
template <class Site, class T, rounding Rounding, int32 Layers, int32 LimbBits, int32 Planes>
struct rounding_job {
    static constexpr precision kept{LimbBits, Planes};
    static constexpr int32 cells = Site::found.folded.cells;

    struct state {
        run<T, Rounding, Site::dyadic> progress{
            Site::found, kept, {Site::found.moves - (Layers - 1), 0, cells, !format<T>::floating}};
        constant_words<engine_words(Site::found, kept)> words;
        typename format<T>::code codes[static_cast<std::size_t>(Layers * cells)]{};
        bool done = false;
    };

    static constexpr state start() noexcept {
        state first;
        first.progress.counts.start(Site::given, Site::found, first.words.at);
        return first;
    }

    static constexpr void resume(state& now) noexcept {
        constexpr auto pass = static_cast<int32>(pass_cost(Site::found, kept));
        constexpr int32 value = 64;
        constexpr int32 comparison = 100 + 25 * digits_for(kept);
        const auto kernel = kernel_for<Site, kept.planes>(now.words);
        // Rounding goes in pieces of at most a ration, so more of it fits in a link; and each link copies the state.
        for (int32 spent = 0; spent < (now.progress.is_rounding() ? 3 : 1) * ration && !now.done;
             now.done = now.progress.done) {
            const effort made = now.progress.step(now.words.at, kernel, now.codes, ration / pass + 1, ration / value);
            spent += 100 + (made.moves + made.passes) * pass + made.values * value + made.comparisons * comparison;
        }
    }
};

template <class Element, std::size_t Size>
[[nodiscard]] constexpr bool any_nonzero(const Element (&elements)[Size], int32 count) noexcept {
    int32 index = 0;
    while (index != count && elements[index] == 0) ++index;
    return index != count;
}

template <class T, class State>
[[nodiscard]] constexpr error error_in(const State& last, int32 values) noexcept {
    if (last.progress.outcome == verdict::saturates) return error::rounding_up_saturates;
    const bool lost = !format<T>::floating && !any_nonzero(last.codes, values) &&
                      any_nonzero(last.words.at, last.progress.counts.spare());
    return lost ? error::all_values_round_to_zero : error::none;
}

/// The last link of the attempt that settled every value; void after an error.
template <class Site, class T, rounding Rounding, int32 Layers, int32 LimbBits, int32 Planes>
constexpr auto settle() noexcept {
    constexpr int32 moves = run<T, Rounding, Site::dyadic>::moves_needed(Site::found, !format<T>::floating);
    if constexpr (accepted<within_table_limits(Site::found, {LimbBits, Planes}, larger(moves, Layers - 1))>()) {
        using last = finished<rounding_job<Site, T, Rounding, Layers, LimbBits, Planes>>;
        if constexpr (last::state.progress.outcome == verdict::in_doubt) {
            constexpr precision next = next_precision(Site::found, {LimbBits, Planes});
            return settle<Site, T, Rounding, Layers, next.limb_bits,
                          smaller(next.planes, exact_precision(Site::found).planes)>();
        } else if constexpr (accepted<error_in<T>(last::state, Layers * Site::found.folded.cells)>()) {
            return last{};
        }
    }
}

template <class Site, class T, rounding Rounding, int32 Layers>
using settled =
    decltype(settle<Site, T, Rounding, Layers, first_precision(Site::found, format<T>::digits).limb_bits, 1>());

} // namespace knightwalk::detail
