// One attempt at a job, at one precision: it moves, trims, stops early if it can, and hands counts to a reader. It goes
// a step at a time, so that the compiler can put it down and take it up again; at run time the steps just follow.
//
// A Reader has `wants`, its needs; `too_large`, the error for that verdict; begin(vector, words, out), which is called
// before it reads the cells after a move; and read(vector, words, cell, out, index), which stores out[index] and gives
// a reading.
#pragma once

#include "../count/trim.hpp"
#include "retry.hpp"

namespace knightwalk::detail {

enum class verdict : uint8_t {
    working,
    settled,
    in_doubt,  ///< It takes more precision to tell.
    too_large, ///< A value does not fit its type.
    answered,  ///< The reader needs no more values.
};

struct reading {
    verdict outcome = verdict::settled;
    int32 long_passes = 0; ///< How often it worked through a whole count.
};

/// What to read: the cells from first_cell up to end_cell, after each move from first_move to last_move.
struct selection {
    int32 first_move, last_move;
    int32 first_cell, end_cell;
};

/// What a step did, for those who ration work.
struct effort {
    int32 moves = 0;
    int32 trims = 0;
    int32 values = 0;
    int32 long_passes = 0;
};

/// Whether the last move's values are known from the start to be below half of the reader's smallest step.
[[nodiscard]] constexpr bool vanishes(const move_facts& facts, const needs& reader) noexcept {
    return facts.halvings > static_cast<uint32>(1 - reader.least);
}

/// The moves to count as work: fewer than were asked for, if an attempt is sure to stop early.
[[nodiscard]] constexpr int32 moves_as_work(const move_facts& facts, const needs& reader) noexcept {
    if (!vanishes(facts, reader)) return facts.moves;
    return !reader.zeros ? 0 : facts.zeros_stay ? smaller(facts.moves, facts.cells - 1) : facts.moves;
}

template <class Reader, bool Dyadic>
class attempt {
public:
    counts<Dyadic> vector;
    Reader reader;
    verdict outcome = verdict::working;

    /// Unless it is the last that can be made, an attempt gives up as soon as it is unlikely to succeed.
    constexpr attempt(const move_facts& facts, precision width, const Reader& first_reader, const selection& wanted,
                      bool is_last) noexcept
        : vector{facts, width}, reader{first_reader}, facts_{facts}, wanted_{wanted}, move_{wanted.first_move},
          cell_{wanted.first_cell}, is_last_{is_last} {
        // Measuring counts for the relative bound would only slow a single limb that has no need of it.
        if (takes_shortcuts() && width.limbs == 1 && width.limb_bits >= absolute_bits(facts, wants))
            vector.bound.narrowest = 0;
    }

    /// Trims, or makes at most `most_moves` moves, or reads at most `most_values` values or one that is hard.
    template <class Words, class Mover, class Out>
    constexpr effort step(Words& words, const Mover& mover, Out& out, int32 most_moves, int32 most_values) noexcept {
        if (reading_) return read_some(words, out, most_values);
        const int32 left = smaller(move_, facts_.moves) - vector.moves;
        if (const bool stops = is_small() && (!wants.zeros || zeros_final_); stops || left == 0) {
            if (stops) vector.exponent = vector.bound.coarsest = negligible;
            carry(vector, words);
            reader.begin(vector, words, out);
            reading_ = true;
            return {0, 1, 0, Dyadic ? 0 : 3};
        }
        const int32 room = vector.between_trims.moves - vector.untrimmed;
        if (room == 0) {
            trim(vector, words, wants.trims_up);
            take_stock(words);
            return {0, 1};
        }
        const int32 moves = smaller(smaller(most_moves, left), room);
        mover(words, moves);
        vector.divide(words, moves);
        return {moves, 0, 0, Dyadic ? 0 : 1};
    }

private:
    static constexpr needs wants = Reader::wants;

    move_facts facts_;
    selection wanted_;
    int32 move_; // The move and the cell to read next.
    int32 cell_;
    int32 written_ = 0;
    int32 zeros_ = -1; // The cells that were 0 when last counted.
    bool is_last_;
    bool reading_ = false;
    bool small_ = false;
    bool zeros_final_ = false;

    /// Whether every value still to be read is below half of the reader's smallest step.
    [[nodiscard]] constexpr bool is_small() const noexcept {
        return small_ || (move_ == wanted_.last_move && vanishes(facts_, wants));
    }

    /// After a trim, finds out whether the moves that are left can be skipped, or are not worth making.
    template <class Words>
    constexpr void take_stock(const Words& words) noexcept {
        const error_bound& bound = vector.bound;
        const int32 unit = vector.unit();
        const int32 widest = (vector.limbs - 1) * vector.limb_bits + vector.top_width;
        const bool counts_tell = wants.trims_up || bound.relative() >= 2 || bound.absolute() < wants.least - 1;
        small_ |= facts_.never_rises && counts_tell && widest + unit + 1 < wants.least;
        if (is_small()) {
            if constexpr (wants.zeros) count_zeros(words);
        } else if (const int32 cells = wanted_.end_cell - wanted_.first_cell; takes_shortcuts() && !is_last_) {
            // Each wanted cell might be near a boundary, so the more there are, the more bits must be to spare.
            const int32 margin = width_of(static_cast<uint32>(cells)) / 2 + 1;
            const int32 own = cells == 1 ? vector.head_of(words, wanted_.first_cell).width : 0;
            const bool is_zero = cells == 1 && own == 0 && wants.trims_up;
            if (!is_zero && bound.accuracy(own, unit) < wants.digits + margin &&
                bound.absolute() > wants.least - margin)
                outcome = verdict::in_doubt;
        }
    }

    /// If zeros stay, and no more cells became 0 between two trims, none ever will.
    template <class Words>
    constexpr void count_zeros(const Words& words) noexcept {
        int32 zeros = 0;
        for (int32 cell = 0; cell != vector.cells; ++cell) {
            int32 lane = vector.limbs;
            while (lane != 0 && words[vector.place(lane - 1) + cell * vector.stride] == 0) --lane;
            zeros += lane == 0 ? 1 : 0;
        }
        zeros_final_ = zeros == vector.cells || (facts_.zeros_stay && zeros == zeros_);
        zeros_ = zeros;
    }

    template <class Words, class Out>
    constexpr effort read_some(Words& words, Out& out, int32 most_values) noexcept {
        const int32 first = cell_;
        const int32 end = first + smaller(most_values, wanted_.end_cell - first);
        reading last;
        while (cell_ != end && last.long_passes == 0 && last.outcome == verdict::settled)
            last = reader.read(vector, words, cell_++, out, written_++);
        const effort spent{0, 0, cell_ - first, last.long_passes};
        if (last.outcome != verdict::settled || (cell_ == wanted_.end_cell && move_ == wanted_.last_move)) {
            outcome = last.outcome;
        } else if (cell_ == wanted_.end_cell) {
            reading_ = false;
            cell_ = wanted_.first_cell;
            ++move_;
        }
        return spent;
    }
};

} // namespace knightwalk::detail
