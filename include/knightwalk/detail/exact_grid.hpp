// The type of an exact table: a numerator for each cell, over one denominator.
#pragma once

#include "../fraction.hpp"
#include "../result.hpp"
#include "exact_count.hpp"
#include "unrolled_kernel.hpp"

namespace knightwalk::detail {

template <class Site, int32 Digits>
struct exact_grid {
    using value_type = ratio<fixed_digits<Digits>>;

    static constexpr int32 rows = Site::found.view.rows;
    static constexpr int32 columns = Site::found.view.columns;
    static constexpr int32 moves = Site::found.moves;
    static constexpr int32 cells = Site::found.folded.cells;

    fixed_digits<Digits> numerators[static_cast<std::size_t>(cells)];
    fixed_digits<Digits> denominator;
    int32 lowest_cell = 0;
    int32 highest_cell = 0;

    [[nodiscard]] constexpr value_type operator()(argument row, argument column) const noexcept {
        return *try_at(row, column);
    }

    [[nodiscard]] constexpr result<value_type> try_at(argument row, argument column) const noexcept {
        if (!contains(fixed_orbits<Site>{}, {row, column})) return error::square_off_board;
        return of_cell(cell_of(fixed_orbits<Site>{}, row.value, column.value));
    }

    /// Over all squares, blocked ones too.
    [[nodiscard]] constexpr value_type lowest() const noexcept { return of_cell(lowest_cell); }
    [[nodiscard]] constexpr value_type highest() const noexcept { return of_cell(highest_cell); }

private:
    [[nodiscard]] constexpr value_type of_cell(int32 cell) const noexcept {
        constexpr uint32 base = Site::found.total_weight;
        return {numerators[cell], denominator, base};
    }
};

/// The chain that counts every walk, and then reads the counts out.
template <class Site, int32 Digits>
struct exact_job {
    static constexpr precision kept = exact_precision(Site::found);

    struct state {
        engine<Site::dyadic> counts{Site::found, kept};
        constant_words<engine_words(Site::found, kept)> words;
        exact_grid<Site, Digits> made{};
        int32 cell = 0;
        bool done = false;
    };

    static constexpr state start() noexcept {
        state first;
        first.counts.start(Site::given, Site::found, first.words.at);
        return first;
    }

    static constexpr void resume(state& now) noexcept {
        constexpr auto pass = static_cast<int32>(pass_cost(Site::found, kept));
        const auto kernel = kernel_for<Site, kept.planes>(now.words);
        for (int32 spent = 0; spent < ration && !now.done;) {
            if (const int32 left = exact_moves(Site::found) - now.counts.moves; left != 0) {
                const int32 moves = now.counts.advance(now.words.at, kernel, smaller(left, ration / pass + 1));
                spent += 100 + 10 * digits_for(kept) + larger<int32>(moves, 1) * pass;
            } else {
                read_cell(now);
                spent += 100 + 60 * digits_for(kept);
            }
        }
    }

    static constexpr void read_cell(state& now) noexcept {
        auto& made = now.made;
        const natural count = made.numerators[now.cell].number();
        read_numerator(now.counts, now.words.at, now.cell, count);
        const auto against = [&](int32 cell) { return compare(count, 0, made.numerators[cell].number(), exactly); };
        if (against(made.lowest_cell) == order::below) made.lowest_cell = now.cell;
        if (against(made.highest_cell) == order::above) made.highest_cell = now.cell;
        now.done = ++now.cell == Site::found.folded.cells;
        if (now.done) read_denominator(now.counts, now.words.at, made.denominator.number());
    }
};

[[nodiscard]] constexpr error within_exact_limits(const survey& found) noexcept {
    if (exact_bits(found) > limits::exact_bits) return error::past_exact_bits_limit;
    return within_table_limits(found, exact_precision(found), exact_moves(found));
}

template <class Site>
constexpr auto compile_exact() noexcept {
    if constexpr (accepted<within_exact_limits(Site::found)>()) {
        return finished<exact_job<Site, static_cast<int32>(exact_bits(Site::found) + 31) / 32>>::state.made;
    } else {
        return exact_grid<stand_in<Site, subject::every_square>, 1>{};
    }
}

/// The one copy in a program.
template <class Site>
inline constexpr auto stored_exactly = compile_exact<Site>();

} // namespace knightwalk::detail
