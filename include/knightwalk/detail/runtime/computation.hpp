// A job at run time, or within one constant evaluation: prepare it, and then do work units until it is done. It
// makes attempts until one settles every value that its reader reads.
#pragma once

#include "../count/move.hpp"
#include "../plan/transitions.hpp"
#include "../round/rounder.hpp"
#include "checked_terrain.hpp"
#include "job_notes.hpp"
#include "stored_pocket.hpp"
#include "workspace.hpp"

namespace knightwalk::detail {

template <terrain Land, direction Flow, class Reader, job_memory Memory>
class computation {
    using total = lib::conditional_t<Land::from_size, power_of_two_total, any_total>;

    /// The knight's fallback is spared this code, and the heap always has room for the faster form.
    static constexpr bool can_work_in_place = !Land::from_size && lib::is_same_v<Memory, borrowed_memory>;

    enum class stage : uint8_t { done, choosing, writing_sources, counting, finding_pocket };

    // The small members come first, because a Cortex-M0 reaches only the first 128 bytes in one instruction.
    precision kept_;
    stage stage_ = stage::done;
    bool wants_one_cell_ = false;
    int32 next_slot_ = 0;
    int32 ring_ = 0;                       // This is the length of the ring, once the job works in place.
    alignas(limb*) limb* spare_ = nullptr; // These are the words after the counts.

public:
    /// A small core gains nothing from stored sources for a map, and is spared their code and that of the folding.
    static constexpr bool is_always_in_place = can_work_in_place && !wide_cpu && !Land::uniform;

    alignas(limb*) limb* words = nullptr; ///< These are for the attempts on the whole board.
    Memory memory{};
    plan job;
    alignas(Land) Land land{};
    attempt<Reader, total, runner::cpu, takes_notes<Land, Reader>> progress;

    /// Checks a request and plans it. Afterwards `progress.wanted` may be widened to more moves.
    template <class Board, subject About>
    [[nodiscard]] constexpr error prepare(const Board& board, const request<About>& asked) {
        do_not_fold();
        land = terrain_of(as_walk(board), memory);
        if (const error failure = problem_with(land, asked); failure != error::none) return failure;
        if (const error failure = plan_for(asked); failure != error::none) return failure;
        if constexpr (can_work_in_place) {
            wants_one_cell_ = About == subject::one_square;
            ring_ = is_always_in_place ? ring_length(land, job.view, Flow) : 0;
        }
        progress.wanted = selection_of(About == subject::one_square);
        kept_ = {};
        pocket_.leave();
        stage_ = stage::choosing;
        return error::none;
    }

    [[nodiscard]] constexpr bool is_working() const noexcept { return stage_ != stage::done; }

    /// The moves of the attempt in hand.
    [[nodiscard]] constexpr int32 moves_made() const noexcept {
        return stage_ == stage::choosing || stage_ == stage::writing_sources ? 0 : progress.counts.moves;
    }

    /// Does one work unit. An error ends the job. The reader writes to `out`.
    template <class Out, work_meter Meter>
    [[nodiscard]] constexpr error do_work_unit(Out& out, Meter& meter) {
        if (has_pockets && stage_ == stage::finding_pocket) {
            meter.add_setup();
            find_pocket();
            return error::none;
        }
        if (stage_ == stage::choosing) {
            meter.add_setup();
            return begin_attempt();
        }
        if (stage_ == stage::writing_sources) {
            meter.add_setup();
            write_next_slot();
            return error::none;
        }
        const auto mover = [this](int32 moves) { make_moves(moves); };
        progress.do_work_unit(facts(), attempt_words(), mover, notes(), out, meter);
        if (progress.outcome == verdict::working) return error::none;
        constexpr stage after_doubt = has_pockets ? stage::finding_pocket : stage::choosing;
        stage_ = progress.outcome == verdict::undecided ? after_doubt : stage::done;
        return progress.outcome == verdict::too_large ? Reader::too_large : error::none;
    }

    /// Does all that is left.
    template <class Out, work_meter Meter = no_meter>
    [[nodiscard]] constexpr error run(Out& out, Meter meter = {}) {
        error failure = error::none;
        while (is_working() && failure == error::none) failure = do_work_unit(out, meter);
        return failure;
    }

private:
    static constexpr bool has_pockets = takes_notes<Land, Reader> && !is_always_in_place;

    alignas(limb*) [[no_unique_address]] lib::conditional_t<has_pockets, stored_pocket, no_pocket> pocket_;

    /// These two are for the attempt in hand, which is on the pocket if there is one.
    [[nodiscard]] constexpr const move_facts& facts() const noexcept { return pocket_.facts_or(job.facts); }
    [[nodiscard]] constexpr limb*& attempt_words() noexcept { return pocket_.words_or(unpacked(&words)); }

    [[nodiscard]] constexpr auto notes() const noexcept {
        if constexpr (takes_notes<Land, Reader>) {
            limb* const stored = is_in_place() ? nullptr : pocket_.board().notes;
            const lane_view lowest_limbs{words, progress.counts.stride};
            return job_notes<Land, Flow, is_always_in_place>{land, job, lowest_limbs, stored, pocket_.exists()};
        } else {
            return no_notes{};
        }
    }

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

    [[nodiscard]] constexpr bool is_in_place() const noexcept {
        return is_always_in_place || (can_work_in_place && ring_ != 0);
    }

    [[nodiscard]] constexpr int64 words_needed(const precision& kept) const noexcept {
        return is_in_place() ? count_words(job.facts, kept) + (ring_ + leap_table_words(land))
                             : words_for(facts(), kept);
    }

