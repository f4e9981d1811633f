// Attempts in hardware floats, which come before the integer engine's when the heap forms round a float or a double to
// nearest. This is the only header of the folder that the rest of the library includes.
//
// The integer engine's counts share one exponent, so values that are far apart need many limbs. A hardware float has an
// exponent of its own. An attempt accepts a value only if both ends of its error bound round alike, and leaves any
// other to the integer engine. So it changes no bit of any result.
#pragma once

#include "../runtime/computation.hpp"

#if (defined(__x86_64__) && defined(__SSE2__)) || (defined(__aarch64__) && defined(__ARM_NEON))
#include "float_counts.hpp"

namespace knightwalk::detail {

/// Whether the integer engine is known to be quicker. It adds pairs of limbs with no multiplication if all weights are
/// 1, and two limbs are enough for the chance of staying on an open board with no drift.
template <direction Flow, terrain Land>
[[nodiscard]] bool prefers_integers(const Land& land, const plan& job) noexcept {
    return Flow == direction::backwards && measure_of<Land> == measure::stay && job.facts.has_unit_weights &&
           land.blocked().size() == 0 && job.folded.flips_rows && job.folded.flips_columns;
}

/// Whether the error bound is narrow enough to be worth the attempt. The chance that a value is undecided is about the
/// bound's width over the type's last bit, so this allows about two such values if none underflows.
template <class T, class Form>
[[nodiscard]] bool has_margin(const move_facts& facts, int32 values) noexcept {
    const uint128 allowed = uint128{1} << (105 - value_traits<T>::significant_bits);
    return facts.inflow >> 31 == 0 && error_of_moves<Form>(facts) <= allowed / static_cast<uint32>(values);
}

/// Makes the moves. Returns false if it stops early, because every value is sure to round to 0.
template <class T, class Form, work_meter Meter>
[[nodiscard]] bool make_moves(float_counts<Form>& counts, bool never_rises, Meter& meter) noexcept {
    constexpr int32 moves_between_checks = 32;
    while (counts.moves_left() != 0) {
        if (never_rises && counts.all_below(value_traits<T>::min_exponent - 1)) return false;
        const int32 moves = smaller(counts.moves_left(), moves_between_checks);
        counts.move(moves);
        meter.add_moves(moves);
    }
    return true;
}

/// One attempt, for computation::attempt_with.
template <class T, class Form, work_meter Meter>
struct float_attempt {
    Meter& meter;

    template <class Layout, class Job>
    verdict operator()(const Layout& layout, Job& board, const selection& wanted) const {
        const move_facts& facts = layout.facts(board);
        const int64 terms = layout.terms(board);
        const int64 words = layout.table_words() + terms + (2 * Form::doubles + 1) * int64{facts.cells};
        const int32 values = smaller(facts.cells, wanted.end_cell - wanted.first_cell);
        if (board.memory.shortage(words) != error::none || terms * facts.moves > limits::work ||
            !has_margin<T, Form>(facts, values))
            return verdict::working;

        meter.add_setup();
        float_counts<Form> counts{layout, board};
        const bool has_values = make_moves<T>(counts, facts.never_rises, meter);

        verdict outcome = verdict::decided;
        for (int32 cell = wanted.first_cell; cell != wanted.end_cell; ++cell) {
            const uint64 noted = layout.cell_notes()[cell];
            if ((noted & note::decided) != 0) continue;
            encoding_range range{0, 0};
            if ((noted & keeps_initial_value) != 0) {
                if ((noted & starts_at_one) != 0) range = {value_traits<T>::one, value_traits<T>::one};
            } else if (has_values) {
                range = rounded_ends<T>(counts.value_of(note::row_in(noted)));
            }
            board.results[cell - wanted.first_cell] = range.low;
            if (range.low == range.high) continue;
            layout.cell_notes()[cell] |= note::undecided;
            outcome = verdict::undecided;
        }
        return outcome;
    }
};

/// Decides what it can of a computation that has been prepared.
template <class T, direction Flow, class Work, work_meter Meter>
void attempt_in_floats(Work& work, Meter& meter) {
    const move_facts& facts = work.job.facts;
    if (facts.moves == 0 || vanishes(facts, work.progress.reader.wants) || prefers_integers<Flow>(work.land, work.job))
        return;
    if constexpr (lib::is_same_v<T, float>) work.attempt_with(float_attempt<T, single_double, Meter>{meter});
    if (work.is_working()) work.attempt_with(float_attempt<T, double_double, Meter>{meter});
}

} // namespace knightwalk::detail

#else

namespace knightwalk::detail {

template <class T, direction Flow, class Work, work_meter Meter>
void attempt_in_floats(Work& /*work*/, Meter& /*meter*/) noexcept {}

} // namespace knightwalk::detail

#endif
