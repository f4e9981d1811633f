// A job at run time, or within one constant evaluation. Prepare it, and then do work units until it is done. It makes
// attempts, each with more precision than the last, until every value that its reader wants is decided.
#pragma once

#include "../round/rounder.hpp"
#include "checked_terrain.hpp"
#include "in_place_layout.hpp"
#include "knight_layout.hpp"
#include "row_layout.hpp"

namespace knightwalk::detail {

/// Replaces the second layout in a job that has only one.
struct no_fallback {};

/// Which layouts a job has.
template <terrain Land, direction Flow, class Reader, job_memory Memory>
struct layouts_for {
    /// A small core gains nothing from a map's stored rows, so it omits their code and that of the folding.
    static constexpr bool is_always_in_place = !wide_cpu && !Land::uniform && lib::is_same_v<Memory, borrowed_memory>;

    /// Working in place renumbers the cells, so it cannot be the fallback for a reader whose caller has already counted
    /// them. The knight has no fallback, to keep its code small.
    static constexpr bool has_fallback = !is_always_in_place && !Land::from_size && stores_encodings<Reader>;

    using with_rows = lib::conditional_t<takes_notes<Land, Reader>, row_layout<Land, Flow>, knight_layout<Land, Flow>>;
    using preferred = lib::conditional_t<is_always_in_place, in_place_layout<Land, Flow>, with_rows>;
    using fallback = lib::conditional_t<has_fallback, in_place_layout<Land, Flow>, no_fallback>;
};

/// The small members of a computation. They come first, because a Cortex-M0 reaches only the first 128 bytes of an
/// object in one instruction.
struct job_progress {
    enum class stage : uint8_t { done, measuring, writing_rows, counting };

    precision kept;
    stage now = stage::done;
    bool wants_one_cell = false;
    /// Why the preferred layout could not be used. It is error::none while that layout is in use.
    error shortage = error::none;
};

template <terrain Land, direction Flow, class Reader, job_memory Memory>
class computation : private job_progress, public board_job<Land, Memory> {
    using total = lib::conditional_t<Land::from_size, power_of_two_total, any_total>;
    using layouts = layouts_for<Land, Flow, Reader, Memory>;
    using board_type = board_job<Land, Memory>;

    alignas(limb*) typename layouts::preferred preferred_;
    [[no_unique_address]] typename layouts::fallback fallback_;

public:
    static constexpr bool is_always_in_place = layouts::is_always_in_place;

    using board_type::job;
    using board_type::land;
    using board_type::memory;

    attempt<Reader, total, runner::cpu, takes_notes<Land, Reader>> progress;

    /// Checks a request and plans it. Afterwards `progress.wanted` may be widened to more moves.
    template <class Board, subject About>
    [[nodiscard]] constexpr error prepare(const Board& board, const request<About>& asked) {
        do_not_fold();
        land = terrain_of(as_walk(board), memory);
        if (const error failure = problem_with(land, asked); failure != error::none) return failure;
        if (const error failure = plan_for(asked); failure != error::none) return failure;
        static_cast<job_progress&>(*this) = {{}, stage::measuring, About == subject::one_square};
        progress.wanted = selection_of(About == subject::one_square);
        preferred_ = {};
        return error::none;
    }

    [[nodiscard]] constexpr bool is_working() const noexcept { return now != stage::done; }

    /// The moves that the current attempt has made.
    [[nodiscard]] constexpr int32 moves_made() const noexcept {
        return now == stage::measuring || now == stage::writing_rows ? 0 : progress.counts.moves;
    }

    /// Does one work unit. An error ends the job. The reader writes to `out`, which may be `results`.
    template <class Out, work_meter Meter>
    [[nodiscard]] constexpr error do_work_unit(Out& out, Meter& meter) {
        if constexpr (layouts::has_fallback) {
            if (shortage != error::none) return work_in_fallback(out, meter);
            const error failure = work_in(preferred_, out, meter);
            if (failure != error::workspace_too_small && failure != error::past_workspace_limit) return failure;
            fall_back(failure);
            return error::none;
        } else {
            return work_in(preferred_, out, meter);
        }
    }

    /// Lets other code make an attempt on the rows, before any work unit. other(layout, board, wanted) stores the
    /// values that it decides and marks the rest as undecided. It returns verdict::working if it declines.
    template <class Attempt>
    constexpr void attempt_with(const Attempt& other) {
        while (!preferred_.is_measured()) {
            // The first work unit will meet the same failure, and handle it.
            if (preferred_.measure(board(), progress.wanted) != error::none) return;
        }
        const verdict outcome = other(preferred_, board(), progress.wanted);
        if (outcome == verdict::undecided) preferred_.narrow(board());
        if (outcome == verdict::decided) now = stage::done;
    }

