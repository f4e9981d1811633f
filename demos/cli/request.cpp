#include "request.hpp"
#include "joined.hpp"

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

} // namespace

std::string command_for(const request& asked) {
    std::ostringstream out;
    out << "knightwalk ";
    if (asked.map_file)
        out << "--map " << for_shell(*asked.map_file);
    else
        out << asked.rows << (asked.columns != asked.rows ? 'x' + std::to_string(asked.columns) : "");
    out << ' ' << asked.moves;
    if (asked.square) out << ' ' << spelled(*asked.square, " ");
    if (asked.piece != "knight") out << " --piece " << asked.piece;
    for (const kw::leap& step : asked.leaps) out << " --leap " << spelled_leap(step);
    for (const marking& each : asked.markings) {
        const std::string leaps = each.leaps.empty() ? "" : '=' + joined(each.leaps, " ", spelled_leap);
        out << " --" << each.kind << ' ' << for_shell((each.square ? spelled(*each.square) : each.letters) + leaps);
    }
    for (const kw::square& at : asked.blocked) out << " --blocked " << spelled(at);
    if (asked.edge != "fall") out << " --edge " << asked.edge;
    if (asked.ask != "stay") out << " --ask " << asked.ask;
    if (asked.from) out << " --from " << spelled(*asked.from);
    if (asked.type != "double") out << " --type " << asked.type;
    if (asked.round != "nearest") out << " --round " << asked.round;
    out << " --format " << asked.format;
    if (asked.format == "c") out << " --name " << asked.name;
    if (!asked.attribute.empty()) out << " --attribute " << for_shell(asked.attribute);
    return out.str();
}

std::string title_for(const request& asked) {
    const std::optional<kw::square> start = asked.from ? asked.from : asked.square;
    const std::string walker =
        (asked.leaps.empty() ? asked.piece : "walk") + (start ? " from (" + spelled(*start, ", ") + ')' : "");
    const std::string board = " the " + std::to_string(asked.rows) + " x " + std::to_string(asked.columns) +
                              (asked.map_file ? " map" : " board");
    const std::string moves = std::to_string(asked.moves) + (asked.moves == 1 ? " move" : " moves");
    if (asked.ask == "moves")
        return "Mean number of moves that a " + walker + " makes on" + board + ", of at most " + moves;
    const std::string event =
        asked.from ? (asked.square ? "ends on (" + spelled(*asked.square, ", ") + ") of" : "ends on each square of")
        : asked.ask == "risk"  ? "has been lost on"
        : asked.ask == "reach" ? "has reached a goal on"
                               : "is still on";
    return "Chance that a " + walker + ' ' + event + board + " after " + moves;
}

std::string units_for(const request& asked) {
    if (asked.type == "exact") return "exact fractions";
    const std::string rounded = ", rounded " + (asked.round == "nearest" ? "to nearest" : asked.round);
    const std::string what = asked.ask == "moves" ? "moves" : "chance";
    if (asked.type == "q15") return "Q15 (" + what + " x 2^15)" + rounded;
    if (asked.type == "uq15") return "unsigned Q15 (" + what + " x 2^15)" + rounded;
    if (asked.type == "q31") return "Q31 (" + what + " x 2^31)" + rounded;
    return asked.type + rounded;
}

} // namespace cli
