#include "decimal.hpp"

#include <charconv>
#include <cmath>
#include <cstdlib>

namespace cli {
namespace {

/// No double has more significant digits than this.
constexpr int all_digits = 767;

template <class Number, class... Style>
std::string chars(Number number, Style... style) {
    std::array<char, all_digits + 10> text{};
    return {text.data(), std::to_chars(text.data(), text.data() + text.size(), number, style...).ptr};
}

/// The number is d.ddd... x 10^exponent. The digits do not end in 0.
struct decimal {
    std::string digits;
    int exponent = 0;
};

/// `text` is a number above 0, in scientific notation.
decimal parsed(const std::string& text) {
    const std::size_t mark = text.find('e');
    decimal number{text.substr(0, mark), std::stoi(text.substr(mark + 1))};
    std::erase(number.digits, '.');
    number.digits.erase(number.digits.find_last_not_of('0') + 1);
    return number;
}

decimal in_full(double number) {
    return parsed(chars(number, std::chars_format::scientific, all_digits));
}

/// Rounds down or up to so many digits.
decimal cut(const decimal& whole, std::size_t count, kw::rounding way) {
    if (whole.digits.size() <= count) return whole;
    decimal number{whole.digits.substr(0, count), whole.exponent};
    const char dropped_at_end = way == kw::rounding::up ? '9' : '0';
    number.digits.erase(number.digits.find_last_not_of(dropped_at_end) + 1);
    if (number.digits.empty()) return {"1", whole.exponent + 1};
    if (way == kw::rounding::up) ++number.digits.back();
    return number;
}

std::string with_point(std::string digits, int whole_digits) {
    const auto whole = static_cast<std::size_t>(whole_digits);
    return digits.size() > whole ? digits.insert(whole, 1, '.') : digits.append(whole - digits.size(), '0');
}

std::string as_plain(const decimal& number) {
    if (number.exponent >= 0) return with_point(number.digits, number.exponent + 1);
    return with_point(std::string(static_cast<std::size_t>(-number.exponent), '0') + number.digits, 1);
}

std::string as_scientific(const decimal& number) {
    const int size = std::abs(number.exponent);
    return with_point(number.digits, 1) + (number.exponent < 0 ? "e-" : "e+") + (size < 10 ? "0" : "") +
           std::to_string(size);
}

bool has_no_side(double number, kw::rounding way) {
    return way == kw::rounding::nearest || number == 0 || std::isinf(number);
}

// The program never sets a locale, so these read a decimal point.
bool reads_back(const std::string& text, double number) {
    return std::strtod(text.c_str(), nullptr) == number;
}

/// Many programs read a float by way of a double.
bool reads_back(const std::string& text, float number) {
    return std::strtof(text.c_str(), nullptr) == number &&
           static_cast<float>(std::strtod(text.c_str(), nullptr)) == number;
}

template <class Float>
std::string shortest_on_side(Float number, kw::rounding way) {
    if (has_no_side(number, way)) return chars(number);
    const decimal whole = in_full(number);
    const bool is_scientific = chars(number).find('e') != std::string::npos;
    // No text that reads back is shorter than the one on either side.
    for (std::size_t count = parsed(chars(number, std::chars_format::scientific)).digits.size();; ++count) {
        const decimal near = cut(whole, count, way);
        std::string text = is_scientific ? as_scientific(near) : as_plain(near);
        if (reads_back(text, number)) return text;
    }
}

} // namespace

std::string with_digits(double number, int digits, kw::rounding way) {
    if (has_no_side(number, way)) return chars(number, std::chars_format::general, digits);
    const decimal near = cut(in_full(number), static_cast<std::size_t>(digits), way);
    return near.exponent >= -4 && near.exponent < digits ? as_plain(near) : as_scientific(near);
}

std::string shortest(double number, kw::rounding way) {
    return shortest_on_side(number, way);
}

std::string shortest(float number, kw::rounding way) {
    return shortest_on_side(number, way);
}

} // namespace cli
