#include "reading.hpp"

#include <knightwalk/grid_map.hpp>

#include <algorithm>

namespace cli {
namespace {

/// Adds a square's letter, and ends the row if it is the last.
void add_square(reading& map, char letter) {
    map.picture += letter;
    const auto line_length = static_cast<std::size_t>(map.columns) + 1;
    if ((map.picture.size() + 1) % line_length == 0) map.picture += '\n';
}

std::optional<reading> as_picture(const std::string& text, const naming& names) {
    std::string letters = names.letters();
    std::erase_if(letters, [](char letter) { return !is_letter({letter}) || letter == '\n' || letter == '\r'; });
    const auto map = kw::grid_map(text, kw::ground(letters, kw::knight));
    if (map.problem().error != kw::error::none) return std::nullopt;
    reading read{map.rows, map.columns, {}, {}};
    for (const char letter : text) {
        if (letters.find(letter) != std::string::npos) add_square(read, letter);
    }
    return read;
}

/// A field that is one letter keeps it. Each other field is given a letter that the table does not use.
std::map<field_value, char> letters_for(const grid& table) {
    std::map<field_value, char> letters;
    for (const char letter : std::string_view{default_ground}) letters[value_of({letter})] = letter;
    std::string spare;
    for (int code = 1; code != 128; ++code) {
        const std::string letter{static_cast<char>(code)};
        if (code == '\n' || code == '\r' || letters.contains(value_of(letter))) continue;
        if (table.has(letter)) {
            letters[value_of(letter)] = letter[0];
        } else {
            spare += letter;
        }
    }
    for (const field_use& field : table.fields) {
        if (letters.contains(value_of(field.text))) continue;
        if (spare.empty()) {
            throw std::invalid_argument{"the map is past the limit of " + std::to_string(most_fields) +
                                        " different fields"};
        }
        letters[value_of(field.text)] = spare.back();
        spare.pop_back();
    }
    return letters;
}

std::optional<reading> as_table(const grid& table, const naming& names) {
    const options_name taken = table.taken();
    const auto has_rule = [&](const field_use& field) { return names.has(field.text, taken); };
    if (!table.separator || table.rows == 0 || !table.flaw.empty() || !std::ranges::all_of(table.fields, has_rule))
        return std::nullopt;
    reading read{table.rows, table.columns, {}, {}};
    if (taken == options_name::whole_fields) read.letters = letters_for(table);
    std::string letters;
    for (const field_use& field : table.fields)
        letters += taken == options_name::whole_fields ? read.letters.at(value_of(field.text)) : field.text[0];
    for (const std::uint32_t index : table.squares) add_square(read, letters[index]);
    return read;
}

/// Two kinds of table are pictures too, but not of the same size: one whose empty squares are between tabs, which a
/// picture takes for margins; and one of numbers with decimal commas, which a picture takes for separators.
bool only_looks_like_a_picture(const std::string& text, const grid& table) {
    const bool has_spaces = text.find(' ') != std::string::npos;
    if (table.separator == '\t') return !has_spaces && table.has(empty_field) && table.taken() == options_name::letters;
    return table.separator == ';' && std::ranges::none_of(table.fields, is_letter, &field_use::text);
}

} // namespace

std::optional<reading> try_to_read(const std::string& text, const naming& names) {
    std::optional<reading> picture = as_picture(text, names);
    if (picture && text.find_first_of("\t;") == std::string::npos) return picture;
    const grid table = grid_in(lines_of(text), names);
    if (picture && !only_looks_like_a_picture(text, table)) return picture;
    const std::optional<reading> fields = as_table(table, names);
    return fields ? fields : picture;
}

} // namespace cli
