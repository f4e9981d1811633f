#include "formats.hpp"
#include "heat.hpp"

#include <iomanip>
#include <sstream>

namespace cli {

std::string as_text(const request& asked, const answer& values, bool coloured) {
    if (asked.square) return values[0][0].text + '\n';
    const heat scale{values};
    const auto width = static_cast<int>(std::max(scale.widest, std::to_string(asked.columns - 1).size())) + 1;
    const auto margin = static_cast<int>(std::to_string(asked.rows - 1).size());

    std::ostringstream out;
    out << title_for(asked) << "\n\n" << std::setw(margin) << "";
    for (std::int32_t column = 0; column != asked.columns; ++column) out << ' ' << std::setw(width) << column;
    for (std::size_t row = 0; row != values.size(); ++row) {
        out << '\n' << std::setw(margin) << row << ' ';
        for (const value& each : values[row]) {
            const bool painted = coloured && !each.blocked;
            if (painted) {
                const auto [red, green, blue] = scale.background(each);
                out << "\x1b[38;5;" << (scale.needs_dark_text(each) ? 16 : 231) << ";48;2;" << red << ';' << green
                    << ';' << blue << 'm';
            }
            out << std::setw(width) << (each.blocked ? "#" : each.brief);
            if (coloured || &each != &values[row].back()) out << ' ';
            if (painted) out << "\x1b[0m";
        }
    }
    out << "\n\n" << units_for(asked);
    if (asked.type == "double" || asked.type == "float") out << "; three digits shown, and all with --format csv";
    if (!asked.blocked.empty()) out << "; # is blocked";
    out << '\n';
    return out.str();
}

} // namespace cli
