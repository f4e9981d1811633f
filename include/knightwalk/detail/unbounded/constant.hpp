// Elimination for a constant: one chain of checkpoints finds the order, and another chain makes each attempt.
#pragma once

#include "../constant/exact_table.hpp"
#include "attempt.hpp"
#include "ordering.hpp"

namespace knightwalk::detail {

/// These states are large, and each checkpoint copies one. So they use a larger step budget, except with long floats.
/// The limits keep every other work unit here below 440,000 steps.
inline constexpr int32 long_step_budget = 3 * step_budget;

template <class Problem>
inline constexpr equations shape_of = equations::of(Problem::land, Problem::job);

/// The most entries that the rows can have within the limit on work. By the Cauchy-Schwarz inequality, that is the
/// square root of cells x products. There is room for one more row, which is listed before it is counted. A 16-bit
/// target may have room for fewer.
[[nodiscard]] constexpr int32 most_entries(int32 cells) noexcept {
    const int64 products = limits::table_unbounded_work / least_work(1);
    int64 root = 1;
    while (root * root < cells * products) root *= 2;
    const int64 entries = smaller<int64>(root, int64{cells} * (cells + 4) / 2) + end_entries + cells;
    return static_cast<int32>(smaller(static_cast<uint64>(entries), limits::table_bytes / sizeof(row_entry)));
}

template <class Problem>
struct ordering_task {
    static constexpr int32 cells = shape_of<Problem>.cells;

    struct state {
        block<uint32, shape_of<Problem>.number_count()> numbers{};
        block<queue_record, cells> waiting{};
        block<link_record, cells> linked{};
        block<cell_link, 2 * shape_of<Problem>.most_terms + 1> links{};
        block<row_record, cells> rows{};
        block<row_entry, most_entries(cells)> entries{};
        ordering_progress progress{};
        error failure = error::none;
        bool done = false;
    };

    static constexpr state start() noexcept { return {}; }

    static constexpr void resume(state& now) noexcept {
        equations given = shape_of<Problem>;
        given.numbers = now.numbers.at;
        ordering work{given, now.waiting.at, now.linked.at, now.links.at, now.rows.at, now.entries.at, now.progress};
        for (int32 steps = 0; steps < long_step_budget && !work.is_done() && now.failure == error::none;) {
            steps += work.do_work_unit(now.numbers.at, Problem::land, Problem::job);
            const int64 products = work.now.size.products + work.now.sure_to_come;
            if (!work.is_done() && work.room_needed() > now.entries.length) now.failure = error::past_table_bytes_limit;
            if (least_work(products) > limits::table_unbounded_work)
                now.failure = error::past_table_unbounded_work_limit;
        }
        now.progress = work.now;
        now.done = work.is_done() || now.failure != error::none;
    }
};

template <class Problem>
inline constexpr const auto& pattern_of = finished<ordering_task<Problem>>::state;

template <class Problem>
inline constexpr pattern_size size_of_pattern = pattern_of<Problem>.progress.size;

/// The error, if any, that prevents finding a problem's pattern.
template <class Problem>
[[nodiscard]] constexpr error pattern_failure() noexcept {
    // The cells come first, since counting the terms of a huge board would take too many steps.
    if constexpr (4 * Problem::job.folded.cells > limits::table_unbounded_size) { // NOLINT(bugprone-branch-clone)
        return error::past_table_unbounded_size_limit;
    } else if constexpr (shape_of<Problem>.size() > limits::table_unbounded_size) {
        return error::past_table_unbounded_size_limit;
    } else if constexpr (!fits_target(shape_of<Problem>.most_terms * 2 + 1, sizeof(cell_link)) ||
                         !fits_target(shape_of<Problem>.number_count(), sizeof(uint32)) ||
                         !fits_target(shape_of<Problem>.cells, sizeof(row_record))) {
        return error::past_table_bytes_limit;
    } else {
        return pattern_of<Problem>.failure;
    }
}

template <int32 Bits>
using floats_with = lib::conditional_t<Bits == one_word_floats::precision_bits, one_word_floats, long_floats>;

template <class Problem, class Reader, class Out, int32 FirstCell, int32 EndCell, int32 Bits>
struct elimination_task {
    static constexpr pattern_size size = size_of_pattern<Problem>;
    static constexpr bool is_one_word = Bits == one_word_floats::precision_bits;
    static constexpr int32 most_steps = is_one_word ? long_step_budget : step_budget;
    using floats = floats_with<Bits>;

