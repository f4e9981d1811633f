// The options that take one of a few words. Each has an enum, and the words for its values in their order.
#pragma once

#include <knightwalk/rounding.hpp>
#include <knightwalk/rule.hpp>

#include <array>
#include <string>

namespace cli {

namespace kw = knightwalk;

enum class piece : std::uint8_t { knight, king };
enum class question : std::uint8_t { stay, risk, reach, moves };
enum class number_type : std::uint8_t { binary64, binary32, q7, uq7, uq8, q15, uq15, q31, exact };
enum class label_sides : std::uint8_t { none, top, left, both };
enum class format : std::uint8_t { text, csv, json, c, svg };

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
constexpr auto words_for(format /*any*/) {
    return std::array{"text", "csv", "json", "c", "svg"};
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

struct type_facts {
    const char* title;
    const char* in_c;
    int fraction_bits = 0; ///< This is 0 unless the type is a fixed-point one.

    [[nodiscard]] constexpr bool is_fixed() const { return fraction_bits != 0; }
};

constexpr type_facts facts_of(number_type type) {
    constexpr std::array<type_facts, 9> all{{{"double", "double"},
                                             {"float", "float"},
                                             {"Q7", "int8_t", 7},
                                             {"unsigned Q7", "uint8_t", 7},
                                             {"unsigned Q8", "uint8_t", 8},
                                             {"Q15", "int16_t", 15},
                                             {"unsigned Q15", "uint16_t", 15},
                                             {"Q31", "int32_t", 31},
                                             {"exact fractions", ""}}};
    return all.at(static_cast<std::size_t>(type));
}

/// The type of the same width that holds 1.
constexpr number_type holding_one(number_type type) {
    if (type == number_type::q7 || type == number_type::uq8) return number_type::uq7;
    if (type == number_type::q15) return number_type::uq15;
    return type == number_type::q31 ? number_type::binary32 : type;
}

} // namespace cli