    /// Does all that is left.
    template <class Out, work_meter Meter = no_meter>
    [[nodiscard]] constexpr error run(Out& out, Meter meter = {}) {
        error failure = error::none;
        while (is_working() && failure == error::none) failure = do_work_unit(out, meter);
        return failure;
    }

private:
    template <subject About>
    [[nodiscard]] constexpr error plan_for(const request<About>& asked) {
        job.view = window_for(land, asked);
        const int64 squares = About == subject::one_square ? squares_of(job.view) : squares_of(land);
        if (squares > limits::squares) return error::past_squares_limit;
        uint64* marks = nullptr;
        if (land.blocked().size() != 0) {
            if (const error failure = memory.shortage(mark_words(job.view)); failure != error::none) return failure;
            marks = memory.take(mark_words(job.view));
        }
        if constexpr (is_always_in_place) {
            drop_folding(job);
            finish_plan(land, asked, job);
        } else {
            make_plan(land, asked, marks, job);
        }
        return error::none;
    }

    [[nodiscard]] constexpr selection selection_of(bool one_cell) const noexcept {
        const int32 first = one_cell ? job.start_cell() : 0;
        return {job.facts.moves, job.facts.moves, first, one_cell ? first + 1 : job.folded.cells};
    }

    /// Continues in place, from the precision of the last attempt.
    constexpr void fall_back(error cause) noexcept {
        shortage = cause;
        drop_folding(job);
        progress.wanted = selection_of(wants_one_cell);
    }

    /// If the fallback is refused too, more memory may still be all that the job lacks.
    template <class Out, class Meter>
    [[nodiscard]] constexpr error work_in_fallback(Out& out, Meter& meter) {
        const bool can_be_refused = now == stage::measuring;
        const error failure = work_in(fallback_, out, meter);
        return can_be_refused && failure != error::none ? shortage : failure;
    }

    template <job_layout<board_type> Layout, class Out, class Meter>
    [[nodiscard]] constexpr error work_in(Layout& layout, Out& out, Meter& meter) {
        if (now == stage::counting) return count(layout, out, meter);
        meter.add_setup();
        if (now == stage::measuring) return measure(layout);
        if (layout.write_rows(board(), kept)) {
            const auto initial = layout.initial_values(board(), kept);
            progress.start(layout.facts(board()), kept, unpacked(&this->words), initial);
            now = stage::counting;
        }
        return error::none;
    }

    /// Once the rows have been measured, chooses a precision and takes the memory for it.
    template <class Layout>
    [[nodiscard]] constexpr error measure(Layout& layout) {
        if (const error failure = layout.measure(board(), progress.wanted); failure != error::none) return failure;
        if (!layout.is_measured()) return error::none;
        const next_attempt chosen =
            attempt_after<runner::cpu>(kept, layout.facts(board()), progress.reader.wants,
                                       [&](const precision& tried) { return this->refusal(layout, tried); });
        if (chosen.failure != error::none) return chosen.failure;
        kept = chosen.kept;
        layout.take_words(board(), kept);
        now = stage::writing_rows;
        return error::none;
    }

    template <class Layout>
    [[nodiscard]] constexpr error refusal(const Layout& layout, const precision& tried) noexcept {
        if (const error failure = memory.shortage(layout.words_needed(board(), tried)); failure != error::none)
            return failure;
        const int64 each_move = smaller(layout.terms(board()) * tried.lane_pairs(), int64{1} << 32);
        const int64 work = each_move * moves_as_work(layout.facts(board()), progress.reader.wants);
        return work > limits::work ? error::past_work_limit : error::none;
    }

    template <class Layout, class Out, class Meter>
    [[nodiscard]] constexpr error count(Layout& layout, Out& out, Meter& meter) {
        const auto mover = [&](int32 moves) { layout.move(board(), kept, moves); };
        progress.do_work_unit(layout.facts(board()), unpacked(&this->words), mover, layout.notes(board(), kept), out,
                              meter);
        if (progress.outcome == verdict::working) return error::none;
        if (progress.noted.is_complete) layout.narrow(board());
        now = progress.outcome == verdict::undecided ? stage::measuring : stage::done;
        return progress.outcome == verdict::too_large ? Reader::too_large : error::none;
    }

    [[nodiscard]] constexpr board_type& board() noexcept { return *this; }
};

template <class Board, subject About, class Reader, class Memory>
using computation_for = computation<terrain_for<Board>, direction_of(About), Reader, Memory>;

} // namespace knightwalk::detail
