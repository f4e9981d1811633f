// A stored value, in a form that does not depend on its type. It stays a number until a format writes it.
#pragma once

#include "choices.hpp"

#include <knightwalk/rational.hpp>

#include <cmath>
#include <memory>
#include <optional>
#include <vector>

namespace cli {

struct value {
    double number = 0;          ///< The stored value. For --type exact, the nearest double.
    std::uint64_t encoding = 0; ///< The stored bits, which for a fixed-point type are its integer.
    /// Set only for --type exact.
    std::shared_ptr<const kw::rational> exact{};

    // Set only for a heat map.
    kw::square_kind kind = kw::square_kind::ground;
    bool is_start = false;
    bool collects = false; ///< The square is a goal in a distribution.
    // Facts about the true value. Each is found only if the picture needs it, and if that is within the limits.
    std::optional<bool> is_zero{};
    std::optional<bool> is_one{};

    [[nodiscard]] bool is_infinite() const { return !exact && std::isinf(number); }

    /// Whether the true value is known to be 0, and has not merely been rounded to 0.
    [[nodiscard]] bool is_exactly_zero() const { return exact ? *exact == 0 : is_zero.value_or(false); }

    /// A goal's value is fixed, except in a distribution, which keeps what has reached it.
    [[nodiscard]] bool is_shown() const { return kind == kw::square_kind::ground || collects; }
};

/// Row by row. For one square, one row of one value.
using answer = std::vector<std::vector<value>>;

} // namespace cli
