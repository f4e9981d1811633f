// The layout with sparse rows. The first attempt has a row for each cell of ground, and a later one has rows for only
// the reachable set of the undecided cells. The tables last for the whole job, and each attempt takes the rest afresh:
//
//     results | notes | groups | arrivals        counts | spare lanes | rows
#pragma once

#include "../count/walk_rows.hpp"
#include "layout.hpp"
#include "row_sinks.hpp"

namespace knightwalk::detail {

/// The notes of attempt/noted_reading.hpp.
struct stored_notes {
    static constexpr bool has_marks = true;

    uint64* notes;

    static constexpr void prepare() noexcept {}
    [[nodiscard]] constexpr uint32 of(int32 cell) const noexcept { return static_cast<uint32>(notes[cell]); }

    [[nodiscard]] constexpr bool mark_undecided(int32 cell) const noexcept {
        const bool is_new = (notes[cell] & note::undecided) == 0;
        notes[cell] |= note::undecided;
        return is_new;
    }
};

template <terrain Land, direction Flow>
class row_layout {
public:
    constexpr error measure(auto& board, const selection& wanted) {
        if (notes_ == nullptr) return make_tables(board, wanted);
        if (is_measured_) return error::none;
        measuring_sink sink{notes_, groups_, terms_, heaviest_};
        generate(board, cursor_.take(board.job.facts.cells), sink);
        terms_ = sink.terms;
        heaviest_ = sink.heaviest;
        // Stop as soon as the rows are sure not to fit.
        if (const error failure = board.memory.shortage(table_words_ + terms_ / 4); failure != error::none)
            return failure;
        if (!cursor_.is_at_start()) return error::none;

        const row_totals totals = number_rows<Land>(board.job, unpacked(&notes_), unpacked(&groups_));
        facts_ = facts_for_rows(board.job.facts, totals, heaviest_);
        is_measured_ = true;
        return error::none;
    }

    [[nodiscard]] constexpr bool is_measured() const noexcept { return is_measured_; }

    [[nodiscard]] constexpr const move_facts& facts(const auto& /*board*/) const noexcept { return facts_; }
    [[nodiscard]] constexpr int64 terms(const auto& /*board*/) const noexcept { return terms_; }
    [[nodiscard]] constexpr int64 words_needed(const auto& /*board*/, const precision& kept) const noexcept {
        return table_words_ + attempt_words(kept);
    }

    constexpr void take_words(auto& board, const precision& kept) {
        const auto size = static_cast<int32>(attempt_words(kept));
        board.words = board.memory.take_more(table_words_, size);
        clear(board.words, size);
        lanes_ = lanes_at(board.words, facts_, kept);
    }

    [[nodiscard]] constexpr bool write_rows(const auto& board, const precision& /*kept*/) noexcept {
        const index_range cells = cursor_.take(board.job.facts.cells);
        if constexpr (Land::uniform) {
            storing_sink<source_writer> sink{notes_, groups_, {facts_, lanes_.stride, lanes_.end_of_spare()}};
            generate(board, cells, sink);
        } else {
            storing_sink<term_writer> sink{notes_, groups_, {lanes_.stride, lanes_.end_of_spare()}};
            generate(board, cells, sink);
        }
        return cursor_.is_at_start();
    }

    [[nodiscard]] constexpr const limb* initial_values(const auto& board, const precision& /*kept*/) const noexcept {
        const uint64* const notes = notes_;
        limb* const values = lanes_.spare;
        write_row_values(board.job.facts.cells, notes, values);
        return values;
    }

    constexpr void move([[maybe_unused]] const auto& board, const precision& /*kept*/, int32 moves) const noexcept {
        if constexpr (Land::uniform) {
            move_walk_rows(lanes_, facts_, lanes_.end_of_spare(), walk_weights(board.land), moves);
        } else {
            move_weighted_rows(lanes_, weighted_rows{lanes_.end_of_spare(), groups_, facts_.row_length}, moves);
        }
    }

    [[nodiscard]] constexpr stored_notes notes(const auto& /*board*/, const precision& /*kept*/) const noexcept {
        return {notes_};
    }

    /// Leaves out the cells that no undecided value depends on. The rest are then measured again.
    constexpr void narrow(const auto& board) noexcept {
        uint64* const notes = notes_;
        searching_sink<Land> sink{notes};
        sink.search.start(board.job, notes, notes);
        while (!sink.search.is_done()) {
            const int32 cell = sink.search.next_cell(notes);
            generate(board, {cell, cell + 1}, sink);
        }
        sink.search.finish(board.job, notes);

        clear(groups_, board.job.facts.row_length + 1);
        terms_ = 0;
        heaviest_ = 0;
        is_measured_ = false;
    }

    // The rest is also for an attempt that stores the rows in a form of its own.

    [[nodiscard]] constexpr int32 table_words() const noexcept { return table_words_; }
    [[nodiscard]] constexpr uint64* cell_notes() const noexcept { return notes_; }
    [[nodiscard]] constexpr const uint64* groups() const noexcept { return groups_; }

    template <row_sink Sink>
    constexpr void generate(const auto& board, index_range cells, Sink& sink) const noexcept {
        generate_rows<Flow, folding>(board.land, board.job.folded, arrivals_, cells, sink);
    }

private:
    bool is_measured_ = false;
    cell_cursor cursor_;
    int32 table_words_ = 0;
    uint32 heaviest_ = 0;
    int64 terms_ = 0;
    move_facts facts_;
    alignas(uint64*) uint64* notes_ = nullptr;
    alignas(uint64*) uint64* groups_ = nullptr;
    alignas(uint64*) uint64* arrivals_ = nullptr;
    alignas(limb*) moving_lanes lanes_{};

    constexpr error make_tables(auto& board, const selection& wanted) {
        const move_facts& whole = board.job.facts;
        const int32 values = wanted.end_cell - wanted.first_cell;
        const int64 size = row_table_words(whole, values, arrival_words(board.land, Flow));
        if (const error failure = board.memory.shortage(size); failure != error::none) return failure;
        table_words_ = static_cast<int32>(size);
        board.results = board.memory.take(table_words_);
        clear(board.results, table_words_);
        notes_ = board.results + values;
        groups_ = notes_ + whole.cells;
        arrivals_ = groups_ + whole.row_length + 1;
        write_initial_values<Flow>(board.land, board.job, unpacked(&notes_));
        if (arrival_words(board.land, Flow) != 0) write_arrivals(board.land, unpacked(&arrivals_));
        return error::none;
    }

    [[nodiscard]] constexpr int64 attempt_words(const precision& kept) const noexcept {
        return Land::uniform ? walk_words(facts_, kept) : map_words(facts_, kept, terms_);
    }
};

} // namespace knightwalk::detail
