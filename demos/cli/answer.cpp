#include "heat.hpp"
#include "solver.hpp"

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

answer plain_answer(const request& asked) {
    return asked.needs_map() ? map_answer(asked) : walk_answer(asked);
}

/// The same question in whole numbers. Rounded up, only an exact 0 is 0; rounded down, only an exact 1 is 1.
answer bounds(request asked, const char* round) {
    asked.type = "whole";
    asked.round = round;
    return plain_answer(asked);
}

template <class Visit>
void for_each_pair(answer& values, const answer& others, Visit visit) {
    for (std::size_t row = 0; row != values.size(); ++row) {
        for (std::size_t column = 0; column != values[row].size(); ++column)
            visit(values[row][column], others[row][column]);
    }
}

template <class Test>
bool any_value(const answer& values, Test test) {
    return std::ranges::any_of(values, [&](const std::vector<value>& row) { return std::ranges::any_of(row, test); });
}

void mark_squares(const request& asked, answer& values) {
    const auto at = [&](kw::square place) -> value& {
        return values[static_cast<std::size_t>(place.row)][static_cast<std::size_t>(place.column)];
    };
    if (asked.from) at(*asked.from).is_start = true;
    if (!asked.needs_map()) {
        for (const kw::square& place : asked.blocked) at(place).kind = "blocked";
        return;
    }
    for (const char* kind : {"hazard", "wall", "goal"}) {
        // With no moves, only a goal has a chance of staying on a map of goals and hazards.
        const map_holder holder{asked, kind};
        const kw::board<kw::uq15> found = kw::solve<kw::uq15>(holder.map(), 0);
        for (std::int32_t index = 0; index != found.rows * found.columns; ++index) {
            if (found.begin()[index].raw == 0) continue;
            value& each = at({index / found.columns, index % found.columns});
            each.kind = kind;
            each.collects = asked.from && each.kind == "goal";
        }
    }
}

/// A picture must not show 0 or certainty where there is only rounding.
void hedge(const request& asked, answer& values) {
    const auto shows_zero = [](const value& each) { return shows_value(each) && each.brief == "0"; };
    const auto shows_one = [&](const value& each) {
        return shows_value(each) && each.brief == (asked.type == "uq15" ? "32768" : "1") && each.chance > 0.5;
    };
    if (asked.ask == "moves" || asked.type == "exact") return;
    if (any_value(values, shows_zero)) {
        for_each_pair(values, bounds(asked, "up"), [&](value& each, const value& most) {
            if (shows_zero(each) && most.chance > 0) each.brief = ">0";
        });
    }
    if (any_value(values, shows_one)) {
        for_each_pair(values, bounds(asked, "down"), [&](value& each, const value& least) {
            if (shows_one(each) && least.chance < 1) each.brief = '<' + each.brief;
        });
    }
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
    return {text, text,  "",    kw::round_to<double>(exact),
            "",   false, false, rough == "1" ? (exact < 1 ? "<1" : ">1") : "≈" + rough};
}

value describe_raw(std::int64_t raw, double chance) {
    const std::string text = chars(raw);
    return {text, text, text, chance};
}

answer work_out(const request& asked) {
    answer values = plain_answer(asked);
    if (asked.square) return values;
    // A board of fixed-point values that says nothing is refused, as a table is.
    if (asked.type.find('q') != std::string::npos && !any_value(values, &value::chance) && asked.ask != "moves" &&
        any_value(bounds(asked, "up"), &value::chance))
        throw std::invalid_argument{"every value rounds to 0 in " + asked.type + "; try --type float or double"};
    if (asked.format == "text" || asked.format == "svg") {
        mark_squares(asked, values);
        hedge(asked, values);
    }
    return values;
}

} // namespace cli
