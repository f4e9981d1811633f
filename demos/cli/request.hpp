// What the user asked for.
#pragma once

#include "choices.hpp"

#include <knightwalk/rational.hpp>

#include <optional>
#include <string>
#include <vector>

namespace cli {

/// These letters are ground unless an option names them.
inline constexpr const char* default_ground = ".SF0";

/// One use of --ground, --hazard, --wall or --goal.
struct marking {
    kw::square_kind kind = kw::square_kind::ground;
    std::string typed;   ///< This is what it names, as it was typed.
    std::string letters; ///< These are its letters in the picture.
    std::optional<kw::square> square;
    std::vector<kw::leap> leaps; ///< For ground that has its own.
};

enum class bound : std::uint8_t { at_least, at_most };

/// One use of --at-least or --at-most.
struct claim {
    bound side = bound::at_least;
    std::string threshold_text; ///< This is as it was typed, but with no blanks.
    kw::rational threshold;
    std::optional<kw::square> square; ///< With neither this nor a letter, it is about all ground of the answer.
    char letter = 0;                  ///< It is about every square that has this.

    [[nodiscard]] std::string option() const { return side == bound::at_least ? "--at-least" : "--at-most"; }

    /// What follows the option.
    [[nodiscard]] std::string text() const {
        if (square) return std::to_string(square->row) + ',' + std::to_string(square->column) + '=' + threshold_text;
        return letter != 0 ? letter + ('=' + threshold_text) : threshold_text;
    }
};

struct request {
    std::int32_t rows = 0;
    std::int32_t columns = 0;
    std::optional<std::int32_t> moves = 0; ///< There is none for K without end.
    std::optional<kw::square> square;      ///< the one square to answer for; otherwise all
    std::optional<kw::square> from;        ///< the start of a distribution
    char square_letter = 0;                ///< These two stand for those until the map is read.
    char from_letter = 0;
    piece walker = piece::knight; ///< unless there are leaps
    std::vector<kw::leap> leaps;
    std::vector<kw::square> blocked;
    std::optional<std::string> map_file;
    std::string picture;          ///< the file's letters, evenly laid out
    bool has_long_fields = false; ///< Each option then names one whole field of the file.
    std::string stand_ins;        ///< These are the picture's letters for those fields.
    std::vector<marking> markings;
    std::vector<claim> claims;
    kw::edge edge = kw::edge::fall;
    question ask = question::stay;
    number_type type = number_type::binary64;
    kw::rounding round = kw::rounding::nearest;
    format output_format = format::text;
    std::string name = "odds";
    std::string attribute;
    bool is_extern = false;
    std::string output;                ///< empty for standard output
    std::vector<std::string> warnings; ///< These are shown only with a result, so that a refusal stays one line.

    /// Whether it takes more than a walk to describe.
    [[nodiscard]] bool needs_map() const {
        return map_file || !markings.empty() || edge != kw::edge::fall || ask != question::stay;
    }
};

/// The command that makes the same output, in one spelling however it was typed, when it is run in the map's folder.
/// The user's own text is quoted for a shell with no character that means anything in a C comment or in XML. JSON has
/// only its backslashes to escape.
std::string command_for(const request& asked);

/// One line that says what the values are. It has none of the user's own text.
std::string title_for(const request& asked);

/// What the stored numbers are, such as "Q15 (chance x 2^15), rounded down".
std::string units_for(const request& asked);

} // namespace cli
