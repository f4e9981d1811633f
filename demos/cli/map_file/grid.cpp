#include "grid.hpp"

#include <algorithm>
#include <functional>
#include <locale>
#include <unordered_map>

namespace cli {
namespace {

/// Gives the text of each square on a line, or nothing for a blank line.
using splitter = std::function<std::vector<std::string>(std::string_view)>;

std::string counted_squares(std::size_t count) {
    return std::to_string(count) + (count == 1 ? " square" : " squares");
}

grid grid_of(line_span lines, const splitter& split) {
    grid made;
    std::unordered_map<std::string, std::uint32_t> indexes;
    std::size_t first_line = 0;
    for (const numbered_line& line : lines) {
        const std::vector<std::string> row = split(line.text);
        if (row.empty()) continue;
        if (made.rows == 0) {
            first_line = line.number;
            made.columns = static_cast<std::int32_t>(row.size());
        }
        const std::size_t expected_line = first_line + static_cast<std::size_t>(made.rows);
        if (made.flaw.empty() && line.number != expected_line)
            made.flaw = "line " + std::to_string(expected_line) + " is blank, and has rows both before and after it";
        if (made.flaw.empty() && std::ssize(row) != made.columns) {
            made.flaw = "the rows are of unequal length: line " + std::to_string(line.number) + " has " +
                        counted_squares(row.size()) + ", and line " + std::to_string(first_line) + " has " +
                        std::to_string(made.columns);
        }
        for (std::int32_t column = 0; const std::string& text : row) {
            const auto [entry, is_new] = indexes.try_emplace(text, static_cast<std::uint32_t>(made.fields.size()));
            if (is_new) made.fields.push_back({text, line.number, {made.rows, column}});
            ++made.fields[entry->second].count;
            made.squares.push_back(entry->second);
            ++column;
        }
        ++made.rows;
    }
    return made;
}

/// The table's first `most` columns. Only between tabs can a line of blanks be a row.
grid table_of(line_span lines, char separator, std::size_t most) {
    grid table = grid_of(lines, [=](std::string_view line) {
        const bool is_blank = trimmed(line, separator == '\t' ? " " : " \t").empty();
        std::vector<std::string> row = is_blank ? std::vector<std::string>{} : split_fields(line, separator);
        row.resize(std::min(row.size(), most));
        return row;
    });
    table.separator = separator;
    return table;
}

/// An export often has rows and columns after the last that has anything in it.
grid table_without_empty_ends(line_span lines, char separator) {
    std::size_t line_count = 0;
    std::size_t columns = 0;
    for (std::size_t index = 0; index != lines.size(); ++index) {
        std::vector<std::string> row = split_fields(lines[index].text, separator);
        while (!row.empty() && row.back() == empty_field) row.pop_back();
        if (!row.empty()) line_count = index + 1;
        columns = std::max(columns, row.size());
    }
    return table_of(lines.first(line_count), separator, columns);
}

bool any_line_has(line_span lines, char letter) {
    return std::ranges::any_of(
        lines, [=](const numbered_line& line) { return line.text.find(letter) != std::string_view::npos; });
}

/// Tabs mark off columns, which may be empty, if every row has as many. Otherwise they only indent or line up.
bool has_tab_columns(line_span lines, const naming& names) {
    const auto tabs_in = [](const numbered_line& line) { return std::ranges::count(line.text, '\t'); };
    const auto has_as_many = [&](const numbered_line& line) { return tabs_in(line) == tabs_in(lines.front()); };
    const auto has_inner_tab = [](const numbered_line& line) {
        return trimmed(line.text).find('\t') != std::string_view::npos;
    };
    if (!any_line_has(lines, '\t') || names.has_letter('\t')) return false;
    const bool is_even = std::ranges::all_of(lines, has_as_many);
    const bool separates = std::ranges::any_of(lines, has_inner_tab);
    return names.has_letter(' ') ? is_even || separates : is_even && separates;
}

char separator_in(line_span lines, const naming& names) {
    for (const char separator : {';', ','}) {
        if (!names.has_letter(separator) && any_line_has(lines, separator)) return separator;
    }
    return has_tab_columns(lines, names) ? '\t' : ' ';
}

bool are_equally_long(line_span lines) {
    return std::ranges::all_of(lines,
                               [&](const numbered_line& line) { return line.text.size() == lines[0].text.size(); });
}

/// Equally long lines that have their spaces in different places are a drawing whose floor is spaces.
bool has_floor_of_spaces(line_span lines) {
    const auto is_space = [](char letter) { return letter == ' '; };
    const auto lines_up = [&](const numbered_line& line) {
        return std::ranges::equal(line.text, lines[0].text, {}, is_space, is_space);
    };
    return are_equally_long(lines) && !any_line_has(lines, '\t') && !std::ranges::all_of(lines, lines_up);
}

/// Whether a field, such as "##.S", is several squares side by side, and not the name of one.
bool is_run_of_squares(const std::string& field, const naming& names) {
    if (field.size() == 1 || is_number(field) || names.has(field, options_name::whole_fields)) return false;
    return std::ranges::all_of(field, [&](char letter) {
        return names.has_letter(letter) || std::ispunct(letter, std::locale::classic()) || letter == ' ';
    });
}

bool is_mostly_runs(const grid& table, const naming& names) {
    std::size_t in_runs = 0;
    std::size_t in_all = 0;
    for (const field_use& field : table.fields) {
        in_all += field.count * field.text.size();
        if (is_run_of_squares(field.text, names)) in_runs += field.count * field.text.size();
    }
    return 2 * in_runs > in_all;
}

/// No drawing has a row such as 1.0e+00, but 1.0 may be three squares.
bool has_exponent(const field_use& field) {
    return is_number(field.text) && field.text.find_first_of("eE") != std::string::npos;
}

bool is_drawing(const grid& table, line_span lines, const naming& names) {
    const bool by_blanks = table.separator == ' ';
    if (std::ranges::all_of(table.fields, has_exponent)) return false;
    if (by_blanks && names.has(empty_field, table.taken())) return true;
    if (table.taken() == options_name::letters) return by_blanks && has_floor_of_spaces(lines);
    if (table.squares.size() == static_cast<std::size_t>(table.rows)) return true;
    return is_mostly_runs(table, names) || (by_blanks && !table.flaw.empty() && has_floor_of_spaces(lines));
}

grid drawing_of(line_span lines, const naming& names) {
    std::string margin;
    if (!names.has_letter(' ') && !has_floor_of_spaces(lines)) margin += ' ';
    if (!names.has_letter('\t')) margin += '\t';
    return grid_of(lines, [&](std::string_view line) {
        std::vector<std::string> row;
        for (const char letter : trimmed(line, margin)) row.emplace_back(1, letter);
        return row;
    });
}

} // namespace

options_name grid::taken() const {
    const bool has_only_letters = !separator || std::ranges::all_of(fields, is_letter, &field_use::text);
    return has_only_letters ? options_name::letters : options_name::whole_fields;
}

bool grid::has(const std::string& text) const {
    return std::ranges::find(fields, text, &field_use::text) != fields.end();
}

grid table_with_empty_fields(line_span lines, char separator) {
    return table_of(lines, separator, SIZE_MAX);
}

grid grid_in(line_span lines, const naming& names) {
    const char separator = separator_in(lines, names);
    grid table = table_with_empty_fields(lines, separator);
    if (table.has(empty_field) && !names.has(empty_field, table.taken())) {
        grid shorter = table_without_empty_ends(lines, separator);
        if (shorter.rows != 0) table = std::move(shorter);
    }
    return is_drawing(table, lines, names) ? drawing_of(lines, names) : table;
}

} // namespace cli
