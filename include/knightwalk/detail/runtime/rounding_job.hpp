// A job that rounds, in a workspace that the caller owns. The try_ functions and the solver are both this.
#pragma once

#include "computation.hpp"
#include "unfold.hpp"

namespace knightwalk::detail {

template <class Board, subject About, class T, rounding Rounding>
struct rounding_job {
    alignas(uint64) computation_for<Board, About, rounder_for<Board, T, Rounding>, borrowed_memory> work;

    [[nodiscard]] constexpr error start(const Board& board, const request<About>& asked,
                                        borrowed_memory workspace) noexcept {
        if constexpr (About == subject::distribution) refuse_question<Board>();
        work.memory = workspace;
        return work.prepare(board, asked);
    }

    /// Does one piece. The encodings take the place of the counts that have been read.
    template <class Meter>
    [[nodiscard]] constexpr error step(Meter& meter) noexcept {
        return work.step(unpacked(&work.words), meter);
    }

    /// Does what is left, and then writes to `out`, which has room for so many values.
    [[nodiscard]] constexpr error finish(T* out, size_t room) noexcept {
        if (About != subject::one_square && static_cast<uint32>(work.land.rows * work.land.columns) > room)
            return error::output_too_small;
        if (const error failure = work.run(unpacked(&work.words)); failure != error::none) return failure;
        unfold<About>(work.land, work.job, out, [this](int32 index) { return decoded<T>(work.words[index]); });
        return error::none;
    }
};

} // namespace knightwalk::detail
