#include "arguments/threshold.hpp"
#include "text_tools.hpp"

#include <knightwalk/limits.hpp>

#include <regex>

namespace cli {

std::optional<exact_number> read_exact(const std::string& what, const std::string& text) {
    static const std::regex decimal{R"(\s*\+?(?=\.?\d)(\d*)\.?(\d*)(?:[eE]([-+]?\d+))?\s*)"};
    static const std::regex fraction{R"(\s*\+?(\d+)\s*/\s*0*([1-9]\d*)\s*)"};
    std::smatch parts;
    if (std::regex_match(text, parts, fraction)) return exact_number{parts.str(1), parts.str(2)};
    if (!std::regex_match(text, parts, decimal)) return std::nullopt;

    // Three digits take ten bits. An exponent may be too long for any integer.
    const double power = std::strtod(parts.str(3).c_str(), nullptr) - static_cast<double>(parts.length(2));
    const auto digit_count = static_cast<double>(parts.length(1) + parts.length(2));
    if (std::max(digit_count + std::max(power, 0.0), -power) * 10 / 3 >= kw::limits::exact_bits)
        refuse(what + " is past the limit of 8192 bits");
    const auto zeros = [](double count) { return std::string(static_cast<std::size_t>(std::max(count, 0.0)), '0'); };
    return exact_number{parts.str(1) + parts.str(2) + zeros(power), '1' + zeros(-power)};
}

exact_number read_threshold(const std::string& option, const std::string& text) {
    std::string_view number = trimmed(text);
    const bool is_percentage = number.ends_with('%');
    if (is_percentage) number.remove_suffix(1);
    std::optional<exact_number> read = read_exact("the number in " + option, std::string{number});
    if (!read)
        refuse(option + " takes a number that is not negative, such as 0.25, 25%, 1/4 or 1e-9, not " + in_quotes(text));
    if (is_percentage) read->below += "00";
    return *read;
}

} // namespace cli
