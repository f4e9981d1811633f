#include "format/formats.hpp"
#include "format/heat.hpp"

#include <sstream>

namespace cli {
namespace {

constexpr long margin = 40;
constexpr long board_top = 76;
constexpr long legend_width = 240;
constexpr long key_width = 68;
constexpr long zero_key_width = 84;
constexpr long letter_width = 7; // of a digit at the size used, with a little to spare

std::string css(const colour& rgb) {
    return "rgb(" + joined(rgb, ",", [](long part) { return std::to_string(part); }) + ')';
}

void put_text(std::ostream& out, long x, long y, const std::string& text, const char* style = "") {
    out << "<text x='" << x << "' y='" << y << '\'' << style << '>' << text << "</text>\n";
}

void put_box(std::ostream& out, long x, long y, long width, long height, const std::string& fill) {
    out << "<rect x='" << x << "' y='" << y << "' width='" << width << "' height='" << height << "' fill='" << fill
        << "'/>\n";
}

void put_outline(std::ostream& out, long x, long y, long side, const char* stroke) {
    out << "<rect x='" << x + 1 << "' y='" << y + 1 << "' width='" << side - 2 << "' height='" << side - 2
        << "' fill='none' stroke-width='3' stroke='" << stroke << "'/>\n";
}

std::string as_xml(const std::string& text) {
    const auto escaped = [](char letter) -> std::string {
        if (letter == '&') return "&amp;";
        if (letter == '<') return "&lt;";
        return letter == '>' ? "&gt;" : std::string{letter};
    };
    return joined(text, "", escaped);
}

/// A longer fraction does not fit in a picture.
constexpr long longest_caption = 11;

std::string caption(const problem& asked, const value& each) {
    const std::string text = brief_text(asked, each);
    return as_xml(each.exact && std::ssize(text) > longest_caption ? rough_text(asked, *each.exact) : text);
}

/// The side of a square that has room for any of the captions.
long side_for_captions(const problem& asked, const answer& values) {
    long widest = 1;
    for (const std::vector<value>& row : values) {
        for (const value& each : row) {
            if (each.is_shown()) widest = std::max(widest, static_cast<long>(brief_text(asked, each).size()));
        }
    }
    return std::max(32L, letter_width * std::min(widest, longest_caption) + 8);
}

constexpr const char* infinite_fill = "#ff7f00";

std::string fill_for(const value& each, const heat& scale) {
    return each.is_infinite() ? infinite_fill : css(scale.paint_for(each).background);
}

/// A square that is not ground. In a distribution a goal shows its value, so it is only outlined.
void put_kind(std::ostream& out, const problem& asked, long x, long y, long side, kw::square_kind kind) {
    if (kind != kw::square_kind::goal) {
        put_box(out, x, y, side, side, kind == kw::square_kind::wall ? "#888" : "url(#blocked)");
    } else if (asked.from) {
        put_outline(out, x, y, side, "#f781bf");
    } else {
        put_box(out, x, y, side, side, "#f781bf");
    }
}

void put_board(std::ostream& out, const problem& asked, const answer& values, const heat& scale, long side,
               bool numbered) {
    const long label_step = side >= 24 ? 1 : side >= 6 ? 5 : 20;
    const long gap = side >= 12 ? 1 : 0;
    out << "<g text-anchor='middle'>\n";
    for (long column = 0; column < std::ssize(values[0]); column += label_step) {
        put_text(out, margin + column * side + side / 2, board_top - 6, std::to_string(column));
    }
    for (long row = 0; const std::vector<value>& line : values) {
        const long y = board_top + row * side;
        if (row % label_step == 0) put_text(out, margin - 16, y + side / 2 + 4, std::to_string(row));
        for (long x = margin; const value& each : line) {
            if (each.is_shown()) put_box(out, x, y, side - gap, side - gap, fill_for(each, scale));
            if (each.kind != kw::square_kind::ground) put_kind(out, asked, x, y, side - gap, each.kind);
            if (each.is_start) put_outline(out, x, y, side - gap, "#e41a1c");
            if (numbered && each.is_shown()) {
                put_text(out, x + side / 2, y + side / 2 + 4, caption(asked, each),
                         scale.paint_for(each).has_dark_text ? " fill='black'" : " fill='white'");
            }
            x += side;
        }
        ++row;
    }
    out << "</g>\n";
}

void put_linear_scale(std::ostream& out, const problem& asked, const heat& scale, long y) {
    const bool flat = scale.lowest().number >= scale.highest().number;
    put_box(out, margin, y, legend_width, 12, flat ? fill_for(scale.lowest(), scale) : "url(#scale)");
    put_text(out, margin, y + 27, caption(asked, scale.lowest()));
    put_text(out, margin + legend_width, y + 27, caption(asked, scale.highest()), " text-anchor='end'");
}

void put_log_scale(std::ostream& out, const heat& scale, long y) {
    put_box(out, margin, y, legend_width, 12, "url(#scale)");
    for (const tick& each : scale.ticks()) {
        const long x = margin + std::lround(each.level * (legend_width - 1));
        put_box(out, x, y + 12, 1, 4, "#222");
        put_text(out, x, y + 27, as_xml(each.label), " text-anchor='middle'");
    }
}

void put_legend(std::ostream& out, const problem& asked, const answer& values, const heat& scale, long y) {
    if (scale.is_logarithmic()) {
        put_log_scale(out, scale, y);
    } else {
        put_linear_scale(out, asked, scale, y);
    }
    long x = margin + legend_width + 24;
    if (scale.marks_any_as_zero()) {
        put_box(out, x, y, 12, 12, css(paint_of_zero.background));
        put_text(out, x + 18, y + 10, "exactly 0");
        x += zero_key_width;
    }
    for (const kw::square_kind kind : kinds_in(values)) {
        put_kind(out, asked, x, y, 12, kind);
        put_text(out, x + 18, y + 10, name_in_legend(asked, kind));
        x += key_width;
    }
    if (has_infinity(values)) {
        put_box(out, x, y, 12, 12, infinite_fill);
        put_text(out, x + 18, y + 10, "infinite");
    }
    if (asked.from) {
        put_outline(out, x, y, 12, "#e41a1c");
        put_text(out, x + 18, y + 10, "start");
    }
}

} // namespace

std::string as_svg(const problem& asked, const answer& values) {
    const heat scale{values, asked.scale};
    const long longest = std::max(asked.rows, asked.columns);
    const bool numbered = longest <= 25;
    const long side = numbered ? side_for_captions(asked, values) : std::max(3L, 800 / longest);
    const std::string title = title_for(asked);
    const long keys = static_cast<long>(kinds_in(values).size()) + (asked.from || has_infinity(values) ? 1 : 0);
    const long keys_width = key_width * keys + (scale.marks_any_as_zero() ? zero_key_width : 0);
    const long title_width = static_cast<long>(title.size()) * letter_width;
    const long width = 2 * margin + std::max({asked.columns * side, title_width, legend_width + keys_width});
    const long legend_top = board_top + asked.rows * side + 16;
    const long height = legend_top + 44;

    std::ostringstream out;
    out << "<svg xmlns='http://www.w3.org/2000/svg' width='" << width << "' height='" << height << "' viewBox='0 0 "
        << width << ' ' << height << "' font-family='sans-serif' font-size='11' fill='#222'>\n"
        << "<title>" << title << "</title>\n<desc>" << as_xml(command_for(asked))
        << "</desc>\n<defs>\n<linearGradient id='scale'>\n";
    for (std::size_t stop = 0; stop != palette.size(); ++stop) {
        out << "<stop offset='" << 100 * stop / (palette.size() - 1) << "%' stop-color='" << css(palette[stop])
            << "'/>\n";
    }
    out << "</linearGradient>\n<pattern id='blocked' width='6' height='6' patternUnits='userSpaceOnUse'>"
        << "<path d='M0 0h6v6H0z' fill='#eee'/><path d='M0 6L6 0' stroke='#555'/></pattern>\n</defs>\n";
    put_box(out, 0, 0, width, height, "white");
    put_text(out, margin, 26, title, " font-size='13'");
    put_text(out, margin, 44, (asked.from ? "By last square; " : "By starting square; ") + units_for(asked),
             " fill='#555'");
    put_board(out, asked, values, scale, side, numbered);
    put_legend(out, asked, values, scale, legend_top);
    out << "</svg>\n";
    return out.str();
}

} // namespace cli
