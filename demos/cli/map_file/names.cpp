#include "map_file/names.hpp"
#include "text_tools.hpp"

#include <cerrno>
#include <cmath>
#include <cstdlib>

namespace cli {

std::optional<double> number_in(std::string_view field) {
    if (field.empty() || !(is_digit(field.front()) || contains("+-.", field.front()))) return std::nullopt;
    // The program never sets a locale, so strtod reads a decimal point. Not every library has from_chars for a double.
    const std::string text{field};
    char* end = nullptr;
    errno = 0;
    const double number = std::strtod(text.c_str(), &end);
    if (end != text.c_str() + text.size() || errno != 0 || !std::isfinite(number)) return std::nullopt;
    return number;
}

std::vector<std::string> letters_of(std::string_view name) {
    std::vector<std::string> letters;
    for (std::string_view rest = name; !rest.empty(); rest.remove_prefix(letters.back().size()))
        letters.emplace_back(first_letter(rest));
    if (letters.size() <= 2) return letters;

    std::vector<std::string> named;
    bool is_after_comma = false;
    for (const std::string& letter : letters) {
        is_after_comma = letter == "," || (is_after_comma && letter == " ");
        if (!is_after_comma) named.push_back(letter);
    }
    return named;
}

name_list::name_list(of kind, const std::vector<marking>& markings) : compares_numbers_{kind == of::fields} {
    for (const char* const ground : {".", "S", "F", "0"}) add(ground, nullptr);
    for (const marking& each : markings) {
        if (each.where.square) continue;
        const std::string& name = each.where.name;
        for (const std::string& text : kind == of::fields ? std::vector{name} : letters_of(name)) add(text, &each);
    }
}

std::optional<std::uint32_t> name_list::find(std::string_view field) const {
    if (const auto found = by_text_.find(field); found != by_text_.end()) return found->second;
    const std::optional<double> number = compares_numbers_ ? number_in(field) : std::nullopt;
    if (!number) return std::nullopt;
    if (const auto found = by_value_.find(*number); found != by_value_.end()) return found->second;
    return std::nullopt;
}

void name_list::add(const std::string& text, const marking* option) {
    if (const std::optional<std::uint32_t> earlier = find(text)) {
        names_[*earlier].option = option;
        return;
    }
    const auto index = static_cast<std::uint32_t>(names_.size());
    names_.push_back({text, option});
    by_text_[text] = index;
    if (const std::optional<double> number = number_in(text)) by_value_[*number] = index;
}

bool names::has_each_letter(std::string_view text) const {
    while (!text.empty()) {
        const std::string_view letter = first_letter(text);
        if (!letters.has(letter)) return false;
        text.remove_prefix(letter.size());
    }
    return true;
}

} // namespace cli
