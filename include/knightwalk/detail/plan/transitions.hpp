// Writes a terrain as the engine's transitions: for each slot, a weight and every cell's source.
//
// Backwards, a ground cell's source in one of its own slots is where its leap in that slot lands. A cell that ends the
// walk is its own source in the slots of the first kind of ground, whose weights sum to the total.
//
// Forwards, a cell gathers what comes to it. In its own slots it keeps what stays: a goal keeps all, and ground keeps
// the leaps that bounce. Then each leap has a slot that draws on the square where it would have set out.
//
// A count of moves has one more slot, which adds 1 on ground.
#pragma once

#include "initial_values.hpp"
#include "landing.hpp"

namespace knightwalk::detail {

template <class Weights>
struct weights_with_counting_slot {
    Weights of_leaps;
    int32 last;
    uint32 total;

    constexpr uint32 operator()(int32 slot) const noexcept { return slot == last ? total : of_leaps(slot); }
};

/// A function from a slot to its weight.
template <direction Flow, terrain Land>
[[nodiscard]] constexpr auto weights_of(const Land& land) noexcept {
    const auto of_leaps = land.weights(own_slots(land, Flow));
    if constexpr (question_of<Land>.counts_moves) {
        return weights_with_counting_slot<decltype(of_leaps)>{of_leaps, land.slot_count, land.total_weight};
    } else {
        return of_leaps;
    }
}

/// Sets out[cell] to each cell's source in one slot. Call write for every run, and then finish.
template <direction Flow, terrain Land>
class slot_writer {
public:
    constexpr slot_writer(const Land& land, const plan& job, int32 slot) noexcept
        : land_{land}, job_{job}, slot_{slot}, leaps_{land.leaps_in(is_own() ? slot : 0)} {}

    /// `folded` is the plan's folding, which may be given as constants.
    template <class Folding, class Out>
    constexpr void write(const cell_run& run, const Folding& folded, Out& out) const noexcept {
        if (is_own()) {
            write_landings(run, folded, out);
        } else if constexpr (Flow == direction::forwards) {
            write_origins(run, folded, out);
        } else {
            fill_cells(out, run.first, run.end, extra(run.kind >= ground_kind ? one_cell : zero_below_top_cell));
        }
    }

    /// Writes the blocked cells and the extra ones. A blocked cell draws only on the lost cell, so it keeps that value,
    /// and leaps onto it need no other care.
    template <class Out>
    constexpr void finish(Out& out) const noexcept {
        const int32 first = job_.folded.cells;
        if (Flow == direction::backwards && !is_own()) {
            set_blocked_cells(land_, job_, extra(zero_below_top_cell), out);
            out[first + lost_cell] = extra(zero_below_top_cell);
            out[first + zero_cell] = extra(zero_cell);
            out[first + one_cell] = extra(zero_cell);
            out[first + zero_below_top_cell] = extra(zero_below_top_cell);
        } else {
            set_blocked_cells(land_, job_, extra(lost_cell), out);
            write_fixed(first, job_.facts.cells, out);
        }
    }

private:
    const Land& land_;
    const plan& job_;
    int32 slot_;
    decltype(land_.leaps_in(0)) leaps_;

    [[nodiscard]] constexpr uint32 extra(extra_cell which) const noexcept {
        return static_cast<uint32>(job_.folded.cells + which);
    }

    [[nodiscard]] constexpr bool is_own() const noexcept {
        constexpr bool has_no_others = Flow == direction::backwards && !question_of<Land>.counts_moves;
        return has_no_others || slot_ < own_slots(land_, Flow);
    }

    /// For cells that keep their values.
    template <class Out>
    constexpr void write_fixed(int32 first, int32 end, Out& out) const noexcept {
        if (Land::uniform || (is_own() && leaps_.of(ground_kind).weight != 0)) {
            for (int32 cell = first; cell != end; ++cell) out[cell] = static_cast<uint32>(cell);
        } else {
            fill_cells(out, first, end, extra(zero_cell));
        }
    }

    template <class Folding, class Out>
    constexpr void write_landings(const cell_run& run, const Folding& folded, Out& out) const noexcept {
        const kind_leap one_leap = leaps_.of(run.kind);
        if constexpr (!Land::uniform) {
            if (run.kind < ground_kind) return write_fixed(run.first, run.end, out);
            if (one_leap.weight == 0) return fill_cells(out, run.first, run.end, extra(zero_cell));
        }
        const Land& land = land_;
        const uint32 row = static_cast<uint32>(run.row) + static_cast<uint32>(one_leap.rows);
        const uint32 column_of_cell_0 =
            static_cast<uint32>(run.column - run.first) + static_cast<uint32>(one_leap.columns);
        for (int32 cell = run.first, end = run.end; cell != end; ++cell)
            out[cell] = landing_cell<Folding>(land, folded, row, column_of_cell_0 + static_cast<uint32>(cell));
        if constexpr (!Land::uniform) resolve_stays(run, out);
    }

    /// A leap that stays put draws on its own cell. Forwards, no other leap counts in a cell's own slots.
    template <class Out>
    constexpr void resolve_stays(const cell_run& run, Out& out) const noexcept {
        for (int32 cell = run.first, end = run.end; cell != end; ++cell) {
            if (out[cell] == stays_put) {
                out[cell] = static_cast<uint32>(cell);
            } else if (Flow == direction::forwards) {
                out[cell] = extra(zero_cell);
            }
        }
    }

    template <class Folding, class Out>
    constexpr void write_origins(const cell_run& run, const Folding& folded, Out& out) const noexcept {
        if (run.kind < goal_kind) return fill_cells(out, run.first, run.end, extra(lost_cell));
        const Land& land = land_;
        const kind_leap back = reversed(land, land.leap_at(slot_ - own_slots(land, Flow)));
        const uint32 row = static_cast<uint32>(run.row) + static_cast<uint32>(back.rows);
        const uint32 column_of_cell_0 = static_cast<uint32>(run.column - run.first) + static_cast<uint32>(back.columns);
        for (int32 cell = run.first, end = run.end; cell != end; ++cell)
            out[cell] =
                origin_cell<Folding>(land, folded, back.kind, row, column_of_cell_0 + static_cast<uint32>(cell));
    }
};

/// Sets out[cell] to every cell's source in one slot.
template <direction Flow, terrain Land, class Out>
constexpr void write_sources(const Land& land, const plan& job, int32 slot, Out& out) noexcept {
    const slot_writer<Flow, Land> writer{land, job, slot};
    for (cell_run run; run.advance(land, job.folded);) writer.write(run, job.folded, out);
    writer.finish(out);
}

} // namespace knightwalk::detail
