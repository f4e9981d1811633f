// The options that take one of a few words. Each has an enum, and the words for its values in their order.
//
// Whatever depends on a choice is a switch with no default, so that the compiler finds each place that a new one needs.
#pragma once

#include <knightwalk/rounding.hpp>
#include <knightwalk/rule.hpp>

#include <array>
#include <stdexcept>
#include <string>

namespace cli {

namespace kw = knightwalk;

enum class piece : std::uint8_t { knight, king };
enum class question : std::uint8_t { stay, risk, reach, moves };
enum class number_type : std::uint8_t { binary64, binary32, q7, uq7, uq8, q15, uq15, q31, exact };
enum class label_sides : std::uint8_t { none, top, left, both };
enum class separator : std::uint8_t { none, comma, semicolon, tab, space };
enum class relation : std::uint8_t { at_least, above, at_most, below };
enum class format : std::uint8_t { text, csv, json, c, svg };
enum class heat_scale : std::uint8_t { linear, log };

constexpr auto words_for(piece /*any*/) {
    return std::array{"knight", "king"};
}
constexpr auto words_for(question /*any*/) {
    return std::array{"stay", "risk", "reach", "moves"};
}
constexpr auto words_for(number_type /*any*/) {
    return std::array{"double", "float", "q7", "uq7", "uq8", "q15", "uq15", "q31", "exact"};
}
constexpr auto words_for(label_sides /*any*/) {
    return std::array{"none", "top", "left", "both"};
}
constexpr auto words_for(separator /*any*/) {
    return std::array{"none", "comma", "semicolon", "tab", "space"};
}
constexpr auto words_for(relation /*any*/) {
    return std::array{"at-least", "above", "at-most", "below"};
}
constexpr auto words_for(format /*any*/) {
    return std::array{"text", "csv", "json", "c", "svg"};
}
constexpr auto words_for(heat_scale /*any*/) {
    return std::array{"linear", "log"};
}
constexpr auto words_for(kw::rounding /*any*/) {
    return std::array{"nearest", "down", "up"};
}
constexpr auto words_for(kw::edge /*any*/) {
    return std::array{"fall", "bounce", "wrap"};
}
constexpr auto words_for(kw::square_kind /*any*/) {
    return std::array{"ground", "hazard", "wall", "goal"};
}

template <class Choice>
std::string word_for(Choice chosen) {
    return words_for(chosen).at(static_cast<std::size_t>(chosen));
}

/// Call this after a switch that returns for every choice.
[[noreturn]] inline void no_such_choice() {
    throw std::logic_error{"an option has a value that is none of its choices"};
}

/// Whether the values are numbers of moves, and not probabilities.
constexpr bool counts_moves(question ask) {
    switch (ask) {
    case question::stay:
    case question::risk:
    case question::reach: return false;
    case question::moves: return true;
    }
    no_such_choice();
}

/// Whether it is the low values that make such a claim false.
constexpr bool is_floor(relation claimed) {
    switch (claimed) {
    case relation::at_least:
    case relation::above: return true;
    case relation::at_most:
    case relation::below: return false;
    }
    no_such_choice();
}

/// Such a format marks the kinds of square, and shows only a few digits.
constexpr bool is_heat_map(format chosen) {
    switch (chosen) {
    case format::text:
    case format::svg: return true;
    case format::csv:
    case format::json:
    case format::c: return false;
    }
    no_such_choice();
}

enum class number_form : std::uint8_t { binary64, binary32, fixed, exact };

struct type_facts {
    number_form form;
    const char* title;
    const char* in_c;
    number_type holding_one; ///< The type of the same width that can hold 1.
    int fraction_bits = 0;

    [[nodiscard]] constexpr bool is_fixed() const { return form == number_form::fixed; }
};

constexpr type_facts facts_of(number_type type) {
    switch (type) {
    case number_type::binary64: return {number_form::binary64, "double", "double", type};
    case number_type::binary32: return {number_form::binary32, "float", "float", type};
    case number_type::q7: return {number_form::fixed, "Q7", "int8_t", number_type::uq7, 7};
    case number_type::uq7: return {number_form::fixed, "unsigned Q7", "uint8_t", type, 7};
    case number_type::uq8: return {number_form::fixed, "unsigned Q8", "uint8_t", number_type::uq7, 8};
    case number_type::q15: return {number_form::fixed, "Q15", "int16_t", number_type::uq15, 15};
    case number_type::uq15: return {number_form::fixed, "unsigned Q15", "uint16_t", type, 15};
    case number_type::q31: return {number_form::fixed, "Q31", "int32_t", number_type::binary32, 31};
    case number_type::exact: return {number_form::exact, "exact fractions", "", type};
    }
    no_such_choice();
}

} // namespace cli
