// The job behind try_bound and bound_solver. It makes each move once, in place, on the counts of short_counts.hpp.
// After a map's terrain, its workspace has
//
//     leap table | a count for each square, and one for the lost cell | ring
#pragma once

#include "../count/half_words.hpp"
#include "../count/short_counts.hpp"
#include "../round/encoding.hpp"
#include "checked_terrain.hpp"
#include "workspace.hpp"

namespace knightwalk::detail {

/// Returns true if these arguments are valid for a bound. Otherwise compilation fails, with one error.
template <class Board, class T, rounding Side>
constexpr bool accepted_bound() noexcept {
    constexpr bool is_chance = !question_of<Board>.counts_moves;
    constexpr bool is_fixed = !value_traits<T>::floating && !lib::is_integral_v<T>;
    constexpr bool has_side = Side != rounding::nearest;
    constexpr bool holds_one = Side != rounding::up || !value_traits<T>::saturates;
    static_assert(is_chance, "knightwalk: a bound is for a probability; for expected_moves, use try_solve");
    static_assert(!is_chance || is_fixed, "knightwalk: a bound needs a fixed-point type, such as uq8 or q15");
    static_assert(!is_chance || !is_fixed || has_side, "knightwalk: a bound is rounded down or up, not to nearest");
    static_assert(!is_chance || !is_fixed || holds_one,
                  "knightwalk: a bound that is rounded up needs a type that holds 1, such as uq7 or uq15");
    return is_chance && is_fixed && has_side && holds_one;
}

template <class Board, class T, rounding Side>
class bounding_job {
    using type = value_traits<T>;
    using land_type = terrain_for<Board>;
    static constexpr int32 fraction_bits = -type::min_exponent;
    static constexpr by_kind initial_values = question_of<Board>.first;

    int32 moves_ = 0;
    int32 moves_made_ = 0;
    int32 ring_ = 0;
    uint32 one_ = 0;
    alignas(uint64*) uint64* words_ = nullptr;
    plan job_;
    alignas(land_type) land_type land_{};

public:
    using value_type = T;

    [[nodiscard]] constexpr error start(const Board& board, argument moves, borrowed_memory memory) noexcept {
        do_not_fold();
        land_ = terrain_of(as_walk(board), memory);
        const error failure = problem_with(land_, request<subject::every_square>{moves, {}});
        if (failure != error::none) return failure;
        if (land_type::uniform && squares_of(land_) > limits::squares) return error::past_squares_limit;
        if (!can_bound(common_sum_of(as_walk(board)), moves.value, fraction_bits)) return error::past_bound_bits_limit;

        job_ = {};
        job_.view = whole_board(land_);
        job_.facts.cells = 1; // Start with the lost cell. The squares are added afterwards.
        drop_folding(job_);
        ring_ = ring_length(land_, job_.view, direction::backwards);
        const int32 size = words_for_bound(land_, job_.folded.cells, ring_);
        if (const error shortage = memory.shortage(size); shortage != error::none) return shortage;
        words_ = memory.take(size);
        // Constant evaluation cannot write half of an uninitialised word.
        if (__builtin_is_constant_evaluated()) clear(words_, size);

        moves_ = moves.value;
        moves_made_ = 0;
        one_ = uint32{1} << (bits_of_one(land_.total_weight) - 1);
        with_halves(count_words(), [this](auto x) { this->set_known_counts(x); });
        return error::none;
    }

    [[nodiscard]] constexpr bool is_working() const noexcept { return moves_made_ != moves_; }
    [[nodiscard]] constexpr int32 moves_made() const noexcept { return moves_made_; }

    [[nodiscard]] constexpr error advance(int32 moves) noexcept {
        for (; moves > 0 && is_working(); --moves) with_halves(count_words(), [this](auto x) { this->make_move(x); });
        return error::none;
    }

    /// Does the remaining work, and then writes to `out`, which has space for `room` values.
    [[nodiscard]] constexpr error finish(T* out, size_t room) noexcept {
        if (static_cast<uint32>(job_.folded.cells) > room) return error::output_too_small;
        static_cast<void>(advance(moves_));
        with_halves(count_words(), [this, out](auto x) { this->write_values(x, out); });
        return error::none;
    }

private:
    [[nodiscard]] constexpr uint64* count_words() const noexcept { return words_ + leap_table_words(land_); }

    // In these functions, `x` points to the counts.

    template <class Pointer>
    constexpr void make_move(Pointer x) noexcept {
        using form = shifted_sums<Side, Pointer>;
        const leap_table table{land_, job_.view, words_};
        const in_place_mover<land_type, direction::backwards, form> move{land_, job_,  x + job_.facts.cells,
                                                                         ring_, table, form{one_, land_.total_weight}};
        move(x);
        one_ = move.form.one;
        ++moves_made_;
    }

    /// Before the first move every value is known. Afterwards, the values of squares that end the walk still are.
    template <class Pointer>
    constexpr void set_known_counts(Pointer x) const noexcept {
        const auto count_for = [this](uint32 first) { return (first & starts_at_one) != 0 ? one_ : 0; };
        for (int32 at = 0; at != job_.folded.cells; ++at) {
            const uint32 kind = land_.kind_at(at);
            if (moves_made_ == 0 || kind < ground_kind) x[at] = count_for(initial_values.of(kind));
        }
        x[job_.folded.cells + lost_cell] = count_for(initial_values.lost);
        set_blocked_cells(land_, job_, count_for(initial_values.lost), x);
    }

    template <class Pointer>
    constexpr void write_values(Pointer x, T* out) const noexcept {
        set_known_counts(x);
        for (int32 at = 0; at != job_.folded.cells; ++at) {
            const uint32 units = units_in<Side>(x[at], one_, fraction_bits);
            out[at] = decoded<T>(smaller<uint64>(units, type::largest));
        }
    }
};

/// Replaces a job once a compile error has been reported.
template <class T>
struct refused_job {
    using value_type = T;

    static constexpr error start(const auto& /*board*/, argument /*moves*/, borrowed_memory /*memory*/) noexcept {
        return {};
    }
    static constexpr error advance(int32 /*moves*/) noexcept { return {}; }
    static constexpr error finish(T* /*out*/, size_t /*room*/) noexcept { return {}; }
    static constexpr bool is_working() noexcept { return false; }
    static constexpr int32 moves_made() noexcept { return 0; }
};

} // namespace knightwalk::detail
