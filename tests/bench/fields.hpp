// The benchmark walks that have no symmetry to fold.
#pragma once

namespace baseline {

struct leap {
    int rows, columns, weight;
};

struct field {
    int rows, columns;
    unsigned one_in; ///< About one square in this many is blocked.
    leap leaps[4];

    [[nodiscard]] constexpr bool is_blocked(int row, int column) const {
        unsigned mixed = static_cast<unsigned>(row * columns + column + 1) * 0x9E3779B1U;
        mixed = (mixed ^ mixed >> 15) * 0x85EBCA6BU;
        return (mixed ^ mixed >> 13) % one_in == 0;
    }
};

/// A rover that drifts among obstacles.
inline constexpr field yard{60, 80, 20, {{0, 1, 5}, {1, 0, 2}, {-1, 0, 2}, {0, -1, 1}}};

/// It is dense enough to have closed pockets, whose values fall hundreds of orders of magnitude below the rest.
inline constexpr field maze{100, 100, 4, {{0, 1, 1}, {1, 0, 1}, {-1, 0, 1}, {0, -1, 1}}};

} // namespace baseline
