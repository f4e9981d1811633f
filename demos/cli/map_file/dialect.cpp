#include "map_file/fields.hpp"
#include "text_tools.hpp"

namespace cli {
namespace {

std::string unless_named(std::string separators, const names& named) {
    std::erase_if(separators, [&](const char& letter) { return named.letters.has({&letter, 1}); });
    return separators;
}

/// An option such as --ground 'open floor' has a space in it. Where the file has that in quotes, it names one field.
bool has_spaces_only_in_fields(line_span lines, const names& named) {
    const marking* const option = named.letters.option_for(" ");
    if (option == nullptr || named.fields.has(empty_field)) return false;
    const std::string field = '"' + option->where.name + '"';
    return std::ranges::any_of(lines, [&](const line& each) { return each.text().find(field) != std::string::npos; });
}

/// Tabs make columns if some come between fields, or else if they are all that is around single letters. But while the
/// space separates too, they do so only if every line has equally many.
void find_tab_columns(line_span lines, dialect& found) {
    std::ptrdiff_t last_count = 0;
    bool is_even = true;
    bool has_inner_tab = false;
    bool is_one_column = !contains(found.blanks, ' ');
    std::size_t before = SIZE_MAX; // The fewest tabs before and after the fields, over all lines that have tabs.
    std::size_t after = SIZE_MAX;
    for (const line& each : lines) {
        const std::string_view text = each.text();
        const std::ptrdiff_t count = std::ranges::count(text, '\t');
        const std::string_view inside = trimmed(text, found.blanks);
        if (count == 0 || inside == " " || !(inside.empty() || is_one_letter(inside))) is_one_column = false;
        if (count == 0) continue;
        if (contains(inside, '\t')) has_inner_tab = true;
        if (!inside.empty()) before = std::min(before, text.find_first_not_of('\t'));
        if (!inside.empty()) after = std::min(after, text.size() - 1 - text.find_last_not_of('\t'));
        if (trimmed(text).empty() && !found.has_empty_squares) continue;
        if (last_count != 0 && count != last_count) is_even = false;
        last_count = count;
    }
    found.has_tab_columns = has_inner_tab ? is_even || !contains(found.blanks, ' ') : is_even && is_one_column;
    if (!found.has_empty_squares) found.indent = before;

    const auto has_space = [](const line& each) { return contains(each.text(), ' '); };
    const bool could_pad = found.has_tab_columns && found.has_empty_squares && (before != 0 || after != 0);
    if (could_pad && std::ranges::any_of(lines, has_space))
        refuse("from " + lines.front().name() + " on, the tabs at an end of every line could pad it or be empty " +
               "squares; give --separator tab for squares, or else remove them");
}

dialect dialect_for(separator given) {
    switch (given) {
    case separator::none: return {.has_quotes = false};
    case separator::comma: return {.marks = ",", .is_table = true};
    case separator::semicolon: return {.marks = ";", .is_table = true};
    case separator::tab: return {.marks = "\t", .is_table = true};
    case separator::space: return {.blanks = " \t", .is_table = true};
    }
    no_such_choice();
}

} // namespace

dialect dialect_of(line_span lines, const names& named, std::optional<separator> given) {
    dialect found = given ? dialect_for(*given) : dialect{unless_named(",;", named), unless_named(" \t", named)};
    found.has_empty_squares = named.fields.has(empty_field);
    if (given || lines.empty()) return found;

    found.has_quotes = !named.fields.has("\"");
    const auto is_quoted = [](const line& each) {
        return each.length > 1 && each.text().starts_with('"') && each.text().ends_with('"');
    };
    if (!found.has_quotes && std::ranges::all_of(lines, is_quoted))
        refuse(lines.front().name() + " starts and ends with a quote, which --separator none takes for a square");
    if (has_spaces_only_in_fields(lines, named)) found.blanks += ' ';
    if (contains(found.blanks, '\t')) find_tab_columns(lines, found);
    return found;
}

} // namespace cli
