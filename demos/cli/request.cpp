#include "request.hpp"

#include <sstream>

namespace cli {

std::string command_for(const request& asked) {
    std::ostringstream out;
    out << "knightwalk " << asked.rows;
    if (asked.columns != asked.rows) out << 'x' << asked.columns;
    out << ' ' << asked.moves;
    if (asked.square) out << ' ' << asked.square->row << ' ' << asked.square->column;
    if (asked.piece != "knight") out << " --piece " << asked.piece;
    for (const kw::leap& step : asked.leaps)
        out << " --leap " << step.rows << ',' << step.columns << ',' << step.weight;
    for (const kw::square& at : asked.blocked) out << " --blocked " << at.row << ',' << at.column;
    if (asked.from) out << " --from " << asked.from->row << ',' << asked.from->column;
    if (asked.type != "double") out << " --type " << asked.type;
    if (asked.round != "nearest") out << " --round " << asked.round;
    out << " --format " << asked.format;
    if (asked.format == "c") out << " --name " << asked.name;
    return out.str();
}

std::string title_for(const request& asked) {
    std::ostringstream out;
    out << "Chance that a " << (asked.leaps.empty() ? asked.piece : "walk");
    if (asked.from) {
        out << " from (" << asked.from->row << ", " << asked.from->column << ") ends on each square of";
    } else {
        out << " is still on";
    }
    out << " the " << asked.rows << " x " << asked.columns << " board after " << asked.moves
        << (asked.moves == 1 ? " move" : " moves");
    return out.str();
}

std::string units_for(const request& asked) {
    if (asked.type == "exact") return "exact fractions";
    const std::string rounded = ", rounded " + (asked.round == "nearest" ? "to nearest" : asked.round);
    if (asked.type == "q15") return "Q15 (chance x 2^15)" + rounded;
    if (asked.type == "q31") return "Q31 (chance x 2^31)" + rounded;
    return asked.type + rounded;
}

} // namespace cli
