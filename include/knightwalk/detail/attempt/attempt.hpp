// One attempt at a job, at one precision. It makes moves, rescales, stops early if it can, and passes counts to a
// reader. It runs one work unit at a time, so that a compiler or a main loop can suspend and resume it.
#pragma once

#include "early_stop.hpp"
#include "noted_reading.hpp"
#include "retry.hpp"

namespace knightwalk::detail {

/// A meter limits what one work unit may do, and is told what each work unit did.
template <class Meter>
concept work_meter = requires(Meter meter, int32 count) {
    // The most moves that one work unit may make, and the most values that it may read. Each is at least 1.
    meter.most_moves;
    meter.most_values;
    // A pass over the cells has prepared an attempt. Only run-time jobs report this.
    meter.add_setup();
    meter.add_moves(count);
    meter.add_rescale();
    // The counts have been made ready to read.
    meter.add_board();
    // Values have been read: how many, and the number of passes over whole counts that they took.
    meter.add_values(count, count);
};

/// A meter that sets no limit.
struct no_meter {
    static constexpr int32 most_moves = int32_max;
    static constexpr int32 most_values = int32_max;

    static constexpr void add_setup() noexcept {}
    static constexpr void add_moves(int32 /*moves*/) noexcept {}
    static constexpr void add_rescale() noexcept {}
    static constexpr void add_board() noexcept {}
    static constexpr void add_values(int32 /*values*/, int32 /*long_passes*/) noexcept {}
};

/// A mover makes a given number of moves on every lane of the counts. It does not divide by the total weight.
template <class Mover>
concept count_mover = requires(const Mover& mover, int32 moves) { mover(moves); };

/// With `TakesNotes` it reads the cells as noted_reading.hpp describes. Without, the first undecided value ends it.
template <class Reader, class Total, runner On, bool TakesNotes>
class attempt {
    // The small members come first, because a Cortex-M0 reaches only the first 32 bytes in one instruction.
    early_stop stop_;
    bool is_reading_ = false;
    int32 next_move_ = 0; // The move and the cell to read next.
    int32 next_cell_ = 0;
    int32 written_ = 0;

public:
    verdict outcome = verdict::working;
    selection wanted; ///< The caller sets this before the start.
    count_state<Total> counts;
    Reader reader{};
    [[no_unique_address]] lib::conditional_t<TakesNotes, noted_reading, no_notes> noted{};

    /// Begins a new attempt from the initial values. The words must be 0, except that `first` may alias the lane of the
    /// most significant limbs. The reader keeps its state from the previous attempt.
    template <class Words, class First>
    constexpr void start(const move_facts& facts, const precision& kept, Words& words, const First& first) noexcept {
        counts.template reset<On>(facts, kept);
        reader.shortfall.start(facts, counts, words, first);
        counts.start(words, first);
        outcome = verdict::working;
        stop_ = {};
        written_ = 0;
        if constexpr (TakesNotes) noted = {};
        head_for(facts, wanted.first_move);
    }

    /// Does one work unit: some moves, a rescale, preparing the counts for reading, or reading some values.
    template <class Words, count_mover Mover, class Notes, class Out, work_meter Meter>
        requires count_reader<Reader, count_state<Total>, Out>
    constexpr void do_work_unit(const move_facts& facts, Words& words, const Mover& mover, const Notes& notes, Out& out,
                                Meter& meter) noexcept {
        if (is_reading_) return read_some(facts, words, notes, out, meter);
        const int32 left = smaller(next_move_, facts.moves) - counts.moves;
        const int32 room = counts.between_rescales.moves - counts.moves_since_rescale;
        if (left == 0 || stop_.is_due()) {
            begin_reading(words, notes, out);
            meter.add_board();
        } else if (room == 0) {
            make_room(facts, words);
            meter.add_rescale();
        } else {
            const int32 moves = smaller(smaller(meter.most_moves, left), room);
            mover(moves);
            counts.divide(words, moves);
            meter.add_moves(moves);
        }
    }

    /// Whether the next work unit reads values.
    [[nodiscard]] constexpr bool is_reading() const noexcept { return is_reading_; }

    /// False once every value that is still to be read is known to be negligible.
    [[nodiscard]] constexpr bool values_matter() const noexcept { return stop_.values_matter(); }

private:
    constexpr void head_for(const move_facts& facts, int32 move) noexcept {
        is_reading_ = false;
        next_move_ = move;
        next_cell_ = wanted.first_cell;
        if (move == wanted.last_move) stop_.before_last_reading(facts, reader);
    }

    template <class Words>
    constexpr void make_room(const move_facts& facts, Words& words) noexcept {
        rescale(counts, words, reader.wants.rescales);
        reader.shortfall.rescale(counts, words);
        stop_.after_rescale(facts, reader, counts, words);
    }

    template <class Words, class Notes, class Out>
    constexpr void begin_reading(Words& words, const Notes& notes, Out& out) noexcept {
        counts.stopped_early = stop_.is_due();
        carry(counts, words);
        reader.shortfall.tally(counts, words);
        reader.begin(counts, words, out);
        is_reading_ = true;
        if constexpr (TakesNotes) notes.prepare();
    }

    /// A value that needs a pass over its whole count ends the work unit.
    template <class Words, class Notes, class Out, class Meter>
    constexpr void read_some(const move_facts& facts, Words& words, const Notes& notes, Out& out,
                             Meter& meter) noexcept {
        const int32 first = next_cell_;
        const int32 end = first + smaller(meter.most_values, wanted.end_cell - first);
        const int32 index_of_cell_0 = written_ - first;
        reading last;
        int32 cell = first;
        for (; cell != end && last.long_passes == 0 && last.outcome == verdict::decided; ++cell) {
            if constexpr (TakesNotes) {
                last = noted.read(reader, counts, words, notes, cell, out, index_of_cell_0 + cell);
            } else {
                last = reader.read(counts, words, cell, out, index_of_cell_0 + cell);
            }
        }
        next_cell_ = cell;
        written_ = index_of_cell_0 + cell;
        int32 values = cell - first;
        if constexpr (TakesNotes) values = noted.cost_in_values(values);
        meter.add_values(values, last.long_passes);

        const bool has_read_board = cell == wanted.end_cell;
        if (last.outcome != verdict::decided || (has_read_board && next_move_ == wanted.last_move)) {
            outcome = last.outcome;
        } else if (has_read_board) {
            head_for(facts, next_move_ + 1);
        }
        if constexpr (TakesNotes) {
            if (!Notes::has_marks || outcome != verdict::decided || noted.undecided_cells == 0) return;
            noted.is_complete = true;
            outcome = verdict::undecided;
        }
    }
};

} // namespace knightwalk::detail
