// Decimals: rounding one to fewer digits, and writing it. The command writes its decimals with these too.
#pragma once

#include "../../rounding.hpp"
#include "decimal_digits.hpp"

#include <string>

namespace knightwalk::detail {

/// The number is d.ddd... x 10^exponent. The digits do not end in 0, so 0 itself has none.
struct decimal {
    std::string significand;
    int32 exponent = 0;

    friend bool operator==(const decimal&, const decimal&) = default;
};

[[nodiscard]] inline decimal decimal_of(std::string significand, int32 exponent) {
    significand.erase(significand.find_last_not_of('0') + 1);
    return {significand, significand.empty() ? 0 : exponent};
}

/// Rounds to at least one significant digit. To nearest, a tie goes to the even one.
[[nodiscard]] inline decimal to_digits(const decimal& whole, int32 wanted, rounding way) {
    const auto count = static_cast<size_t>(wanted);
    if (whole.significand.size() <= count) return whole;
    std::string kept = whole.significand.substr(0, count);
    const std::string dropped = whole.significand.substr(count);
    const bool is_past_half = dropped == "5" ? kept.back() % 2 != 0 : dropped > "5";
    if (way == rounding::down || (way == rounding::nearest && !is_past_half)) return decimal_of(kept, whole.exponent);

    kept.erase(kept.find_last_not_of('9') + 1);
    if (kept.empty()) return {"1", whole.exponent + 1};
    ++kept.back();
    return {kept, whole.exponent};
}

/// The same for the magnitude of a ratio.
template <class Digits>
[[nodiscard]] decimal to_digits(const ratio<Digits>& value, int32 wanted, rounding way) {
    if (value == 0) return {};
    decimal_digits<Digits> source{value};
    std::string leading;
    for (int32 count = 0; count != wanted + 1; ++count) leading += static_cast<char>('0' + source.next());
    if (!source.has_ended()) leading += '1'; // A sticky digit, which rounds as the remaining digits would.
    return to_digits(decimal_of(leading, source.exponent), wanted, way);
}

/// Inserts the decimal point after the given number of digits, or pads with zeros up to there.
[[nodiscard]] inline std::string with_point(std::string text, int32 whole_digits_written) {
    const auto whole = static_cast<size_t>(whole_digits_written);
    if (text.size() > whole) return text.insert(whole, 1, '.');
    return text.append(whole - text.size(), '0');
}

[[nodiscard]] inline std::string as_plain(const decimal& number) {
    if (number.exponent >= 0) return with_point(number.significand, number.exponent + 1);
    return with_point(std::string(static_cast<size_t>(-number.exponent), '0') + number.significand, 1);
}

[[nodiscard]] inline std::string as_scientific(const decimal& number) {
    std::string text = with_point(number.significand, 1);
    text += number.exponent < 0 ? "e-" : "e+";
    if (magnitude(number.exponent) < 10) text += '0';
    return text + std::to_string(magnitude(number.exponent));
}

/// Formats a number as printf's %g does, once it has been rounded to the given number of digits.
[[nodiscard]] inline std::string as_percent_g(const decimal& number, int32 wanted) {
    return number.exponent >= -4 && number.exponent < wanted ? as_plain(number) : as_scientific(number);
}

} // namespace knightwalk::detail
