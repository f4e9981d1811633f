// A stored value, in a form that does not depend on its type.
#pragma once

#include "choices.hpp"

#include <knightwalk/rational.hpp>

#include <memory>
#include <vector>

namespace cli {

struct value {
    std::string text;      ///< It reads back as the stored value: the shortest decimal, a raw integer or a fraction.
    std::string brief;     ///< It is short enough for a heat map.
    std::string literal{}; ///< It has the same bits in any C or C++.
    double chance = 0;
    std::uint64_t encoding = 0; ///< These are the stored bits.
    std::string roughly{};      ///< It stands for a fraction that is too long for a picture.
    /// This is only for --type exact.
    std::shared_ptr<const kw::rational> exact{};

    // These are set only for a heat map.
    kw::square_kind kind = kw::square_kind::ground;
    bool is_start = false;
    bool collects = false; ///< It is a goal in a distribution.

    [[nodiscard]] bool is_infinite() const { return text == "inf"; }
};

/// Row by row. For one square, one row of one value.
using answer = std::vector<std::vector<value>>;

// `way` is how a value was rounded. No decimal is on the other side of it.
value describe(double stored, kw::rounding way);
value describe(float stored, kw::rounding way);
value describe(const kw::rational& exact, kw::rounding way);
value describe_raw(std::int64_t raw, double chance);

template <class Rep, int FractionBits>
value describe(kw::fixed_point<Rep, FractionBits> stored, kw::rounding /*way*/) {
    return describe_raw(stored.raw, static_cast<double>(stored));
}

} // namespace cli
