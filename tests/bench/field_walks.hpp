// The benchmark fields as walks.
#pragma once

#include "fields.hpp"

#include <knightwalk/walk.hpp>

template <const baseline::field& Field>
inline constexpr auto walk_on = [] {
    constexpr std::size_t count = [] {
        std::size_t blocked = 0;
        for (int at = 0; at != Field.rows * Field.columns; ++at)
            blocked += Field.is_blocked(at / Field.columns, at % Field.columns) ? 1U : 0U;
        return blocked;
    }();
    knightwalk::square blocked[count];
    for (int at = 0, next = 0; at != Field.rows * Field.columns; ++at) {
        if (Field.is_blocked(at / Field.columns, at % Field.columns))
            blocked[next++] = {at / Field.columns, at % Field.columns};
    }
    knightwalk::leap leaps[4];
    for (int next = 0; const baseline::leap& step : Field.leaps)
        leaps[next++] = knightwalk::leap{step.rows, step.columns}.weighted(step.weight);
    return knightwalk::walk{Field.rows, Field.columns, leaps, blocked};
}();
