#include "fault.hpp"
#include "../joined.hpp"
#include "heading.hpp"
#include "reading.hpp"

#include <algorithm>
#include <locale>

namespace cli {
namespace {

constexpr std::size_t most_listed = 12;

std::string line_name(std::size_t number) {
    return "line " + std::to_string(number);
}

std::string shown(std::string_view text) {
    std::size_t length = std::min<std::size_t>(text.size(), 40);
    // The cut must not fall inside a UTF-8 character.
    while (length != 0 && length != text.size() && (text[length] & 0xC0) == 0x80) --length;
    return '\'' + std::string{text.substr(0, length)} + (length == text.size() ? "'" : "...'");
}

template <class Sized>
std::string map_of_size(const Sized& sized) {
    return "a map of " + std::to_string(sized.rows) + " x " + std::to_string(sized.columns);
}

/// A hint, if the text that it would lead to can be read.
std::string hint_for(const std::string& change, const std::string& changed, const naming& names) {
    const std::optional<reading> read = try_to_read(changed, names);
    return read ? "; " + change + " for " + map_of_size(*read) : "";
}

std::string text_of(line_span lines) {
    return lines.empty() ? "" : std::string{lines.front().text.begin(), lines.back().text.end()};
}

std::string control_fault(line_span lines, const naming& names) {
    const auto is_control = [&](char letter) {
        return std::iscntrl(letter, std::locale::classic()) && letter != '\t' && !names.has_letter(letter);
    };
    for (const numbered_line& line : lines) {
        const auto* const found = std::ranges::find_if(line.text, is_control);
        if (found == line.text.end()) continue;
        return line_name(line.number) + " has the control character " + std::to_string(+*found) +
               ", so the file is not plain text in ASCII or UTF-8";
    }
    return {};
}

/// A map that has been copied from a Markdown page, with the lines of backquotes around it.
std::string fence_fault(line_span lines, const naming& names) {
    const auto is_fence = [](const numbered_line& line) { return trimmed(line.text, " \t").starts_with("```"); };
    if (names.has_letter('`') || lines.size() < 3 || !is_fence(lines.front()) || !is_fence(lines.back())) return {};
    return line_name(lines.front().number) + " is a Markdown fence, and is not a row of the map" +
           hint_for("remove it and " + line_name(lines.back().number), text_of(lines.subspan(1, lines.size() - 2)),
                    names);
}

std::string heading_fault(line_span lines, const naming& names) {
    const std::size_t count = heading_lines(lines, names);
    if (count == 0) return {};
    const bool has_numbers = numbers_the_columns(lines[0].text);
    const std::string fault = line_name(lines[0].number) +
                              (has_numbers ? " numbers the columns" : " is a title or a heading") +
                              ", and is not a row of the map: " + shown(lines[0].text);
    // An empty corner shows that the rows have labels too, so it would not be enough to remove this line.
    if (std::string_view{",;\t"}.find(lines[0].text[0]) != std::string_view::npos)
        return fault + "; the first column labels the rows";
    return fault +
           hint_for("remove all before " + line_name(lines[count].number), text_of(lines.subspan(count)), names);
}

/// Rows that have been copied from a program, as in "S.#", or [0, 1, 0],
std::string source_code_fault(line_span lines, const grid& found, const naming& names) {
    const auto is_unnamed = [&](char letter, std::string_view among) {
        return among.find(letter) != std::string_view::npos && !names.has_letter(letter);
    };
    for (const numbered_line& line : lines) {
        const std::string_view row = trimmed(line.text, " \t,;");
        if (row.size() < 2) continue;
        const bool has_fields = row.find_first_of(", ") != std::string_view::npos;
        const bool has_quotes = is_unnamed(row.front(), "\"'") && row.back() == row.front();
        if (is_unnamed(row.front(), "[{") && is_unnamed(row.back(), "]}") && has_fields)
            return line_name(line.number) + " has brackets around its row, as source code does: " + shown(line.text);
        if (!found.separator && has_quotes) {
            std::string bare = text_of(lines);
            std::erase_if(bare, [&](char letter) { return letter == row.front() || is_unnamed(letter, ",[]{}"); });
            return line_name(line.number) + " has a whole row in quotes, as source code does: " + shown(line.text) +
                   hint_for("leave only the rows' letters", bare, names);
        }
    }
    return {};
}

/// A drawing that a spreadsheet has saved has each row in its first column.
std::string one_column_fault(line_span lines, const grid& found, const naming& names) {
    const auto has_one_field = [&](const numbered_line& line) {
        const std::string_view row = trimmed(line.text, " \t,;");
        return row.find_first_of(",;") == std::string_view::npos && line.text.find_first_of(",;") != std::string::npos;
    };
    if (found.separator || names.has_letter(',') || names.has_letter(';')) return {};
    if (!std::ranges::all_of(lines, has_one_field)) return {};
    std::string bare = text_of(lines);
    std::erase_if(bare, [](char letter) { return letter == ',' || letter == ';'; });
    return line_name(lines[0].number) + " has a whole row in one field: " + shown(lines[0].text) +
           hint_for("remove the separators", bare, names);
}

/// To name such a mark as a letter would double the columns.
std::string other_separator_fault(line_span lines, const grid& found, const naming& names) {
    for (const char mark : std::string_view{"|:/"}) {
        const auto use = std::ranges::find(found.fields, std::string{mark}, &field_use::text);
        if (use == found.fields.end() || names.has_letter(mark)) continue;
        const auto between_columns = static_cast<std::size_t>(found.rows) * static_cast<std::size_t>(found.columns / 2);
        if (use->count < between_columns) continue;
        return line_name(lines[0].number) + " has '" + mark +
               "' between its squares, and only commas, semicolons, tabs and spaces are separators";
    }
    return {};
}

/// In a drawing, such a character would count as several squares, so this comes before the lengths of the rows.
std::string not_ascii_fault(const grid& found) {
    const auto other = std::ranges::find_if_not(found.fields, is_letter, &field_use::text);
    if (found.separator || other == found.fields.end()) return {};
    return line_name(other->line) + " has a character that is not ASCII, at row " + std::to_string(other->first.row) +
           ", column " + std::to_string(other->first.column);
}

std::string name_of(const field_use& field, const grid& found) {
    if (field.text == empty_field) return found.separator ? "an empty field" : "the space";
    if (field.text == "\t") return "the tab";
    return (found.taken() == options_name::letters ? "the letter " : "the field ") + shown(field.text);
}

/// The fields with no rule. Of those that have one value, this gives only the first.
std::vector<field_use> without_rules(const grid& found, const naming& names) {
    const options_name taken = found.taken();
    std::set<field_value> seen;
    std::vector<field_use> unnamed;
    for (const field_use& field : found.fields) {
        if (unnamed.size() > most_fields) break;
        if (!names.has(field.text, taken) && seen.insert(value_of(field.text)).second) unnamed.push_back(field);
    }
    return unnamed;
}

std::string naming_hint(const std::vector<field_use>& unnamed, line_span lines, const grid& found) {
    const bool needs_space = std::ranges::count(unnamed, empty_field, &field_use::text) != 0;
    std::string hint = unnamed.size() == 1 ? "; name it" : "; name each";
    if (!needs_space || unnamed.size() > 1) hint += " with --ground, --hazard, --wall or --goal";
    if (found.taken() == options_name::whole_fields) hint += ", one whole field to an option,";
    if (!needs_space) return hint + " for " + map_of_size(found);

    hint += unnamed.size() == 1 ? " as in --ground ' '" : " (the blank as in --ground ' ')";
    if (!found.separator) return hint + " for " + map_of_size(found);
    // Naming the space also keeps the empty rows and columns at the ends.
    const grid whole = table_with_empty_fields(lines, *found.separator);
    return whole.flaw.empty() ? hint + " for " + map_of_size(whole) : "";
}

std::string naming_fault(line_span lines, const grid& found, const naming& names) {
    const std::vector<field_use> unnamed = without_rules(found, names);
    if (unnamed.empty()) return {};
    const field_use& first = unnamed.front();
    std::string fault = line_name(first.line) + ", at row " + std::to_string(first.first.row) + ", column " +
                        std::to_string(first.first.column) + ": " + name_of(first, found) + " has no rule";
    if (unnamed.size() > most_fields)
        return fault + ", and the map is past the limit of " + std::to_string(most_fields) + " different fields";
    const auto others = std::span{unnamed}.subspan(1, std::min(unnamed.size(), most_listed) - 1);
    const auto with_line = [&](const field_use& field) {
        return name_of(field, found) + " on " + line_name(field.line);
    };
    if (!others.empty()) fault += ", and nor has " + joined(others, ", or ", with_line);
    if (unnamed.size() > most_listed)
        return fault + ", or any of " + std::to_string(unnamed.size() - most_listed) + " more";
    return fault + naming_hint(unnamed, lines, found);
}

} // namespace

std::string fault_in(const std::string& text, const naming& names) {
    const std::vector<numbered_line> lines = lines_of(text);
    std::string fault = control_fault(lines, names);
    if (!fault.empty()) return fault;
    const grid found = grid_in(lines, names);
    if (found.rows == 0) return "the picture has no letters";

    fault = fence_fault(lines, names);
    if (fault.empty()) fault = source_code_fault(lines, found, names);
    if (fault.empty()) fault = heading_fault(lines, names);
    if (fault.empty()) fault = one_column_fault(lines, found, names);
    if (fault.empty()) fault = other_separator_fault(lines, found, names);
    if (fault.empty()) fault = not_ascii_fault(found);
    if (fault.empty()) fault = found.flaw;
    if (fault.empty()) fault = naming_fault(lines, found, names);
    // All that the library refuses beyond those is a drawing with uneven margins of tabs.
    return fault.empty() ? "the rows from " + line_name(lines[0].number) + " on do not line up" : fault;
}

} // namespace cli
