#include "format/value_text.hpp"
#include "format/decimal.hpp"

namespace cli {
namespace {

constexpr int brief_digits = 3;

const decimal one{"1", 0};

/// Puts > before a 0 that is not the true value, and < before such a 1.
std::string hedged(const std::string& text, const value& each, bool shows_one) {
    if (each.encoding == 0 && !each.is_zero.value_or(true)) return '>' + text;
    if (shows_one && !each.is_one.value_or(true)) return '<' + text;
    return text;
}

std::string brief_decimal(const value& each, kw::rounding way) {
    const decimal shown = to_digits(in_full(each.number), brief_digits, way);
    return hedged(as_percent_g(shown, brief_digits), each, shown == one);
}

/// Old compilers have no hexadecimal literals, and some flags make a literal with no suffix a float. So this is
/// decimal, with digits enough to be exact in any type that the suffix may stand for.
std::string floating_literal(double stored, int digits, char suffix, kw::rounding way) {
    std::string literal = as_percent_g(to_digits(in_full(stored), digits, way), digits);
    if (literal.find_first_of(".e") == std::string::npos) literal += ".0";
    // GCC warns of any implicit conversion to a subnormal, even an exact one.
    if (suffix == 'L' && std::fpclassify(stored) == FP_SUBNORMAL) literal = "(double)" + literal;
    return literal + suffix;
}

} // namespace

std::string full_text(const request& asked, const value& each) {
    if (each.is_infinite()) return "inf";
    switch (facts_of(asked.type).form) {
    case number_form::binary64: return shortest(each.number, asked.round);
    case number_form::binary32: return shortest(static_cast<float>(each.number), asked.round);
    case number_form::fixed: return std::to_string(each.encoding);
    case number_form::exact: return to_string(*each.exact);
    }
    no_such_choice();
}

std::string brief_text(const request& asked, const value& each) {
    if (each.is_infinite()) return full_text(asked, each);
    switch (facts_of(asked.type).form) {
    case number_form::binary64:
    case number_form::binary32: return brief_decimal(each, asked.round);
    case number_form::fixed: return hedged(full_text(asked, each), each, each.number == 1);
    case number_form::exact: return full_text(asked, each);
    }
    no_such_choice();
}

std::string rough_text(const request& asked, const kw::rational& exact) {
    const decimal shown = to_digits(exact, brief_digits, asked.round);
    if (shown == one) return exact < 1 ? "<1" : ">1";
    return "≈" + as_percent_g(shown, brief_digits);
}

std::string c_literal(const request& asked, const value& each) {
    switch (facts_of(asked.type).form) {
    case number_form::binary64: return floating_literal(each.number, 36, 'L', asked.round);
    case number_form::binary32: return floating_literal(each.number, 9, 'f', asked.round);
    case number_form::fixed: return full_text(asked, each);
    case number_form::exact: break;
    }
    no_such_choice();
}

} // namespace cli
