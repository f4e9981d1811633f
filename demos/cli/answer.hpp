// The library's answer, in a form that does not depend on the value type.
#pragma once

#include "progress.hpp"
#include "request.hpp"

#include <memory>

namespace cli {

struct value {
    std::string text;      ///< It reads back as the stored value: the shortest decimal, a raw integer or a fraction.
    std::string brief;     ///< It is short enough for a heat map.
    std::string literal{}; ///< It has the same bits in any C or C++.
    double chance = 0;
    std::uint64_t encoding = 0; ///< These are the stored bits.
    std::string roughly{};      ///< It stands for a fraction that is too long for a picture.
    /// This is only for --type exact. Every other stored value is just what `chance` is.
    std::shared_ptr<const kw::rational> exact{};

    // These are set only for a heat map.
    kw::square_kind kind = kw::square_kind::ground;
    bool is_start = false;
    bool collects = false; ///< It is a goal in a distribution.

    [[nodiscard]] bool is_infinite() const { return text == "inf"; }
};

/// Row by row. For one square, one row of one value.
using answer = std::vector<std::vector<value>>;

answer work_out(const request& asked, move_count& made);

} // namespace cli