    [[nodiscard]] constexpr error refusal(const precision& kept) const noexcept {
        const int32 kept_for_board = pocket_.exists() ? pocket_.board().size : 0;
        if (const error failure = memory.shortage(kept_for_board + words_needed(kept)); failure != error::none)
            return failure;
        const int32 cells = pocket_.exists() ? facts().cells : job.folded.cells;
        const int64 each_move = int64{cells * kept.planes()} * job.facts.slot_count;
        const int64 work = smaller(each_move, int64{1} << 32) * moves_as_work(facts(), progress.reader.wants);
        return work > limits::work ? error::past_work_limit : error::none;
    }

    [[nodiscard]] constexpr next_attempt next() const noexcept {
        return attempt_after<runner::cpu>(kept_, facts(), progress.reader.wants,
                                          [this](const precision& kept) { return refusal(kept); });
    }

    /// An attempt that ended before it had noted all its doubts is made again on the same cells.
    constexpr void find_pocket() noexcept {
        if (progress.noted.has_noted_doubts) pocket_.find(job.facts);
        stage_ = stage::choosing;
    }

    /// The next attempt: on the pocket if there is one, on the whole board if there is no room for that, and in place
    /// if there is no room for that either. All later ones are then in place too.
    [[nodiscard]] constexpr next_attempt choose() noexcept {
        if (pocket_.exists() && next().failure != error::none) pocket_.leave();
        const next_attempt stored = next();
        if constexpr (can_work_in_place && !is_always_in_place) {
            if (stored.failure == error::none || stored.failure == error::past_work_limit || is_in_place())
                return stored;
            drop_folding(job);
            progress.wanted = selection_of(wants_one_cell_);
            ring_ = ring_length(land, job.view, Flow);
            // If that cannot be done either, more memory may still be all that the job lacks.
            if (const next_attempt in_place = next(); in_place.failure == error::none) return in_place;
        }
        return stored;
    }

    [[nodiscard]] constexpr error begin_attempt() {
        const next_attempt chosen = choose();
        if (chosen.failure != error::none) return chosen.failure;
        kept_ = chosen.kept;
        const auto size = static_cast<int32>(words_needed(kept_));
        limb* const taken = pocket_.exists() ? memory.take_more(pocket_.board().size, size) : memory.take(size);
        attempt_words() = taken;
        clear(taken, size);
        spare_ = taken + count_words(facts(), kept_);
        if (!pocket_.exists() && !is_in_place())
            pocket_.keep({size, kept_.stride<runner::cpu>(), spare_, stored_sources()});
        next_slot_ = 0;
        stage_ = stage::writing_sources;
        return error::none;
    }

    [[nodiscard]] constexpr uint64* stored_sources() const noexcept {
        return spare_ + kept_.stride<runner::cpu>() * facts().cells;
    }

    /// The spare lanes hold each slot's sources before they are packed. It has one caller, so inlining it saves code.
    [[gnu::always_inline]] constexpr void write_next_slot() noexcept {
        if (is_in_place() || next_slot_ == job.facts.slot_count) return begin_counting();
        if (pocket_.exists()) {
            pocket_.write_sources(job.facts, next_slot_, spare_);
        } else {
            write_sources<Flow>(land, job, next_slot_, unpacked(&spare_));
        }
        pack_sources(facts(), kept_.stride<runner::cpu>(), next_slot_, spare_, stored_sources());
        ++next_slot_;
    }

    constexpr void begin_counting() noexcept {
        const auto first = room_for_initial_values();
        if (pocket_.exists()) {
            pocket_.write_initial_values(job.facts, first);
        } else {
            write_initial_values<Flow>(land, job, first);
        }
        const bool may_give_up = wide_cpu && !pocket_.exists() && next().failure == error::none;
        progress.start(facts(), kept_, may_give_up, attempt_words(), first);
        stage_ = stage::counting;
    }

    /// A job that may have no spare lanes uses the lane that the initial values go to.
    [[nodiscard]] constexpr auto room_for_initial_values() noexcept {
        if constexpr (can_work_in_place) {
            progress.counts.template reset<runner::cpu>(facts(), kept_);
            return lane_view{attempt_words() + progress.counts.index(kept_.limbs - 1, 0), kept_.stride<runner::cpu>()};
        } else {
            return spare_;
        }
    }

    constexpr void move_in_place(int32 moves) const noexcept {
        const auto& counts = progress.counts;
        const leap_table table{land, job.view, spare_ + ring_};
        const in_place_mover<Land, Flow> move{land, job, spare_, ring_, table};
        for (int32 lane = 0; lane != counts.lanes; ++lane) {
            const lane_view x{words + counts.index(lane, 0), counts.stride};
            for (int32 made = 0; made != moves; ++made) move(x);
        }
    }

    constexpr void make_moves(int32 moves) noexcept {
        const auto& counts = progress.counts;
        if constexpr (can_work_in_place) {
            if (is_in_place()) return move_in_place(moves);
        }
        using weights = decltype(weights_of<Flow>(land));
        stored_mover<weights>{facts(),          attempt_words(), counts.lanes, counts.stride, weights_of<Flow>(land),
                              stored_sources(), spare_}(moves);
    }
};

template <class Board, subject About, class Reader, class Memory>
using computation_for = computation<terrain_for<Board>, direction_of(About), Reader, Memory>;

} // namespace knightwalk::detail
