// What the user asked for.
#pragma once

#include <knightwalk/rounding.hpp>
#include <knightwalk/walk.hpp>

#include <optional>
#include <string>
#include <vector>

namespace cli {

namespace kw = knightwalk;

struct request {
    std::int32_t rows = 0;
    std::int32_t columns = 0;
    std::int32_t moves = 0;
    std::optional<kw::square> square; ///< the one square to answer for; otherwise all
    std::optional<kw::square> from;   ///< the start of a distribution
    std::string piece = "knight";     ///< unless there are leaps
    std::vector<kw::leap> leaps;
    std::vector<kw::square> blocked;
    std::string type = "double";
    std::string round = "nearest";
    std::string format = "text";
    std::string name = "odds";
    std::string output; ///< empty for standard output
};

/// The command that makes the same output, in one spelling however it was typed. It holds only numbers, the
/// command's own words and a C identifier, so it is safe in a comment, a JSON string or a picture.
std::string command_for(const request& asked);

/// One line that says what the values are.
std::string title_for(const request& asked);

/// What the stored numbers are, such as "Q15 (chance x 2^15), rounded down".
std::string units_for(const request& asked);

} // namespace cli
