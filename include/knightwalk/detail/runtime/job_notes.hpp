// The notes of round/notes.hpp, at run time. With stored sources they are kept in the spare lane, which is free once
// the last move has been made. In place there is no room for any, so each is worked out when it is needed.
#pragma once

#include "../count/in_place_move.hpp"
#include "../round/notes.hpp"

namespace knightwalk::detail {

template <terrain Land, direction Flow, bool IsAlwaysInPlace>
struct job_notes {
    const Land& land;
    const plan& job;
    lane_view lowest_limbs;
    limb* stored;      ///< This is null where the job works in place.
    bool is_in_pocket; ///< The search for the pocket has then left the notes ready.

    constexpr void prepare() const noexcept {
        if (!takes_doubts()) {
            set_blocked_cells(land, job, blocked_mark, lowest_limbs);
        } else if (!is_in_pocket) {
            const lane_view notes{stored, 1};
            write_initial_values<Flow>(land, job, notes);
        }
    }

    [[nodiscard]] constexpr uint32 of(int32 cell) const noexcept {
        if (takes_doubts()) return static_cast<uint32>(stored[cell]);
        constexpr by_kind first = initial_by_kind<Flow, Land>;
        if (Land::uniform && lowest_limbs[cell] == blocked_mark) return first.lost;
        return first.of(land.kind_at(cell));
    }

    [[nodiscard]] constexpr bool takes_doubts() const noexcept { return !IsAlwaysInPlace && stored != nullptr; }
    constexpr void add_doubt(int32 cell) const noexcept { stored[cell] |= note::undecided; }

private:
    /// A walk has only a list of its blocked squares, so they are marked in their counts, which are not needed again.
    /// No limb is this large, since a batch leaves each short of 2^64 by what the rescale will add.
    static constexpr limb blocked_mark = ~limb{0};
};

} // namespace knightwalk::detail
