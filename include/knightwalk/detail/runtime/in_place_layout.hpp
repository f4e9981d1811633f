// The layout for the least memory. The board is not folded, each square is its own row, and count/in_place_move.hpp
// works out the terms from the terrain:
//
//     counts | ring | leap table
#pragma once

#include "layout.hpp"

namespace knightwalk::detail {

/// There is no room to store notes, so each is worked out when it is needed.
template <terrain Land, direction Flow>
struct computed_notes {
    static constexpr bool has_marks = false;

    const Land& land;
    const plan& job;
    lane_view lowest_limbs;

    constexpr void prepare() const noexcept { set_blocked_cells(land, job, blocked_mark, lowest_limbs); }

    [[nodiscard]] constexpr uint32 of(int32 cell) const noexcept {
        constexpr by_kind initial = initial_by_kind<Flow, Land>;
        if (Land::uniform && lowest_limbs[cell] == blocked_mark) return initial.lost;
        return initial.of(land.kind_at(cell)) | static_cast<uint32>(cell) << note::row_shift;
    }

private:
    /// A walk's blocked squares are marked in their counts, which are not needed again. No limb is this large, since a
    /// batch leaves each short of 2^64 by what the rescaling will add.
    static constexpr limb blocked_mark = ~limb{0};
};

/// The plan must have no folding.
template <terrain Land, direction Flow>
class in_place_layout {
public:
    constexpr error measure(const auto& board, const selection& /*wanted*/) noexcept {
        ring_ = ring_length(board.land, board.job.view, Flow);
        return error::none;
    }
    [[nodiscard]] static constexpr bool is_measured() noexcept { return true; }

    [[nodiscard]] static constexpr const move_facts& facts(const auto& board) noexcept { return board.job.facts; }
    [[nodiscard]] static constexpr int64 terms(const auto& board) noexcept {
        return int64{board.job.folded.cells} * board.job.facts.row_length;
    }
    [[nodiscard]] constexpr int64 words_needed(const auto& board, const precision& kept) const noexcept {
        return count_words(board.job.facts, kept) + (ring_ + leap_table_words(board.land));
    }

    constexpr void take_words(auto& board, const precision& kept) {
        board.take_cleared(static_cast<int32>(words_needed(board, kept)));
    }

    [[nodiscard]] static constexpr bool write_rows(const auto& /*board*/, const precision& /*kept*/) noexcept {
        return true;
    }

    /// The values go in the lane of the top limbs, which they are then turned into.
    [[nodiscard]] static constexpr lane_view initial_values(const auto& board, const precision& kept) noexcept {
        const lane_view values = lane_of(board, kept, kept.limbs - 1);
        write_initial_values<Flow>(board.land, board.job, values);
        return values;
    }

    constexpr void move(const auto& board, const precision& kept, int32 moves) const noexcept {
        limb* const ring = board.words + count_words(board.job.facts, kept);
        const leap_table table{board.land, board.job.view, ring + ring_};
        const in_place_mover<Land, Flow> move_lane{board.land, board.job, ring, ring_, table};
        for (int32 lane = 0; lane != kept.lanes(); ++lane) {
            const lane_view x = lane_of(board, kept, lane);
            for (int32 made = 0; made != moves; ++made) move_lane(x);
        }
    }

    [[nodiscard]] static constexpr computed_notes<Land, Flow> notes(const auto& board, const precision& kept) noexcept {
        return {board.land, board.job, lane_of(board, kept, 0)};
    }
    static constexpr void narrow(const auto& /*board*/) noexcept {}

private:
    int32 ring_ = 0;

    [[nodiscard]] static constexpr lane_view lane_of(const auto& board, const precision& kept, int32 lane) noexcept {
        const int32 stride = kept.stride<runner::cpu>();
        return {board.words + start_of_lane(lane, stride, board.job.facts.cells), stride};
    }
};

} // namespace knightwalk::detail
