#include "../text_tools.hpp"
#include "fields.hpp"

namespace cli {
namespace {

std::string unless_named(std::string_view separators, const names& named) {
    std::string kept;
    for (const char& letter : separators) {
        if (!named.letters.has({&letter, 1})) kept += letter;
    }
    return kept;
}

/// An option such as --ground 'open floor' has a space in it. Where the file has that in quotes, it names one field.
bool has_spaces_only_in_fields(line_span lines, const names& named) {
    const std::optional<std::uint32_t> space = named.letters.find(" ");
    if (!space || named.fields.has(empty_field)) return false;
    const std::string field = '"' + named.letters.all()[*space].option->where.name + '"';
    return std::ranges::any_of(lines, [&](const line& each) { return each.text().find(field) != std::string::npos; });
}

/// Where the quote is a square, a line may still be of fields in quotes. It then starts with one, or has one that is
/// the quote itself.
bool has_quoted_fields(const line& source) {
    constexpr std::string_view separators = ",; \t";
    const std::string_view text = trimmed(source.text());
    const std::string_view first = text.substr(0, text.find_first_of(separators));
    if (first.size() == text.size()) return false;
    return (first.size() > 2 && first.starts_with('"') && first.ends_with('"')) ||
           text.find(R"("""")") != std::string::npos;
}

/// A table of one column has no separators to tell it by. Each line is one letter or is in quotes, and their lengths
/// differ, as a picture's cannot.
bool is_quoted_column(line_span lines) {
    std::size_t length = 0;
    bool is_ragged = false;
    for (const line& each : lines) {
        const std::string_view text = trimmed(each.text());
        if (text.empty()) continue;
        if (!is_one_letter(text) && !(text.starts_with('"') && text.ends_with('"'))) return false;
        if (length != 0 && letters_in(text) != length) is_ragged = true;
        length = letters_in(text);
    }
    return is_ragged;
}

void find_tab_columns(line_span lines, dialect& found) {
    if (!contains(found.blanks, '\t')) return;
    std::ptrdiff_t last_count = 0;
    bool is_even = true; // The lines that have any tabs have equally many.
    bool has_inner_tab = false;
    bool is_all_tabs_and_letters = true; // Every line has tabs, and at most one letter beside them.
    for (const line& each : lines) {
        const std::ptrdiff_t count = std::ranges::count(each.text(), '\t');
        const std::string_view inside = trimmed(each.text(), "\t");
        if (count == 0 || inside == " " || !(inside.empty() || is_one_letter(inside))) is_all_tabs_and_letters = false;
        if (count == 0) continue;
        if (contains(trimmed(each.text(), found.blanks), '\t')) has_inner_tab = true;
        if (trimmed(each.text()).empty() && !found.has_empty_squares) continue;
        if (last_count != 0 && count != last_count) is_even = false;
        last_count = count;
    }
    if (contains(found.blanks, ' ')) {
        found.has_tab_columns = is_even && has_inner_tab;
    } else {
        found.has_tab_columns = has_inner_tab || (is_even && is_all_tabs_and_letters);
    }
}

/// Tabs at an end of every line are not fields, unless empty fields are how the file writes its floor.
void find_padding(line_span lines, dialect& found) {
    const auto has_space = [](const line& each) { return contains(each.text(), ' '); };
    const auto has_gap = [](const line& each) { return trimmed(each.text(), "\t").find("\t\t") != std::string::npos; };
    const bool has_floor_of_spaces = std::ranges::any_of(lines, has_space) && std::ranges::none_of(lines, has_gap);
    if (!found.has_tab_columns || (found.has_empty_squares && !has_floor_of_spaces)) return;
    found.tabs_before = SIZE_MAX;
    found.tabs_after = SIZE_MAX;
    for (const line& each : lines) {
        const std::string_view text = each.text();
        if (!contains(text, '\t') || trimmed(text, found.blanks).empty()) continue;
        found.tabs_before = std::min(found.tabs_before, text.find_first_not_of('\t'));
        found.tabs_after = std::min(found.tabs_after, text.size() - 1 - text.find_last_not_of('\t'));
    }
}

/// A number as a program writes one. A picture's row such as .0 or 00 is not.
bool is_written_number(std::string_view text) {
    const std::string_view size = text.starts_with('-') ? text.substr(1) : text;
    if (size.empty() || !is_digit(size.front()) || !is_digit(size.back())) return false;
    return !(size.size() > 1 && size[0] == '0' && is_digit(size[1])) && number_in(text);
}

/// Numbers in a column have no separator, as a picture has none. They are told by their points and exponents.
bool is_column_of_decimals(line_span lines, const dialect& rules) {
    std::size_t length = 0;
    bool has_decimal = false;
    bool could_be_picture = false; // A line is as long as the decimals, and is not one.
    bool is_ragged = false;
    for (std::size_t count = lines.size(); count != 0; --count) {
        const std::string_view text = trimmed(lines[count - 1].text(), rules.blanks);
        if (text.empty()) continue;
        if (!is_written_number(text)) {
            // This is a title, unless it could be a row of the same picture.
            if (number_in(text)) return false;
            if (text.size() == length && text.find_first_of(" ,;") == std::string_view::npos) return false;
            break;
        }
        if (length != 0 && text.size() != length) is_ragged = true;
        length = text.size();
        if (text.substr(1).find_first_of(".+-") != std::string_view::npos) {
            has_decimal = true;
        } else {
            could_be_picture = true;
        }
    }
    return has_decimal && (is_ragged || !could_be_picture);
}

} // namespace

dialect dialect_of(line_span lines, const names& named) {
    dialect found{.named = named,
                  .marks = unless_named(",;", named),
                  .blanks = unless_named(" \t", named),
                  .has_quotes = !named.fields.has("\"") || std::ranges::any_of(lines, has_quoted_fields) ||
                                is_quoted_column(lines),
                  .has_empty_squares = named.fields.has(empty_field)};
    if (has_spaces_only_in_fields(lines, named)) found.blanks += ' ';
    find_tab_columns(lines, found);
    find_padding(lines, found);
    found.is_column_of_decimals = is_column_of_decimals(lines, found);
    return found;
}

} // namespace cli
