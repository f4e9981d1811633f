// What the user asked for, as the arguments say it. Nothing changes it afterwards.
#pragma once

#include "choices.hpp"

#include <optional>
#include <string>
#include <vector>

namespace cli {

/// A square, or else a name that the map's file gives to some squares, or neither.
struct place {
    std::optional<kw::square> square{};
    std::string name{};

    [[nodiscard]] bool is_given() const { return square || !name.empty(); }

    [[nodiscard]] std::string text() const {
        return square ? std::to_string(square->row) + ',' + std::to_string(square->column) : name;
    }
};

/// One use of --ground, --hazard, --wall or --goal.
struct marking {
    kw::square_kind kind = kw::square_kind::ground;
    place where;
    std::vector<kw::leap> leaps{}; ///< Only for ground that has its own leaps.

    [[nodiscard]] std::string option() const { return "--" + word_for(kind); }
    [[nodiscard]] bool is_plain_ground() const { return kind == kw::square_kind::ground && leaps.empty(); }
};

/// A number that is not negative, as the digits of a fraction.
struct exact_number {
    std::string above;
    std::string below;
};

/// One use of --at-least, --above, --at-most or --below.
struct claim {
    relation claimed = relation::at_least;
    place where{};                ///< With none, it is about all ground of the answer.
    std::string threshold_text{}; ///< As it was typed, without blanks.
    exact_number threshold{};

    [[nodiscard]] std::string option() const { return "--" + word_for(claimed); }

    /// What follows the option.
    [[nodiscard]] std::string text() const {
        return where.is_given() ? where.text() + '=' + threshold_text : threshold_text;
    }
};

struct request {
    kw::square size; ///< The rows and columns, unless there is a map file.
    std::optional<std::string> map_file;
    // How to read the map file. If one of these three is not given, the file must show it unambiguously.
    std::optional<std::uint32_t> skipped_lines;
    std::optional<separator> separated_by;
    std::optional<label_sides> labels;

    std::optional<std::int32_t> moves = 0; ///< Empty for unbounded K.
    place one_square;                      ///< With none, the answer has every square.
    place start;                           ///< The start of a distribution.
    std::optional<piece> walker;
    std::vector<kw::leap> leaps; ///< The leaps of a user-defined piece.
    std::vector<kw::square> blocked;
    std::vector<marking> markings;
    std::vector<claim> claims;
    kw::edge edge = kw::edge::fall;
    question ask = question::stay;
    number_type type = number_type::binary64;
    kw::rounding round = kw::rounding::nearest;
    format output_format = format::text;
    heat_scale scale = heat_scale::linear;
    std::string name = "odds";
    std::string attribute;
    bool is_extern = false;
    std::string output; ///< Empty for standard output.

    /// Whether it takes more than a walk to describe.
    [[nodiscard]] bool needs_map() const {
        return map_file || !markings.empty() || edge != kw::edge::fall || ask != question::stay;
    }
};

} // namespace cli
