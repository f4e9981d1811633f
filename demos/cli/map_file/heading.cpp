#include "heading.hpp"
#include "grid.hpp"

#include <algorithm>
#include <locale>

namespace cli {
namespace {

constexpr std::size_t most_heading_lines = 8;

std::vector<std::string> words_in(std::string_view line) {
    std::string spaced{line};
    std::ranges::replace_if(spaced, [](char letter) { return letter == ',' || letter == ';' || letter == '"'; }, ' ');
    return split_fields(spaced, ' ');
}

/// A word's alphabetic letters that are not squares of the map. It has none unless they outnumber those that are.
std::ptrdiff_t foreign_letters(const std::string& word, const grid& rest, const naming& names) {
    if (is_number(word) || rest.has(word) || names.has(word, options_name::whole_fields)) return 0;
    std::ptrdiff_t foreign = 0;
    std::ptrdiff_t familiar = 0;
    for (const char letter : word) {
        const bool is_square =
            rest.taken() == options_name::letters && (names.has_letter(letter) || rest.has({letter}));
        if (is_square && !std::isdigit(letter, std::locale::classic())) ++familiar;
        if (!is_square && std::isalpha(letter, std::locale::classic())) ++foreign;
    }
    return foreign > familiar ? foreign : 0;
}

/// A line that would fit the grid must be foreign in every word. For another, one word is enough.
bool is_heading(std::string_view line, const grid& rest, const naming& names, bool fits) {
    std::ptrdiff_t letters = 0;
    for (const std::string& word : words_in(line)) {
        const std::ptrdiff_t foreign = foreign_letters(word, rest, names);
        if (fits && foreign == 0) return false;
        // Letters that stand alone in a row that is too long or short are more likely to be squares with no rule.
        if (fits || word.size() > 1) letters += foreign;
    }
    return letters >= 3;
}

/// Each word of a line is looked for among the fields, so a grid with very many is not searched.
bool is_sound(const grid& rest) {
    return rest.rows != 0 && rest.flaw.empty() && rest.fields.size() <= 1000;
}

} // namespace

bool numbers_the_columns(std::string_view line) {
    const std::vector<std::string> words = words_in(line);
    if (words.size() < 3 || (words[0] != "0" && words[0] != "1")) return false;
    int expected = std::stoi(words[0]);
    for (const std::string& word : words) {
        if (word != std::to_string(expected)) return false;
        ++expected;
    }
    return true;
}

std::size_t heading_lines(line_span lines, const naming& names) {
    const grid all = grid_in(lines, names);
    const bool has_empty_field = all.has(empty_field) && !names.has_letter(' ');
    const bool fits = all.flaw.empty() && !has_empty_field;
    for (std::size_t count = 1; count <= most_heading_lines && count < lines.size(); ++count) {
        // A spreadsheet writes the blank line after a title as a row of empty fields.
        if (words_in(lines[count].text).empty() && !names.has_letter(' ')) continue;
        const grid rest = grid_in(lines.subspan(count), names);
        if (!is_sound(rest)) continue;
        const std::vector<std::string> words = words_in(lines[0].text);
        const bool has_column_numbers =
            numbers_the_columns(lines[0].text) && !rest.has(words.back()) && !names.has(words.back(), all.taken());
        return has_column_numbers || is_heading(lines[0].text, rest, names, fits) ? count : 0;
    }
    return 0;
}

} // namespace cli
