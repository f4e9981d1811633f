// Elimination on the heap: prepare it, and then run it with a reader.
#pragma once

#include "../runtime/checked_terrain.hpp"
#include "attempt.hpp"
#include "ordering.hpp"

namespace knightwalk::detail {

/// Everything after the planning, which is the same code for every kind of board.
class heap_elimination {
public:
    pattern_size size;

    /// Finds the elimination order, or stops as soon as the job is known to be past a limit.
    template <terrain Land>
    [[nodiscard]] constexpr error find_pattern(const Land& land, const plan& job) {
        given_ = equations::of(land, job);
        if (given_.size() > limits::unbounded_size) return error::past_unbounded_size_limit;
        numbers_ = buffer<uint32>(given_.number_count());
        given_.numbers = numbers_.data();
        rows_ = buffer<row_record>(given_.cells);
        buffer<queue_record> waiting(given_.cells);
        buffer<link_record> linked(given_.cells);
        buffer<cell_link> links(2 * given_.most_terms);
        ordering work{given_, waiting.data(), linked.data(), links.data(), rows_.data(), nullptr, {}};
        while (!work.is_done()) {
            if (work.room_needed() > entries_.size()) grow_entries(2 * work.room_needed());
            work.entries = entries_.data();
            work.do_work_unit(numbers_.data(), land, job);
            size = work.now.size;
            if (least_work(size.products + work.now.sure_to_come) > limits::unbounded_work)
                return error::past_unbounded_work_limit;
            if (const error failure = shortage<one_word_floats>(one_word_floats::precision_bits);
                failure != error::none)
                return failure;
        }
        return error::none;
    }

    /// Makes attempts until one has read all of these cells into `out`.
    template <class Reader, class Out>
    [[nodiscard]] constexpr error run(int32 first_cell, int32 end_cell, Reader& reader, Out out) const {
        for (attempt_ladder ladder = first_attempt(reader.wants);; ladder = ladder.next()) {
            if (ladder.is_past_limit()) return error::past_unbounded_work_limit;
            unbounded_attempt<Reader> progress{.first_cell = first_cell, .end_cell = end_cell, .reader = reader};
            if (ladder.bits == one_word_floats::precision_bits) {
                make<one_word_floats>(progress, ladder.bits, out);
            } else if (ladder.bits == two_word_floats::precision_bits) {
                make<two_word_floats>(progress, ladder.bits, out);
            } else {
                make<long_floats>(progress, ladder.bits, out);
            }
            reader = progress.reader;
            if (!progress.outcome.is_undecided) return progress.outcome.failure;
        }
    }

    /// The error, if any, for the single attempt that exact values need. Check it before allocating them.
    [[nodiscard]] constexpr error exact_refusal() const noexcept {
        const attempt_ladder only = first_attempt(fraction_reader::wants);
        return only.is_past_limit() ? error::past_unbounded_work_limit : shortage<long_floats>(only.bits);
    }

private:
    equations given_;
    buffer<uint32> numbers_;
    buffer<row_record> rows_;
    buffer<row_entry> entries_;

    [[nodiscard]] constexpr attempt_ladder first_attempt(const needs& reader) const noexcept {
        return attempt_ladder{size, reader, limits::unbounded_work, true}.next();
    }

    template <class Floats>
    [[nodiscard]] constexpr error shortage(int32 bits) const noexcept {
        const int64 bytes = elimination<Floats>::words_for(size, bits) * int64{sizeof(typename Floats::word)};
        return heap_memory::shortage(bytes / 8);
    }

    template <class Floats, class Reader, class Out>
    constexpr void make(unbounded_attempt<Reader>& progress, int32 bits, Out& out) const {
        progress.outcome.failure = shortage<Floats>(bits);
        if (progress.is_done()) return;
        buffer<typename Floats::word> words(elimination<Floats>::words_for(size, bits));
        buffer<int32> notes(notes_for_a_cell * size.cells);
        const elimination<Floats> work{given_, rows_.data(), entries_.data(), bits, words.data(), notes.data()};
        while (!progress.is_done()) progress.do_work_unit(work, size, out);
    }

    constexpr void grow_entries(int32 room) {
        buffer<row_entry> grown(room);
        for (int32 entry = 0; entry != size.entries; ++entry) grown.data()[entry] = entries_.data()[entry];
        entries_.swap(grown);
    }
};

template <class Board>
struct unbounded_computation {
    heap_memory memory;
    terrain_for<Board> land{};
    plan job;
    heap_elimination solver;
    /// The range of cells that are wanted.
    int32 first_cell = 0;
    int32 end_cell = 0;

    /// Even one square's value depends on the whole board. The request's moves do not matter.
    template <subject About>
    [[nodiscard]] constexpr error prepare(const Board& board, const request<About>& asked) {
        do_not_fold();
        land = terrain_of(as_walk(board), memory);
        if (const error failure = problem_with(land, asked); failure != error::none) return failure;
        // Folding leaves at least an eighth of the squares.
        if (squares_of(land) / 8 > limits::unbounded_size) return error::past_unbounded_size_limit;
        job.view = whole_board(land);
        uint64* marks = nullptr;
        if (land.blocked().size() != 0) marks = memory.take(static_cast<int32>(mark_words(job.view)));
        make_plan(land, asked, marks, job);
        first_cell = About == subject::one_square ? job.start_cell() : 0;
        end_cell = About == subject::one_square ? first_cell + 1 : job.folded.cells;
        return solver.find_pattern(land, job);
    }

    template <class Reader, class Out>
    [[nodiscard]] constexpr error run(Reader& reader, Out out) const {
        return solver.run(first_cell, end_cell, reader, out);
    }
};

} // namespace knightwalk::detail
