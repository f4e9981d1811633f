#include "format/formats.hpp"
#include "format/heat.hpp"

#include <iomanip>
#include <sstream>

namespace cli {
namespace {

constexpr std::string_view shades = ".:-=+*%@";

char symbol_for(const problem& asked, kw::square_kind kind) {
    if (kind == kw::square_kind::goal) return 'G';
    return kind == kw::square_kind::hazard && asked.needs_map() ? 'X' : '#';
}

std::string painted(const std::string& text, const paint& colours, const screen& shown_on) {
    if (!shown_on.coloured) return text;
    return "\x1b[38;5;" + std::string{colours.has_dark_text ? "16" : "231"} + ";48;2;" +
           joined(colours.background, ";", [](long part) { return std::to_string(part); }) + 'm' + text + "\x1b[0m";
}

std::string painted(const std::string& text, const value& each, const heat& scale, const screen& shown_on) {
    return shown_on.coloured && each.is_shown() ? painted(text, scale.paint_for(each), shown_on) : text;
}

std::string cell_for(const problem& asked, const value& each) {
    std::string text;
    if (each.kind != kw::square_kind::ground) text += symbol_for(asked, each.kind);
    if (each.collects) text += ' ';
    if (each.is_shown()) text += brief_text(asked, each);
    return each.is_start ? '[' + text + ']' : text;
}

void put_numbers(std::ostream& out, const problem& asked, const answer& values, const heat& scale,
                 const screen& shown_on, int margin, std::size_t width) {
    out << std::setw(margin) << "";
    for (std::size_t column = 0; column != values[0].size(); ++column)
        out << ' ' << std::setw(static_cast<int>(width)) << column;
    for (std::size_t row = 0; row != values.size(); ++row) {
        out << '\n' << std::setw(margin) << row << ' ';
        for (const value& each : values[row]) {
            const std::string text = cell_for(asked, each);
            const bool spaced = shown_on.coloured || &each != &values[row].back();
            out << painted(std::string(width - text.size(), ' ') + text + (spaced ? " " : ""), each, scale, shown_on);
        }
    }
}

char shade_at(double level) {
    return shades[std::min(static_cast<std::size_t>(level * shades.size()), shades.size() - 1)];
}

char shade_for(const value& each, const heat& scale) {
    if (each.is_infinite()) return 'I';
    return scale.marks_as_zero(each) ? '0' : shade_at(scale.level(each));
}

/// A line with a key for each power of ten: its shade if the picture is compact, and otherwise only its colour.
void put_log_legend(std::ostream& out, const heat& scale, const screen& shown_on, bool compact) {
    const auto put_key = [&](char shade, const paint& colours, const std::string& label) {
        out << "  " << painted(compact ? std::string{shade} : "  ", colours, shown_on) << ' ' << label;
    };
    out << "log scale:";
    if (scale.marks_any_as_zero()) put_key('0', paint_of_zero, "exactly 0");
    for (const tick& each : scale.ticks()) put_key(shade_at(each.level), paint_at(each.level), each.label);
    out << '\n';
}

/// One character for a square. A board that is still too wide goes in bands of columns, one under another.
void put_shades(std::ostream& out, const problem& asked, const answer& values, const heat& scale,
                const screen& shown_on) {
    const std::size_t columns = values[0].size();
    for (std::size_t first = 0; first < columns; first += shown_on.columns) {
        const std::size_t end = std::min(columns, first + shown_on.columns);
        out << (first != 0 ? "\n\n" : "") << "columns " << first << " to " << end - 1;
        for (const std::vector<value>& row : values) {
            out << '\n';
            for (std::size_t column = first; column != end; ++column) {
                const value& each = row[column];
                const char shade =
                    each.kind == kw::square_kind::ground ? shade_for(each, scale) : symbol_for(asked, each.kind);
                out << painted(std::string{each.is_start ? 'S' : shade}, each, scale, shown_on);
            }
        }
    }
}

} // namespace

std::string as_text(const problem& asked, const answer& values, const screen& shown_on) {
    if (asked.square) return full_text(asked, values[0][0]) + '\n';
    const heat scale{values, asked.scale};
    const std::size_t margin = std::to_string(asked.rows - 1).size();
    const auto fits = [&](std::size_t width) {
        return margin + 1 + (width + 2) * values[0].size() <= shown_on.columns;
    };
    std::size_t width = std::to_string(asked.columns - 1).size();
    for (const std::vector<value>& row : values) {
        if (!fits(width)) break; // No number will be shown, so none needs to be formatted.
        for (const value& each : row) width = std::max(width, cell_for(asked, each).size());
    }
    const bool compact = !fits(width);

    std::ostringstream out;
    out << title_for(asked) << "\n\n";
    if (compact) {
        put_shades(out, asked, values, scale, shown_on);
    } else {
        put_numbers(out, asked, values, scale, shown_on, static_cast<int>(margin), width + 1);
    }
    out << "\n\n";
    if (scale.is_logarithmic() && (compact || shown_on.coloured)) put_log_legend(out, scale, shown_on, compact);
    out << units_for(asked);
    if (compact) {
        out << "; " << shades;
        if (scale.is_logarithmic()) {
            out << " rise by equal factors";
        } else {
            out << " go evenly from " << brief_text(asked, scale.lowest()) << " to "
                << brief_text(asked, scale.highest());
        }
        out << (has_infinity(values) ? "; I is infinite" : "") << "\n--format csv has the numbers";
    } else if (asked.type == number_type::binary64 || asked.type == number_type::binary32) {
        out << "; three digits shown, and all with --format csv";
    }
    for (const kw::square_kind kind : kinds_in(values))
        out << "; " << symbol_for(asked, kind) << (asked.needs_map() ? " is a " : " is ")
            << name_in_legend(asked, kind);
    if (asked.from) out << (compact ? "; S is the start" : "; [ ] is the start");
    out << '\n';
    return out.str();
}

} // namespace cli
