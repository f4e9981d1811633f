#include "captions.hpp"
#include "text_tools.hpp"

#include <filesystem>
#include <iomanip>
#include <locale>
#include <sstream>

namespace cli {
namespace {

std::string for_shell(const std::string& text) {
    const auto is_plain = [](char letter) {
        return std::isalnum(letter, std::locale::classic()) || contains("_.,/+@%:=-", letter);
    };
    const auto is_harmless = [&](char letter) { return is_plain(letter) || contains("#^~!$|;(){}[ ", letter); };
    if (std::ranges::all_of(text, is_plain) && !text.empty()) return text;
    if (std::ranges::all_of(text, is_harmless)) return '\'' + text + '\'';
    std::ostringstream out;
    out << "$'" << std::hex << std::setfill('0');
    for (const char letter : text) {
        if (is_harmless(letter))
            out << letter;
        else
            out << "\\x" << std::setw(2) << +static_cast<unsigned char>(letter);
    }
    return out.str() + '\'';
}

/// A value that starts with a dash is joined to its option, so that it is not taken for another.
std::string option_with(const std::string& option, const std::string& value) {
    return ' ' + option + (value.starts_with('-') ? '=' : ' ') + for_shell(value);
}

std::string spelled(const kw::square& at, const char* separator = ",") {
    return std::to_string(at.row) + separator + std::to_string(at.column);
}

std::string spelled_leap(const kw::leap& step) {
    return spelled({step.rows, step.columns}) + ',' + std::to_string(step.weight);
}

std::string event_for(const problem& asked) {
    if (asked.from && asked.square) return "ends on (" + spelled(*asked.square, ", ") + ") of";
    if (asked.from) return "ends on each square of";
    if (asked.ask == question::risk) return "has been lost on";
    if (asked.ask == question::reach) return "has reached a goal on";
    return "is still on";
}

} // namespace

std::string command_for(const problem& asked) {
    std::ostringstream out;
    out << "knightwalk ";
    if (asked.map_file)
        out << "--map " << for_shell(std::filesystem::path{*asked.map_file}.filename().string());
    else
        out << asked.rows << (asked.columns != asked.rows ? 'x' + std::to_string(asked.columns) : "");
    out << ' ' << (asked.moves ? std::to_string(*asked.moves) : "inf");
    if (asked.square) out << ' ' << spelled(*asked.square, " ");
    if (asked.labels) out << " --labels " << word_for(*asked.labels);
    // Only on a map does the knight have to be named.
    if (asked.walker && (asked.map_file || asked.walker != piece::knight))
        out << " --piece " << word_for(*asked.walker);
    for (const kw::leap& step : asked.leaps) out << " --leap " << spelled_leap(step);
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
    if (asked.output_format == format::c) out << " --name " << asked.name;
    if (!asked.attribute.empty()) out << " --attribute " << for_shell(asked.attribute);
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
    const std::string values = asked.ask == question::moves
                                   ? "Mean number of moves that a " + walker + " makes on" + board
                                   : "Chance that a " + walker + ' ' + event_for(asked) + board;
    if (!asked.moves) return values + " in the end";
    const std::string moves = std::to_string(*asked.moves) + (*asked.moves == 1 ? " move" : " moves");
    return values + (asked.ask == question::moves ? ", of at most " : " after ") + moves;
}

std::string units_for(const request& asked) {
    const type_facts type = facts_of(asked.type);
    std::string units = type.title;
    if (asked.type == number_type::exact) return units;
    if (type.is_fixed()) {
        units += asked.ask == question::moves ? " (moves" : " (chance";
        units += " x 2^" + std::to_string(type.fraction_bits) + ')';
    }
    return units + ", rounded " + (asked.round == kw::rounding::nearest ? "to nearest" : word_for(asked.round));
}

} // namespace cli
