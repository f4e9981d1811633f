#include "describe.hpp"

#include <charconv>
#include <cmath>

namespace cli {
namespace {

template <class Number, class... Style>
std::string chars(Number number, Style... style) {
    std::array<char, 60> text{};
    return {text.data(), std::to_chars(text.data(), text.data() + text.size(), number, style...).ptr};
}

/// Old compilers have no hexadecimal literals, and some flags make a literal with no suffix a float. So this is
/// decimal, with digits enough to be exact in any type that the suffix may stand for.
template <class Float>
value describe_floating(Float stored, int digits, char suffix) {
    std::string literal = chars(static_cast<double>(stored), std::chars_format::general, digits);
    if (literal.find_first_of(".e") == std::string::npos) literal += ".0";
    // GCC warns of any implicit conversion to a subnormal, even an exact one.
    if (suffix == 'L' && std::fpclassify(stored) == FP_SUBNORMAL) literal = "(double)" + literal;
    return {chars(stored), chars(stored, std::chars_format::general, 3), literal + suffix, static_cast<double>(stored)};
}

} // namespace

value describe(double stored) {
    return describe_floating(stored, 36, 'L');
}

value describe(float stored) {
    return describe_floating(stored, 9, 'f');
}

value describe(const kw::rational& exact) {
    const std::string text = to_string(exact);
    const std::string rough = to_decimal(exact, 3);
    const std::string near_one = exact < 1 ? "<1" : ">1";
    const std::string roughly = rough == "1" ? near_one : "≈" + rough;
    return {.text = text,
            .brief = text,
            .chance = kw::round_to<double>(exact),
            .roughly = roughly,
            .exact = std::make_shared<const kw::rational>(exact)};
}

value describe_raw(std::int64_t raw, double chance) {
    const std::string text = chars(raw);
    return {text, text, text, chance};
}

} // namespace cli
