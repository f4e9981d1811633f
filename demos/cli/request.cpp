#include "request.hpp"
#include "joined.hpp"

#include <filesystem>
#include <iomanip>
#include <regex>
#include <sstream>

namespace cli {
namespace {

std::string for_shell(const std::string& text) {
    static const std::regex bare{R"([\w.,/+@%:=]+[\w.,/+@%:=-]*)"};
    static const std::regex harmless{R"([\w.,/+@%:=#^~!$|;(){}\[ -]*)"};
    if (std::regex_match(text, bare)) return text;
    if (std::regex_match(text, harmless)) return '\'' + text + '\'';
    std::ostringstream out;
    out << "$'" << std::hex << std::setfill('0');
    for (const char letter : text) {
        if (std::regex_match(std::string{letter}, harmless))
            out << letter;
        else
            out << "\\x" << std::setw(2) << +static_cast<unsigned char>(letter);
    }
    return out.str() + '\'';
}

std::string spelled(const kw::square& at, const char* separator = ",") {
    return std::to_string(at.row) + separator + std::to_string(at.column);
}

std::string spelled_leap(const kw::leap& step) {
    return spelled({step.rows, step.columns}) + ',' + std::to_string(step.weight);
}

std::string event_for(const request& asked) {
    if (asked.from && asked.square) return "ends on (" + spelled(*asked.square, ", ") + ") of";
    if (asked.from) return "ends on each square of";
    if (asked.ask == question::risk) return "has been lost on";
    if (asked.ask == question::reach) return "has reached a goal on";
    return "is still on";
}

} // namespace

std::string command_for(const request& asked) {
    std::ostringstream out;
    out << "knightwalk ";
    if (asked.map_file)
        out << "--map " << for_shell(std::filesystem::path{*asked.map_file}.filename().string());
    else
        out << asked.rows << (asked.columns != asked.rows ? 'x' + std::to_string(asked.columns) : "");
    out << ' ' << (asked.moves ? std::to_string(*asked.moves) : "inf");
    if (asked.square) out << ' ' << spelled(*asked.square, " ");
    if (asked.walker != piece::knight) out << " --piece " << word_for(asked.walker);
    for (const kw::leap& step : asked.leaps) out << " --leap " << spelled_leap(step);
    for (const marking& each : asked.markings) {
        const std::string leaps = each.leaps.empty() ? "" : '=' + joined(each.leaps, " ", spelled_leap);
        const std::string& named = asked.has_long_fields ? each.typed : each.letters;
        out << " --" << word_for(each.kind) << ' ' << for_shell((each.square ? spelled(*each.square) : named) + leaps);
    }
    for (const kw::square& at : asked.blocked) out << " --blocked " << spelled(at);
    if (asked.edge != kw::edge::fall) out << " --edge " << word_for(asked.edge);
    if (asked.ask != question::stay) out << " --ask " << word_for(asked.ask);
    if (asked.from) out << " --from " << spelled(*asked.from);
    if (asked.type != number_type::binary64) out << " --type " << word_for(asked.type);
    if (asked.round != kw::rounding::nearest) out << " --round " << word_for(asked.round);
    for (const claim& each : asked.claims) out << ' ' << each.option() << ' ' << for_shell(each.text());
    out << " --format " << word_for(asked.output_format);
    if (asked.output_format == format::c) out << " --name " << asked.name;
    if (!asked.attribute.empty()) out << " --attribute " << for_shell(asked.attribute);
    if (asked.is_extern) out << " --extern";
    return out.str();
}

std::string title_for(const request& asked) {
    const std::optional<kw::square> start = asked.from ? asked.from : asked.square;
    const std::string walker = (asked.leaps.empty() ? word_for(asked.walker) : "walk") +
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
