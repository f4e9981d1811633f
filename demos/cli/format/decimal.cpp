#include "format/decimal.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <cstdlib>
#include <limits>

namespace cli {
namespace {

/// No double has more significant digits than this.
constexpr int all_digits = 767;

/// With no precision, these are the fewest digits that read back as the number.
template <class Float, class... Precision>
decimal decimal_digits_of(Float number, Precision... precision) {
    std::array<char, all_digits + 10> text{};
    char* const first = text.data();
    char* const end =
        std::to_chars(first, first + text.size(), number, std::chars_format::scientific, precision...).ptr;
    char* const mark = std::find(first, end, 'e');
    return kw::detail::decimal_of({first, std::remove(first, mark, '.')}, std::atoi(mark + 1));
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
    std::array<char, 32> nearest{};
    char* const end = std::to_chars(nearest.data(), nearest.data() + nearest.size(), number).ptr;
    if (way == kw::rounding::nearest) return {nearest.data(), end};

    const bool is_scientific = std::find(nearest.data(), end, 'e') != end;
    const decimal whole = in_full(number);
    // No text that reads back is shorter than the one on either side.
    for (auto count = static_cast<std::int32_t>(decimal_digits_of(number).significand.size());; ++count) {
        const decimal cut = to_digits(whole, count, way);
        std::string text = is_scientific ? as_scientific(cut) : as_plain(cut);
        if (reads_back(text, number)) return text;
    }
}

} // namespace

decimal in_full(double number) {
    // The number is m x 2^(e - 53) with m < 2^53, so it has at most 53 + |e| significant digits. Asking for more than
    // that only adds zeros, which take most of the time.
    int exponent = 0;
    std::frexp(number, &exponent);
    return decimal_digits_of(number, std::min(all_digits, std::numeric_limits<double>::digits + std::abs(exponent)));
}

std::string shortest(double number, kw::rounding way) {
    return shortest_on_side(number, way);
}

std::string shortest(float number, kw::rounding way) {
    return shortest_on_side(number, way);
}

} // namespace cli
