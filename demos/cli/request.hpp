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
    std::vector<kw::leap> leaps{}; ///< These are for ground that has its own.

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
    std::string threshold_text{}; ///< This is as it was typed, but with no blanks.
    exact_number threshold{};

    [[nodiscard]] std::string option() const { return "--" + word_for(claimed); }

    /// What follows the option.
    [[nodiscard]] std::string text() const {
        return where.is_given() ? where.text() + '=' + threshold_text : threshold_text;
    }
};

struct request {
    kw::square size; ///< These are the rows and columns, unless there is a map file.
    std::optional<std::string> map_file;
    // These three say how to read the map's file. Where one is not given, the file has to show it beyond doubt.
    std::optional<std::uint32_t> skipped_lines;
    std::optional<separator> separated_by;
    std::optional<label_sides> labels;

    std::optional<std::int32_t> moves = 0; ///< There is none for K without end.
    place one_square;                      ///< With none, the answer has every square.
    place start;                           ///< This is for a distribution.
    std::optional<piece> walker;
    std::vector<kw::leap> leaps; ///< These are those of a piece of the user's own.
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
    std::string output; ///< This is empty for standard output.

    /// Whether it takes more than a walk to describe.
    [[nodiscard]] bool needs_map() const {
        return map_file || !markings.empty() || edge != kw::edge::fall || ask != question::stay;
    }
};

} // namespace cli
