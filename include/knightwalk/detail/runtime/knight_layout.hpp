// The layout for the knight on an open board, where each cell is its own row:
//
//     counts | spare lanes | sources
#pragma once

#include "../count/walk_rows.hpp"
#include "../rows/terms.hpp"
#include "layout.hpp"

namespace knightwalk::detail {

template <terrain Land, direction Flow>
class knight_layout {
public:
    static constexpr error measure(const auto& /*board*/, const selection& /*wanted*/) noexcept { return error::none; }
    [[nodiscard]] static constexpr bool is_measured() noexcept { return true; }

    [[nodiscard]] static constexpr const move_facts& facts(const auto& board) noexcept { return board.job.facts; }
    [[nodiscard]] static constexpr int64 terms(const auto& board) noexcept {
        return board.job.folded.cells * Land::leap_count;
    }
    [[nodiscard]] static constexpr int64 words_needed(const auto& board, const precision& kept) noexcept {
        return walk_words(board.job.facts, kept);
    }

    constexpr void take_words(auto& board, const precision& kept) {
        board.take_cleared(static_cast<int32>(words_needed(board, kept)));
        lanes_ = lanes_at(board.words, board.job.facts, kept);
    }

    [[nodiscard]] constexpr bool write_rows(const auto& board, const precision& /*kept*/) noexcept {
        const plan& job = board.job;
        every_row sink{{job.facts, lanes_.stride, lanes_.end_of_spare()}};
        generate_rows<Flow, folding>(board.land, job.folded, nullptr, cursor_.take(job.facts.cells), sink);
        return cursor_.is_at_start();
    }

    [[nodiscard]] constexpr const limb* initial_values(const auto& board, const precision& /*kept*/) const noexcept {
        limb* const values = lanes_.spare;
        write_initial_values<Flow>(board.land, board.job, values);
        return values;
    }

    constexpr void move(const auto& board, const precision& /*kept*/, int32 moves) const noexcept {
        move_walk_rows(lanes_, board.job.facts, lanes_.end_of_spare(), walk_weights(board.land), moves);
    }

    [[nodiscard]] static constexpr no_notes notes(const auto& /*board*/, const precision& /*kept*/) noexcept {
        return {};
    }
    static constexpr void narrow(const auto& /*board*/) noexcept {}

private:
    struct every_row {
        source_writer writer;

        constexpr bool begin_row(int32 cell) noexcept {
            writer.begin_row(cell);
            return true;
        }
        constexpr void add(uint32 source, uint32 weight) noexcept { writer.add(source, weight); }
        static constexpr void end_row(int32 /*cell*/) noexcept {}
    };

    cell_cursor cursor_;
    alignas(limb*) moving_lanes lanes_{};
};

} // namespace knightwalk::detail
