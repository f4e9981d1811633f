#include "format/captions.hpp"
#include "format/shell_word.hpp"
#include "text_tools.hpp"

#include <sstream>

namespace cli {
namespace {

/// A value that starts with a dash is joined to its option, so that it is not taken for another.
std::string option_with(const std::string& option, const std::string& value) {
    return ' ' + option + (value.starts_with('-') ? '=' : ' ') + shell_word(value);
}

std::string spelled(const kw::square& at, const char* separator = ",") {
    return std::to_string(at.row) + separator + std::to_string(at.column);
}

std::string spelled_leap(const kw::leap& one_leap) {
    return spelled({one_leap.rows, one_leap.columns}) + ',' + std::to_string(one_leap.weight);
}

/// What the values are, up to the board that they are on.
std::string subject_for(const problem& asked, const std::string& walker) {
    const std::string chance = "Chance that a " + walker;
    if (asked.from && asked.square) return chance + " ends on (" + spelled(*asked.square, ", ") + ") of";
    if (asked.from) return chance + " ends on each square of";
    switch (asked.ask) {
    case question::stay: return chance + " is still on";
    case question::risk: return chance + " has been lost on";
    case question::reach: return chance + " has reached a goal on";
    case question::moves: return "Mean number of moves that a " + walker + " makes on";
    }
    no_such_choice();
}

} // namespace

std::string command_for(const problem& asked) {
    std::ostringstream out;
    out << "knightwalk";
    if (asked.map_file == "-") {
        out << " --map -";
    } else if (asked.map_file) {
        out << option_with("--map", name_of(path_of(*asked.map_file).filename()));
    } else {
        out << ' ' << asked.rows << (asked.columns != asked.rows ? 'x' + std::to_string(asked.columns) : "");
    }
    out << ' ' << (asked.moves ? std::to_string(*asked.moves) : "inf");
    if (asked.square) out << ' ' << spelled(*asked.square, " ");
    if (asked.skipped_lines) out << " --skip " << *asked.skipped_lines;
    if (asked.separated_by) out << " --separator " << word_for(*asked.separated_by);
    if (asked.labels) out << " --labels " << word_for(*asked.labels);
    // Only on a map does the knight have to be named.
    if (asked.walker && (asked.map_file || asked.walker != piece::knight))
        out << " --piece " << word_for(*asked.walker);
    for (const kw::leap& one_leap : asked.leaps) out << " --leap " << spelled_leap(one_leap);
    for (const marking& each : asked.markings) {
        const std::string leaps = each.leaps.empty() ? "" : '=' + joined(each.leaps, " ", spelled_leap);
        out << option_with(each.option(), each.where.text() + leaps);
    }
    for (const kw::square& at : asked.blocked) out << " --blocked " << spelled(at);
    if (asked.edge != kw::edge::fall) out << " --edge " << word_for(asked.edge);
    if (asked.ask != question::stay) out << " --ask " << word_for(asked.ask);
    if (asked.from) out << " --from " << spelled(*asked.from);
    if (asked.type != number_type::binary64) out << " --type " << word_for(asked.type);
    if (asked.round != kw::rounding::nearest) out << " --round " << word_for(asked.round);
    for (const claim& each : asked.claims) out << option_with(each.option(), each.text());
    out << " --format " << word_for(asked.output_format);
    if (asked.scale != heat_scale::linear) out << " --scale " << word_for(asked.scale);
    if (asked.output_format == format::c) out << " --name " << asked.name;
    if (!asked.attribute.empty()) out << " --attribute " << shell_word(asked.attribute);
    if (asked.is_extern) out << " --extern";
    return out.str();
}

std::string title_for(const problem& asked) {
    const std::optional<kw::square> start = asked.from ? asked.from : asked.square;
    const std::string walker =
        (asked.leaps.empty() && asked.uses_piece ? word_for(asked.walker.value_or(piece::knight)) : "walk") +
        (start ? " from (" + spelled(*start, ", ") + ')' : "");
    const std::string board = " the " + std::to_string(asked.rows) + " x " + std::to_string(asked.columns) +
                              (asked.map_file ? " map" : " board");
    const std::string values = subject_for(asked, walker) + board;
    if (!asked.moves) return values + " in the end";
    const std::string moves = std::to_string(*asked.moves) + (*asked.moves == 1 ? " move" : " moves");
    return values + (counts_moves(asked.ask) ? ", of at most " : " after ") + moves;
}

std::string units_for(const request& asked) {
    const type_facts type = facts_of(asked.type);
    std::string units = type.title;
    if (asked.type == number_type::exact) return units;
    if (type.is_fixed()) {
        units += counts_moves(asked.ask) ? " (moves" : " (chance";
        units += " x 2^" + std::to_string(type.fraction_bits) + ')';
    }
    return units + ", rounded " + (asked.round == kw::rounding::nearest ? "to nearest" : word_for(asked.round));
}

} // namespace cli
