// What the user asked for.
#pragma once

#include "choices.hpp"

#include <optional>
#include <string>
#include <vector>

namespace cli {

/// One use of --ground, --hazard, --wall or --goal.
struct marking {
    kw::square_kind kind = kw::square_kind::ground;
    std::string letters;
    std::optional<kw::square> square;
    std::vector<kw::leap> leaps; ///< For ground that has its own.
};

struct request {
    std::int32_t rows = 0;
    std::int32_t columns = 0;
    std::optional<std::int32_t> moves = 0; ///< There is none for K without end.
    std::optional<kw::square> square;      ///< the one square to answer for; otherwise all
    std::optional<kw::square> from;        ///< the start of a distribution
    piece walker = piece::knight;          ///< unless there are leaps
    std::vector<kw::leap> leaps;
    std::vector<kw::square> blocked;
    std::optional<std::string> map_file;
    std::string picture; ///< the file's letters, evenly laid out
    std::vector<marking> markings;
    kw::edge edge = kw::edge::fall;
    question ask = question::stay;
    number_type type = number_type::binary64;
    kw::rounding round = kw::rounding::nearest;
    format output_format = format::text;
    std::string name = "odds";
    std::string attribute;
    std::string output;                ///< empty for standard output
    std::vector<std::string> warnings; ///< These are shown only with a result, so that a refusal stays one line.

    /// Whether it takes more than a walk to describe.
    [[nodiscard]] bool needs_map() const {
        return map_file || !markings.empty() || edge != kw::edge::fall || ask != question::stay;
    }
};

/// The command that makes the same output, in one spelling however it was typed. The user's own text is quoted for a
/// shell with no character that means anything in a C comment or in XML. JSON has only its backslashes to escape.
std::string command_for(const request& asked);

/// One line that says what the values are. It has none of the user's own text.
std::string title_for(const request& asked);

/// What the stored numbers are, such as "Q15 (chance x 2^15), rounded down".
std::string units_for(const request& asked);

} // namespace cli
