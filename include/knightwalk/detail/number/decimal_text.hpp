// Decimals: rounding one to fewer figures, and writing it. The command writes its decimals with these too.
#pragma once

#include "../../rounding.hpp"
#include "decimal_digits.hpp"

#include <string>

namespace knightwalk::detail {

/// The number is d.ddd... x 10^exponent. The figures do not end in 0, so 0 itself has none.
struct decimal {
    std::string figures;
    int32 exponent = 0;

    friend bool operator==(const decimal&, const decimal&) = default;
};

[[nodiscard]] inline decimal decimal_of(std::string figures, int32 exponent) {
    figures.erase(figures.find_last_not_of('0') + 1);
    return {figures, figures.empty() ? 0 : exponent};
}

/// Rounds to at least one significant figure. To nearest, a tie goes to the even one.
[[nodiscard]] inline decimal to_figures(const decimal& whole, int32 wanted, rounding way) {
    const auto count = static_cast<size_t>(wanted);
    if (whole.figures.size() <= count) return whole;
    std::string kept = whole.figures.substr(0, count);
    const std::string dropped = whole.figures.substr(count);
    const bool is_past_half = dropped == "5" ? kept.back() % 2 != 0 : dropped > "5";
    if (way == rounding::down || (way == rounding::nearest && !is_past_half)) return decimal_of(kept, whole.exponent);

    kept.erase(kept.find_last_not_of('9') + 1);
    if (kept.empty()) return {"1", whole.exponent + 1};
    ++kept.back();
    return {kept, whole.exponent};
}

/// The same for the size of a ratio.
template <class Digits>
[[nodiscard]] decimal to_figures(const ratio<Digits>& value, int32 wanted, rounding way) {
    if (value == 0) return {};
    figures<Digits> source{value};
    std::string leading;
    for (int32 count = 0; count != wanted + 1; ++count) leading += static_cast<char>('0' + source.next());
    if (!source.has_ended()) leading += '1'; // This rounds as all that follows would.
    return to_figures(decimal_of(leading, source.exponent), wanted, way);
}

/// Puts the point after so many figures, or pads to there with zeros.
[[nodiscard]] inline std::string with_point(std::string text, int32 whole_figures) {
    const auto whole = static_cast<size_t>(whole_figures);
    if (text.size() > whole) return text.insert(whole, 1, '.');
    return text.append(whole - text.size(), '0');
}

[[nodiscard]] inline std::string as_plain(const decimal& number) {
    if (number.exponent >= 0) return with_point(number.figures, number.exponent + 1);
    return with_point(std::string(static_cast<size_t>(-number.exponent), '0') + number.figures, 1);
}

[[nodiscard]] inline std::string as_scientific(const decimal& number) {
    std::string text = with_point(number.figures, 1);
    text += number.exponent < 0 ? "e-" : "e+";
    if (magnitude(number.exponent) < 10) text += '0';
    return text + std::to_string(magnitude(number.exponent));
}

/// As printf's %g writes a number that it has rounded to so many figures.
[[nodiscard]] inline std::string as_percent_g(const decimal& number, int32 wanted) {
    return number.exponent >= -4 && number.exponent < wanted ? as_plain(number) : as_scientific(number);
}

} // namespace knightwalk::detail
