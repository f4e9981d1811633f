#include "fields.hpp"

#include <algorithm>
#include <cerrno>
#include <cmath>
#include <cstdlib>

namespace cli {
namespace {

/// The place of the quote that closes the one at `open`. Two quotes together stand for one, and close nothing.
std::size_t closing_quote(std::string_view line, std::size_t open) {
    std::size_t close = line.find('"', open + 1);
    while (close != std::string_view::npos && line.substr(close).starts_with(R"("")"))
        close = line.find('"', close + 2);
    return close;
}

/// The end of the field that starts at `start`. A separator inside quotes does not end it.
std::size_t field_end(std::string_view line, std::size_t start, std::string_view separators) {
    const std::size_t first = line.find_first_not_of(' ', start);
    if (first != std::string_view::npos && line[first] == '"') {
        const std::size_t close = closing_quote(line, first);
        if (close != std::string_view::npos) start = close;
    }
    return std::min(line.find_first_of(separators, start), line.size());
}

std::string without_quotes(std::string_view field) {
    if (!field.starts_with('"') || closing_quote(field, 0) != field.size() - 1) return std::string{field};
    const std::string_view inside = trimmed(field.substr(1, field.size() - 2));
    std::string text;
    for (std::size_t at = 0; at < inside.size(); ++at) {
        text += inside[at];
        if (inside[at] == '"') ++at;
    }
    return text;
}

/// A spreadsheet writes semicolons between fields where its numbers have a decimal comma.
std::string with_decimal_point(const std::string& field) {
    std::string pointed = field;
    std::ranges::replace(pointed, ',', '.');
    return pointed != field && is_number(pointed) ? pointed : field;
}

} // namespace

std::vector<numbered_line> lines_of(std::string_view text) {
    if (text.starts_with("\xEF\xBB\xBF")) text.remove_prefix(3);
    while (text.ends_with('\0')) text.remove_suffix(1);
    std::vector<numbered_line> lines;
    std::size_t number = 1;
    for (std::size_t start = 0; start < text.size(); ++number) {
        const std::size_t end = std::min(text.find_first_of("\r\n", start), text.size());
        if (end != start) lines.push_back({text.substr(start, end - start), number});
        // Some programs put two carriage returns before each line feed.
        const std::size_t feed = text.substr(end, 3).find_first_not_of('\r');
        const bool has_feed = feed != std::string_view::npos && text[end + feed] == '\n';
        start = has_feed ? end + feed + 1 : end + 1;
    }
    return lines;
}

std::string_view trimmed(std::string_view text, std::string_view blanks) {
    const std::size_t first = text.find_first_not_of(blanks);
    if (first == std::string_view::npos) return {};
    return text.substr(first, text.find_last_not_of(blanks) + 1 - first);
}

std::vector<std::string> split_fields(std::string_view line, char separator) {
    const bool by_blanks = separator == ' ';
    const std::string separators = by_blanks ? " \t" : std::string{separator};
    std::vector<std::string> fields;
    for (std::size_t start = 0; start <= line.size();) {
        if (by_blanks) start = line.find_first_not_of(separators, start);
        if (start == std::string_view::npos) break;
        const std::size_t end = field_end(line, start, separators);
        std::string field = without_quotes(trimmed(line.substr(start, end - start)));
        if (separator == ';') field = with_decimal_point(field);
        fields.push_back(field.empty() ? empty_field : field);
        start = end + 1;
    }
    return fields;
}

field_value value_of(const std::string& field) {
    // The program never sets a locale, so strtod reads a decimal point. Not every library has from_chars for a double.
    char* end = nullptr;
    errno = 0;
    const double number = std::strtod(field.c_str(), &end);
    const bool is_whole_field = end != field.c_str() && end == field.c_str() + field.size();
    if (is_whole_field && errno == 0 && std::isfinite(number)) return number;
    return field;
}

bool is_number(const std::string& field) {
    return std::holds_alternative<double>(value_of(field));
}

bool is_letter(const std::string& field) {
    return field.size() == 1 && static_cast<unsigned char>(field[0]) < 128;
}

} // namespace cli