    struct state {
        block<uint64, elimination<floats>::words_for(size, Bits)> words{};
        block<int32, notes_for_a_cell * size.cells> notes{};
        Out out{};
        unbounded_attempt<Reader> progress{FirstCell, EndCell};
        bool done = false;
    };

    static constexpr state start() noexcept { return {}; }

    static constexpr void resume(state& now) noexcept {
        const auto& pattern = pattern_of<Problem>;
        equations given = shape_of<Problem>;
        given.numbers = pattern.numbers.at;
        const elimination<floats> work{given, pattern.rows.at, pattern.entries.at, Bits, now.words.at, now.notes.at};
        auto& out = unpacked(&now.out.at);
        for (int64 steps = 0; steps < most_steps && !now.progress.is_done();)
            steps += now.progress.do_work_unit(work, size, out);
        now.done = now.progress.is_done();
    }
};

/// Makes the attempt that follows the one with `Tried` bits, and any further attempts that are needed. The problem must
/// have a pattern.
template <class Problem, class Reader, class Out, int32 FirstCell, int32 EndCell, int32 Tried = 0,
          int64 WorkLeft = limits::table_unbounded_work>
constexpr constant_answer<Reader, Out> eliminate() noexcept {
    constexpr attempt_ladder ladder =
        attempt_ladder{size_of_pattern<Problem>, Reader{}.wants, WorkLeft, false, Tried}.next();
    if constexpr (ladder.is_past_limit()) {
        return {.failure = error::past_table_unbounded_work_limit};
    } else if constexpr (!fits_target(elimination<floats_with<ladder.bits>>::words_for(ladder.size, ladder.bits), 8)) {
        return {.failure = error::past_table_bytes_limit};
    } else {
        using last = finished<elimination_task<Problem, Reader, Out, FirstCell, EndCell, ladder.bits>>;
        if constexpr (last::state.progress.outcome.is_undecided) {
            return eliminate<Problem, Reader, Out, FirstCell, EndCell, ladder.bits, ladder.work_left>();
        } else {
            return {last::state.out, last::state.progress.reader, last::state.progress.outcome.failure};
        }
    }
}

template <class Problem>
struct constant_solver<unbounded_problem<Problem>> {
    template <class T, rounding Rounding>
    using rounder_type = unbounded_rounder<T, Rounding>;

    /// There is only one layer.
    template <class Reader, class Out, int32 FirstCell, int32 EndCell, int32 Layers = 1>
    static constexpr constant_answer<Reader, Out> read() noexcept {
        if constexpr (pattern_failure<Problem>() != error::none) {
            return {.failure = pattern_failure<Problem>()};
        } else {
            return eliminate<Problem, Reader, Out, FirstCell, EndCell>();
        }
    }
};

template <class Problem>
[[nodiscard]] constexpr error unbounded_exact_refusal() noexcept {
    if constexpr (pattern_failure<Problem>() != error::none) {
        return pattern_failure<Problem>();
    } else {
        const bool fits = fractions_fit_target<Problem>(size_of_pattern<Problem>.exact_bits);
        return fits ? error::none : error::past_table_bytes_limit;
    }
}

template <class Problem>
constexpr auto compile_unbounded_exact() noexcept {
    if constexpr (constexpr error failure = unbounded_exact_refusal<Problem>(); failure != error::none) {
        return compile_exact<stand_in<refusal<failure>>>();
    } else {
        using table_type = exact_table<unbounded_problem<Problem>, size_of_pattern<Problem>.exact_bits, any_base>;
        constexpr auto answer =
            eliminate<Problem, fraction_reader, decltype(table_type::numbers), 0, table_type::cells>();
        if constexpr (answer.failure == error::none) {
            return table_type{answer.out, answer.reader.extremes};
        } else {
            return compile_exact<stand_in<refusal<answer.failure>>>();
        }
    }
}

template <class Problem>
inline constexpr auto stored_exactly<unbounded_problem<Problem>> = compile_unbounded_exact<Problem>();

} // namespace knightwalk::detail
