// A ratio as printf's %g would write it.
#pragma once

#include "figures.hpp"

#include <string>

namespace knightwalk::detail {

/// The number is d.ddd... x 10^exponent. The figures do not end in 0.
struct rounded_decimal {
    std::string figures;
    int32 exponent = 0;
};

/// Adds one to the last figure.
inline void round_up(rounded_decimal& number) {
    while (!number.figures.empty() && number.figures.back() == '9') number.figures.pop_back();
    if (number.figures.empty()) {
        number.figures += '0';
        ++number.exponent;
    }
    ++number.figures.back();
}

/// Rounds the size of a value that is not 0 to `wanted` significant figures, with ties to even.
template <class Digits>
[[nodiscard]] rounded_decimal rounded_decimal_of(const ratio<Digits>& value, int32 wanted) {
    figures<Digits> source{value};
    rounded_decimal number{{}, source.exponent};
    for (int32 count = 0; count != wanted; ++count) number.figures += static_cast<char>('0' + source.next());
    const int32 next = source.next();
    const bool is_tie = next == 5 && source.has_ended();
    const bool is_odd = number.figures.back() % 2 != 0;
    if (is_tie ? is_odd : next >= 5) round_up(number);
    number.figures.erase(number.figures.find_last_not_of('0') + 1);
    return number;
}

/// Puts the point after so many figures, or pads to there with zeros.
[[nodiscard]] inline std::string with_point(std::string text, int32 whole_figures) {
    const auto whole = static_cast<size_t>(whole_figures);
    if (text.size() > whole) return text.insert(whole, 1, '.');
    return text.append(whole - text.size(), '0');
}

[[nodiscard]] inline std::string as_percent_g(const rounded_decimal& number, int32 wanted) {
    const int32 exponent = number.exponent;
    if (exponent >= 0 && exponent < wanted) return with_point(number.figures, exponent + 1);
    if (exponent >= -4 && exponent < 0)
        return with_point(std::string(static_cast<size_t>(-exponent), '0') + number.figures, 1);
    std::string text = with_point(number.figures, 1);
    text += exponent < 0 ? "e-" : "e+";
    if (magnitude(exponent) < 10) text += '0';
    return text + std::to_string(magnitude(exponent));
}

} // namespace knightwalk::detail
