// One attempt at a question, at one precision: moves, stops early if it can, and rounds. It goes a step at a time, so
// that the compiler can put it down and take it up again; at run time the steps simply follow each other.
#pragma once

#include "round.hpp"

namespace knightwalk::detail {

/// What to round: the cells from first_cell up to last_cell, after each move from first_move to the survey's last.
struct wanted {
    int32 first_move;
    int32 first_cell;
    int32 last_cell;
    bool zeros; ///< whether it matters which cells are exactly 0, even when all are too small to show
};

/// What a step did, for those who ration work.
struct effort {
    int32 moves = 0;
    int32 passes = 0; ///< over every limb
    int32 values = 0;
    int32 comparisons = 0;
};

template <class T, rounding Rounding, bool Dyadic = false>
class run {
public:
    engine<Dyadic> counts;
    verdict outcome = verdict::settled;
    bool done = false;

    constexpr run(const survey& found, precision kept, wanted values) noexcept
        : counts{found, kept}, wanted_{values}, last_move_{found.moves}, move_{values.first_move},
          cell_{values.first_cell}, unchanging_{found.never_leaves}, vanishes_{vanishes(found)},
          zeros_settle_{found.about != subject::distribution} {
        wanted_.zeros |= Rounding == rounding::up;
    }

    /// The moves to count as work: fewer than were asked for, if the run is sure to stop early.
    [[nodiscard]] static constexpr int32 moves_needed(const survey& found, bool zeros) noexcept {
        if (found.never_leaves) return 0;
        if (!vanishes(found)) return found.moves;
        if (!zeros && Rounding != rounding::up) return 0;
        return found.about == subject::distribution ? found.moves : smaller(found.moves, found.folded.cells);
    }

    [[nodiscard]] constexpr bool is_rounding() const noexcept { return rounding_; }

    /// Makes at most `most_moves` moves, or rounds at most `most_values` values into `out`.
    template <class Words, class Kernel, class Out>
    constexpr effort step(Words& words, const Kernel& kernel, Out& out, int32 most_moves, int32 most_values) noexcept {
        if (rounding_) return round_some(words, out, most_values);
        const bool stopped = too_small_to_show();
        if (counts.moves == move_ || stopped || unchanging_) {
            counts.carry(words);
            scale_ = scale_of(counts, words);
            if (stopped) scale_.exponent = negligible;
            rounding_ = true;
            return {0, counts.planes != 1 ? 1 : 0, 0, Dyadic ? 0 : 3};
        }
        const int32 made = counts.advance(words, kernel, smaller(most_moves, move_ - counts.moves));
        if (!counts.bounded()) finish(verdict::in_doubt);
        return {made, made == 0 ? 1 : 0};
    }

private:
    wanted wanted_;
    int32 last_move_;
    int32 move_; // the move and cell to round next
    int32 cell_;
    int32 written_ = 0;
    scale<Dyadic> scale_;
    bool rounding_ = false;
    bool unchanging_;
    bool vanishes_;
    bool zeros_settle_;

    /// Whether the last move's values are known from the start to be below half of code 1.
    [[nodiscard]] static constexpr bool vanishes(const survey& found) noexcept {
        return found.halvings > uint32{1 - format<T>::least};
    }

    // No probability rises, so once all are below half of code 1, only their being 0 or not can matter. A cell whose
    // chance of staying is 0 keeps it, so if no more become 0 from one trim to the next, none ever will.
    [[nodiscard]] constexpr bool too_small_to_show() const noexcept {
        if (counts.zeros == counts.cells) return true;
        const bool small = counts.ceiling < format<T>::least || (vanishes_ && move_ == last_move_);
        return small && (!wanted_.zeros || (zeros_settle_ && counts.zeros_steady));
    }

    template <class Words, class Out>
    constexpr effort round_some(Words& words, Out& out, int32 most_values) noexcept {
        const int32 first = cell_;
        const int32 last = first + smaller(most_values, wanted_.last_cell - first);
        const int32 offset = written_ - first;
        int32 comparisons = 0;
        if (takes_shortcuts()) {
            cell_ = round_quickly<T, Rounding>(counts, words, scale_, first, last, out, offset);
        }
        if (cell_ != last) {
            const rounded value = round_carefully<T, Rounding>(counts, words, scale_, cell_);
            if (value.outcome != verdict::settled) finish(value.outcome);
            out[cell_++ + offset] = static_cast<typename format<T>::code>(value.code);
            comparisons = value.comparisons + 1;
        }
        const int32 values = cell_ - first;
        written_ += values;
        if (cell_ == wanted_.last_cell) {
            rounding_ = false;
            cell_ = wanted_.first_cell;
            if (move_ == last_move_) {
                done = true;
            } else {
                ++move_;
            }
        }
        return {0, 0, values, comparisons};
    }

    constexpr void finish(verdict how) noexcept {
        outcome = how;
        done = true;
    }
};

} // namespace knightwalk::detail
