#include "describe.hpp"
#include "decimal.hpp"

#include <bit>
#include <cmath>

namespace cli {
namespace {

constexpr int brief_digits = 3;

/// Old compilers have no hexadecimal literals, and some flags make a literal with no suffix a float. So this is
/// decimal, with digits enough to be exact in any type that the suffix may stand for.
std::string literal_for(double stored, int digits, char suffix, kw::rounding way) {
    std::string literal = with_digits(stored, digits, way);
    if (literal.find_first_of(".e") == std::string::npos) literal += ".0";
    // GCC warns of any implicit conversion to a subnormal, even an exact one.
    if (suffix == 'L' && std::fpclassify(stored) == FP_SUBNORMAL) literal = "(double)" + literal;
    return literal + suffix;
}

std::string brief_of(const kw::rational& exact, kw::rounding way) {
    if (way == kw::rounding::down)
        return with_digits(kw::round_to<double, kw::rounding::down>(exact), brief_digits, way);
    if (way == kw::rounding::up) return with_digits(kw::round_to<double, kw::rounding::up>(exact), brief_digits, way);
    return to_decimal(exact, brief_digits);
}

} // namespace

value describe(double stored, kw::rounding way) {
    return {.text = shortest(stored, way),
            .brief = with_digits(stored, brief_digits, way),
            .literal = literal_for(stored, 36, 'L', way),
            .chance = stored,
            .encoding = std::bit_cast<std::uint64_t>(stored)};
}

value describe(float stored, kw::rounding way) {
    return {.text = shortest(stored, way),
            .brief = with_digits(stored, brief_digits, way),
            .literal = literal_for(stored, 9, 'f', way),
            .chance = stored,
            .encoding = std::bit_cast<std::uint32_t>(stored)};
}

value describe(const kw::rational& exact, kw::rounding way) {
    const std::string text = to_string(exact);
    const std::string rough = brief_of(exact, way);
    const std::string near_one = exact < 1 ? "<1" : ">1";
    return {.text = text,
            .brief = text,
            .chance = kw::round_to<double>(exact),
            .roughly = rough == "1" ? near_one : "≈" + rough,
            .exact = std::make_shared<const kw::rational>(exact)};
}

value describe_raw(std::int64_t raw, double chance) {
    const std::string text = std::to_string(raw);
    return {
        .text = text, .brief = text, .literal = text, .chance = chance, .encoding = static_cast<std::uint64_t>(raw)};
}

} // namespace cli
