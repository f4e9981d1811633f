#include "arguments/words.hpp"

#include <charconv>
#include <regex>

namespace cli {

void check_length(const std::string& what, const std::string& text, std::size_t most) {
    if (text.size() > most) refuse(what + " is longer than the limit of " + std::to_string(most) + " characters");
}

std::vector<std::string> split(const std::string& what, const std::string& given) {
    check_length(what, given);
    static const std::regex bracketed{R"([(\[]([^()\[\]]*)[)\]])"};
    static const std::regex two_commas{R"(,\s*,)"};
    static const std::regex thousands{R"(\d,0\d\d)"};
    static const std::regex cross{R"((\d)\s*(x|×)\s*)", std::regex::icase};
    static const std::regex joiner{R"(\s*([=/])\s*)"};
    static const std::regex token{R"([^\s,]+)"};
    std::string text = given;
    while (std::regex_search(text, bracketed)) text = std::regex_replace(text, bracketed, " $1 ");
    if (std::regex_search(text, two_commas)) refuse(what + " has two commas with no number between them");
    if (std::regex_search(text, thousands)) refuse("write the numbers in " + what + " without thousands separators");
    text = std::regex_replace(std::regex_replace(text, cross, "$1x"), joiner, "$1");
    return {std::sregex_token_iterator{text.begin(), text.end(), token}, std::sregex_token_iterator{}};
}

std::int32_t read_integer(const std::string& what, const std::string& given) {
    static const std::regex plus{R"(^\+(?=\d))"};
    const std::string text = std::regex_replace(given, plus, "");
    std::int32_t value = 0;
    const auto [end, problem] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (problem == std::errc::result_out_of_range) refuse(what + " is past the limit of 32 bits: " + given);
    if (problem != std::errc{} || end != text.data() + text.size())
        refuse(what + " must be a whole number, not '" + given + "'");
    return value;
}

} // namespace cli
