// Which values are wanted of a board, and after how many moves.
#pragma once

#include "../../walk.hpp"

namespace knightwalk::detail {

enum class subject : uint8_t {
    one_square,   ///< The value of the start.
    every_square, ///< The value of each square.
    distribution, ///< The chance of standing on each square, from the start.
};

/// The subject is part of the type, so that firmware links the code for only those that it asks about.
template <subject About>
struct request {
    argument moves = 0;
    square start;
};

enum class direction : uint8_t {
    backwards, ///< A square's value comes from where its leaps land.
    forwards,  ///< A square's value comes from the squares whose leaps land on it.
};

[[nodiscard]] constexpr direction direction_of(subject about) noexcept {
    return about == subject::distribution ? direction::forwards : direction::backwards;
}

} // namespace knightwalk::detail
