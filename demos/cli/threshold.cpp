// A decimal is read by the code for a _prob literal, which is not part of the library's interface. So a claim here and
// a claim in a static_assert take the same text for the same number.
#include "threshold.hpp"
#include "words.hpp"

#include <algorithm>
#include <regex>

namespace cli {
namespace {

namespace detail = kw::detail;

/// The decimal, times 10^scale.
kw::rational exactly(const std::string& option, const std::string& decimal, std::int32_t scale) {
    const detail::decimal_literal read = detail::read_literal(decimal.c_str());
    const std::int32_t power = read.power + scale;
    const std::int32_t bits = std::max(read.figures + std::max(power, 0), -power) * 10 / 3 + 1;
    if (bits > kw::limits::exact_bits) refuse("the number in " + option + " is past the limit of 8192 bits");
    const detail::heap_digits zero(bits / 32 + 1);
    detail::ratio<detail::heap_digits> made{zero, zero, 10, false};
    detail::append_figures(made.numerator.number(), decimal.c_str(), read.figures);
    detail::append_zeros(made.numerator.number(), power);
    detail::assign(made.denominator.number(), 1);
    detail::append_zeros(made.denominator.number(), -power);
    return made;
}

} // namespace

kw::rational read_threshold(const std::string& option, const std::string& text) {
    static const std::regex decimal{R"(\s*\+?((?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?)\s*(%?)\s*)"};
    static const std::regex fraction{R"(\s*\+?(\d+)\s*/\s*0*([1-9]\d*)\s*)"};
    std::smatch parts;
    if (std::regex_match(text, parts, decimal)) return exactly(option, parts.str(1), parts.length(2) == 0 ? 0 : -2);
    if (std::regex_match(text, parts, fraction)) {
        kw::rational made = exactly(option, parts.str(1), 0);
        made.denominator = exactly(option, parts.str(2), 0).numerator;
        made.base = detail::any_base;
        return made;
    }
    refuse(option + " takes a number that is not negative, such as 0.25, 25%, 1/4 or 1e-9, not '" + text + "'");
}

} // namespace cli
