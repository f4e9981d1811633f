// All that the engine needs to know about a question, worked out once from the walk.
#pragma once

#include "orbits.hpp"

namespace knightwalk::detail {

enum class subject : std::uint8_t {
    one_square,   ///< the chance of staying on the board, from the start
    every_square, ///< the same from each square
    distribution, ///< the chance of standing on each square, from the start
};

struct question {
    subject about = subject::every_square;
    argument moves = 0;
    square start;
};

struct survey {
    subject about = subject::every_square;
    int32 moves = 0;
    square start; ///< within the window
    window view;
    orbits folded;
    int32 leaps = 0;
    uint32 total_weight = 0;
    bool never_leaves = true; ///< every leap stays put
    uint32 halvings = 0;      ///< every probability is at most 2^-halvings
};

/// With blocked squares, only a single start has a window: elsewhere the board looks different.
template <class Walk>
[[nodiscard]] constexpr window window_for(const Walk& given, const question& asked) noexcept {
    const bool uniform = asked.about == subject::every_square && given.blocked.size() == 0;
    return asked.about == subject::one_square || uniform ? window_around(given, asked.moves.value, asked.start)
                                                         : whole_board(given);
}

/// How many times the chance of staying on a side of `length` squares must have halved after `moves`.
///
/// Let x be the distance from the edge that the walk drifts away from, and s the mean square of a step along this
/// axis. Each move adds at least s to the mean of x^2, which ends at most (length + reach)^2; so the mean time to leave
/// is at most T = (length + reach)^2 / s. By Markov's inequality, every 2T moves halve the chance of staying.
/// Counting leaps that cannot land as staying put, or long steps as shorter, only makes the bound weaker.
template <class Walk>
[[nodiscard]] constexpr uint32 halvings_along(const Walk& given, const survey& found, int32 leap::*axis,
                                              int32 length) noexcept {
    if (length > INT16_MAX) return 0;
    uint64 spread = 0; // s x total weight: below 2^36
    int32 reach = 0;
    for (const leap& step : given.leaps) {
        const int32 size = can_land(found.view, step) ? magnitude(step.*axis) : 0;
        const int32 counted = smaller<int32>(size, 8);
        spread += static_cast<uint64>(int64{step.weight} * counted * counted);
        reach = larger(reach, size);
    }
    const auto extent = static_cast<uint32>(length + reach);
    const uint64 period = uint64{extent} * extent * found.total_weight; // T x spread: below 2^62
    // The largest power of two up to moves x spread / (2 x period), from 32 up; this way it takes no division.
    uint32 halvings = 0;
    for (uint32 shift = 6; shift != 20 && (static_cast<uint32>(found.moves) >> shift) * spread >= period; ++shift) {
        halvings = uint32{1} << (shift - 1);
    }
    return halvings;
}

/// The walk must be valid, and the window within limits::squares. `map` has map_words(view) words to find the
/// symmetries of blocked squares in; without it, a walk with blocked squares is not folded.
template <class Walk>
[[nodiscard]] constexpr survey survey_of(const Walk& given, const question& asked, const window& view,
                                         uint64* map) noexcept {
    survey found{asked.about, asked.moves.value, within(view, asked.start), view, {}};
    symmetry_set set = leap_symmetries(given, view);
    if (asked.about == subject::distribution) set &= square_symmetries(view, found.start);
    if (given.blocked.size() != 0) set = map != nullptr ? blocked_symmetries(given, view, set, map) : only_identity;
    found.folded = orbits_of(view, set);
    found.leaps = static_cast<int32>(given.leaps.size());
    found.total_weight = static_cast<uint32>(total_weight(given));
    for (const leap& step : given.leaps) found.never_leaves &= step.rows == 0 && step.columns == 0;
    found.halvings = larger(halvings_along(given, found, &leap::rows, view.rows),
                            halvings_along(given, found, &leap::columns, view.columns));
    return found;
}

} // namespace knightwalk::detail
