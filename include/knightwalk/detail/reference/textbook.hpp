// The bottom-up recurrence, in doubles, on every square: no folding, no limbs, and none of the engine's rows.
//
// Its error. Each move takes a square's value through one division, one product and fewer than L sums, all of numbers
// that are not negative, so K moves of L leaps leave it within a factor (1 +- 2^-53)^(K(L + 1)) of the exact one.
// Underflow adds at most L x 2^-1075 a move, and no move enlarges what is already there.
#pragma once

#include "../board/request.hpp"
#include "../terrain/walk_terrain.hpp"

namespace knightwalk::detail {

/// A range of rows or columns from which a leap behaves the same way.
struct band {
    int32 first = 0;
    int32 end = 0;
    int32 shift = 0;
    bool lands = true; ///< False if the leap leaves the board.
};

/// Along one axis, the band from which a leap crosses no edge.
[[nodiscard]] constexpr band inner_band(int32 length, int32 offset) noexcept {
    if (offset >= length || offset <= -length) return {};
    return offset < 0 ? band{-offset, length, offset} : band{0, length - offset, offset};
}

/// The rest of the axis. On a wrapping board every leap goes down and right.
[[nodiscard]] constexpr band outer_band(int32 length, const band& inner, edge edges) noexcept {
    if (inner.first != 0) return {.first = 0, .end = inner.first, .lands = false};
    return {inner.end, length, inner.shift - length, edges == edge::wrap};
}

/// A `Layer` has a double for each square.
template <terrain Land, subject About = subject::every_square>
struct textbook {
    /// A distribution's probabilities flow along the leaps.
    static constexpr bool spreads = About == subject::distribution;
    static constexpr measure asked = measure_of<Land>;
    static constexpr double on_lost = asked == measure::risk ? 1 : 0;
    static constexpr double on_goal = asked == measure::stay || asked == measure::reach ? 1 : 0;

    /// Sets the values before any move. `start` is used only for a distribution.
    template <class Layer>
    static constexpr void begin(const Land& land, square start, Layer& first) noexcept {
        constexpr double on_ground = asked == measure::stay && !spreads ? 1 : 0;
        for (int32 at = 0, end = land.rows * land.columns; at != end; ++at) first[at] = on_ground;
        if (spreads) first[start.row * land.columns + start.column] = 1;
        set_ends(land, first);
    }

    /// Adds one leap's contribution to `next`, which is 0 at the start of each move.
    template <class Layer>
    static constexpr void add_leap(const Land& land, int32 index, const Layer& now, Layer& next) noexcept {
        const kind_leap one_leap = land.leap_at(index);
        const band rows = inner_band(land.rows, one_leap.rows);
        const band columns = inner_band(land.columns, one_leap.columns);
        add_rectangle(land, one_leap, rows, columns, now, next);
        // A leap that falls off contributes only to risk.
        if (land.edges == edge::fall && asked != measure::risk) return;
        const band other_columns = outer_band(land.columns, columns, land.edges);
        const band other_rows = outer_band(land.rows, rows, land.edges);
        add_rectangle(land, one_leap, rows, other_columns, now, next);
        add_rectangle(land, one_leap, other_rows, columns, now, next);
        add_rectangle(land, one_leap, other_rows, other_columns, now, next);
    }

    /// Ends a move, once every leap has been added.
    template <class Layer>
    static constexpr void end_move(const Land& land, [[maybe_unused]] const Layer& now, Layer& next) noexcept {
        const int32 squares = land.rows * land.columns;
        if constexpr (asked == measure::moves) {
            for (int32 at = 0; at != squares; ++at) next[at] += 1;
        }
        if constexpr (spreads && !Land::uniform) {
            for (int32 at = 0; at != squares; ++at) next[at] += land.kind_at(at) == goal_kind ? now[at] : 0;
        }
        set_ends(land, next);
    }

private:
    /// Sets the values of the squares that end a walk. In a distribution, a goal keeps what has reached it.
    template <class Layer>
    static constexpr void set_ends(const Land& land, Layer& layer) noexcept {
        if constexpr (!Land::uniform) {
            for (int32 at = 0, end = land.rows * land.columns; at != end; ++at) {
                const uint32 kind = land.kind_at(at);
                if (kind < goal_kind) layer[at] = on_lost;
                if (kind == goal_kind && !spreads) layer[at] = on_goal;
            }
        }
        for (const square& at : land.blocked()) layer[at.row * land.columns + at.column] = on_lost;
    }

    /// This makes no call for each row, since a pass over 65,536 rows would then come too near Clang's limit on steps.
    template <class Layer>
    // NOLINTNEXTLINE(readability-function-cognitive-complexity)
    static constexpr void add_rectangle(const Land& land, const kind_leap& one_leap, band down, band across,
                                        const Layer& now, Layer& next) noexcept {
        if (down.first == down.end || across.first == across.end) return;
        const bool lands = down.lands && across.lands;
        const bool falls = !lands && land.edges == edge::fall;
        const double chance = one_leap.weight / static_cast<double>(land.total_weight);
        const int32 offset = lands ? down.shift * land.columns + across.shift : 0;
        const int32 length = across.end - across.first;
        for (int32 row = down.first; row != down.end; ++row) {
            const int32 first = row * land.columns + across.first;
            if (Land::uniform && lands) {
                // No square needs to be looked at, which makes this five times as quick to compile.
                for (int32 at = first; at != first + length; ++at)
                    next[spreads ? at + offset : at] += chance * now[spreads ? at : at + offset];
                continue;
            }
            for (int32 at = first; at != first + length; ++at) {
                if (land.kind_at(at) != one_leap.kind) continue;
                const int32 to = land.kind_at(at + offset) == wall_kind ? at : at + offset;
                next[spreads ? to : at] += chance * (falls ? on_lost : now[spreads ? at : to]);
            }
        }
    }
};

} // namespace knightwalk::detail
