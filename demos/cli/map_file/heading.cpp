#include "margins.hpp"
#include "../text_tools.hpp"
#include "labels.hpp"

#include <regex>

namespace cli {
namespace {

/// How a grid's rows look. The last line is taken for one of them.
struct row_shape {
    std::size_t width;
    separators style;

    row_shape(const line& row, const dialect& rules)
        : width{count_fields(row, rules)}, style{field_reader{row, rules}.style()} {}
    friend bool operator==(const row_shape&, const row_shape&) = default;
};

/// Whether most of a line is words that have no rule. Numbers and dates count for neither side, since titles have
/// them too.
bool is_mostly_unnamed(const line& source, const dialect& rules) {
    std::ptrdiff_t fields_ahead = 0; // These count the unnamed, less the named.
    std::ptrdiff_t letters_ahead = 0;
    field_reader fields{source, rules};
    while (const std::optional<std::string_view> field = fields.next()) {
        if (*field == empty_field) continue;
        const bool is_run = rules.named.has_each_letter(*field);
        const bool is_named = rules.named.fields.has(*field) || (is_run && is_one_letter(*field));
        if (!is_named && (number_in(*field) || (is_run && is_digit(field->front())))) continue;
        const bool has_rule = is_named || is_run;
        fields_ahead += has_rule ? -1 : 1;
        letters_ahead += has_rule ? -std::ssize(*field) : std::ssize(*field);
    }
    return fields_ahead >= 0 && letters_ahead > 0;
}

bool has_only_named(const line& source, const dialect& rules) {
    field_reader fields{source, rules};
    const name_list& named = fields.style() == separators::none ? rules.named.letters : rules.named.fields;
    while (const std::optional<std::string_view> field = fields.next()) {
        if (!named.has(*field)) return false;
    }
    return true;
}

/// Two whole numbers, as in "4 4", "4,4" or "4x4".
std::optional<kw::square> size_in(const line& source) {
    static const std::regex form{R"((\d{1,8})(?:[ \t]*[,;xX][ \t]*|[ \t]+)(\d{1,8}))"};
    const std::string_view text = trimmed(source.text(), " \t,;");
    std::match_results<std::string_view::const_iterator> parts;
    if (text.size() > 30 || text.empty() || !is_digit(text.front()) || !is_digit(text.back())) return std::nullopt;
    if (!std::regex_match(text.begin(), text.end(), parts, form)) return std::nullopt;
    return kw::square{std::stoi(parts[1]), std::stoi(parts[2])};
}

/// Takes the first line as the size, if that is what it is. A row of two squares looks the same.
bool take_size(grid_rows& rows, const row_shape& full, const dialect& rules) {
    const line& top = rows.lines.front();
    const std::optional<kw::square> size = rows.size_line ? std::nullopt : size_in(top);
    if (!size) return false;
    rows.stated_size = *size;
    const row_shape own{top, rules};
    if (own.width == full.width) {
        const bool fits = rows.is_of_size({rows.lines.size() - 1, full.width});
        if (!fits || has_only_named(top, rules)) return false;
    }
    rows.size_line = top;
    return true;
}

bool is_title(line_span lines, const row_shape& full, const dialect& rules, std::optional<label_sides> labels) {
    const row_shape own{lines.front(), rules};
    if (own == full || !is_mostly_unnamed(lines.front(), rules)) return false;
    if (own.width + 1 != full.width || own.style != full.style) return true;
    // A heading may be one field short.
    if (labels == label_sides::both) return is_mostly_unnamed(lines[1], rules);
    return labels || !is_short_heading(lines.front(), full.width, rules);
}

void drop_titles_and_size(grid_rows& rows, const dialect& rules, std::optional<label_sides> labels,
                          dropped_parts& dropped) {
    const row_shape full{rows.lines.back(), rules};
    std::optional<line> first_title;
    std::size_t titles = 0;
    for (; rows.lines.size() > 1; rows.lines = rows.lines.subspan(1)) {
        if (take_size(rows, full, rules)) continue;
        if (!is_title(rows.lines, full, rules, labels)) break;
        if (titles == 0) first_title = rows.lines.front();
        ++titles;
    }
    if (first_title) {
        const std::string more = titles == 1 ? "" : ", and " + std::to_string(titles - 1) + " more";
        dropped.push_back(first_title->name() + ", a title or a comment: " + in_quotes(first_title->text()) + more);
    }
    if (rows.size_line) dropped.push_back(rows.size_line->name() + ", the size");
}

} // namespace

grid_rows rows_among(line_span lines, const dialect& rules, std::optional<label_sides> labels, dropped_parts& dropped) {
    grid_rows rows{lines};
    drop_titles_and_size(rows, rules, labels, dropped);

    const label_sides sides = labels ? *labels : labels_of(rows.lines, rules);
    if (sides == label_sides::top || sides == label_sides::both) {
        dropped.push_back(rows.lines.front().name() + ", the labels of the columns");
        rows.lines = rows.lines.subspan(1);
    }
    rows.has_left_labels = sides == label_sides::left || sides == label_sides::both;
    if (rows.has_left_labels) dropped.emplace_back("the first column, the labels of the rows");
    if (rows.lines.empty()) return rows;

    const std::size_t gaps = rows.lines.back().number - rows.lines.front().number + 1 - rows.lines.size();
    if (gaps != 0)
        dropped.push_back(std::to_string(gaps) + (gaps == 1 ? " blank line" : " blank lines") + " between the rows");
    return rows;
}

} // namespace cli
