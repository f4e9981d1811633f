// All that the engine needs to know about a question, worked out once from the walk.
#pragma once

#include "leap_facts.hpp"
#include "orbits.hpp"

namespace knightwalk::detail {

enum class subject : std::uint8_t {
    one_square,   ///< the chance of staying on the board, from the start
    every_square, ///< the same from each square
    distribution, ///< the chance of standing on each square, from the start
};

/// The subject is part of the type, so that firmware links the code for only those it asks about.
template <subject About>
struct question {
    static constexpr subject about = About;
    argument moves = 0;
    square start;
};

struct survey {
    subject about = subject::every_square;
    bool never_leaves = false;
    orbits folded;
    int32 moves = 0;
    int32 leaps = 0;
    uint32 total_weight = 0;
    uint32 halvings = 0; ///< every probability is at most 2^-halvings
    square start;        ///< within the window
    window view;
};

[[nodiscard]] constexpr int32 start_cell(const survey& found) noexcept {
    return cell_of(found.folded, found.start.row, found.start.column);
}

/// With blocked squares, only a single start has a window: elsewhere the board looks different.
template <class Walk, subject About>
[[nodiscard]] constexpr window window_for(const Walk& given, const leap_facts& facts,
                                          const question<About>& asked) noexcept {
    const bool uniform = asked.about == subject::every_square && given.blocked.size() == 0;
    if (asked.about != subject::one_square && !uniform) return whole_board(given);
    const int32 rows = window_span(given.rows, asked.moves.value, facts.down.reach);
    const int32 columns = window_span(given.columns, asked.moves.value, facts.across.reach);
    return {window_start(asked.start.row, rows, given.rows), window_start(asked.start.column, columns, given.columns),
            rows, columns};
}

/// How many times the chance of staying on a side of `length` squares must have halved after `moves`.
///
/// Let x be the distance from the edge that the walk drifts away from, and s the mean square of a step along this
/// axis. Each move adds at least s to the mean of x^2, which ends at most (length + reach)^2; so the mean time to leave
/// is at most T = (length + reach)^2 / s. By Markov's inequality, every 2T moves halve the chance of staying.
/// Counting leaps that cannot land as staying put, or long steps as shorter, only makes the bound weaker.
[[nodiscard]] constexpr uint32 halvings_along(int32 length, axis_facts axis, uint32 total_weight,
                                              int32 moves) noexcept {
    const uint32 extent = static_cast<uint32>(length) + static_cast<uint32>(axis.reach);
    if (extent > UINT16_MAX) return 0;
    const uint64 period = uint64{extent * extent} * total_weight; // T x spread: below 2^62
    // The largest power of two, from 32 on, that is at most moves / 2T. This way takes no division.
    uint32 halvings = 0;
    for (uint32 next = 32; next != 1U << 12 && (static_cast<uint32>(moves) / 64 * axis.spread >= period); next *= 2) {
        halvings = next;
        moves /= 2;
    }
    return halvings;
}

/// The walk must be valid, and the window within limits::squares. `map` has map_words(view) words to find the
/// symmetries of blocked squares in; without it, a walk with blocked squares is not folded.
template <class Walk, subject About>
[[nodiscard]] constexpr survey survey_of(const Walk& given, const leap_facts& facts, const question<About>& asked,
                                         const window& view, uint64* map) noexcept {
    const square start = within(view, asked.start);
    const int32 moves = asked.moves.value;
    const bool is_square = is_size<Walk> || view.rows == view.columns;
    symmetry_set set = facts.symmetries & (is_square ? all_symmetries : rectangle_symmetries);
    if (asked.about == subject::distribution) set &= square_symmetries(view, start);
    if (given.blocked.size() != 0) set = map != nullptr ? blocked_symmetries(given, view, set, map) : only_identity;
    // Either axis gives a bound. The shorter one along which the walk moves usually gives the better.
    const bool down = facts.across.reach == 0 || (facts.down.reach != 0 && view.rows <= view.columns);
    const uint32 halvings =
        halvings_along(down ? view.rows : view.columns, down ? facts.down : facts.across, facts.total_weight, moves);
    return {
        asked.about, facts.never_leaves, orbits_of(view, set), moves, facts.count, facts.total_weight, halvings, start,
        view};
}

} // namespace knightwalk::detail
