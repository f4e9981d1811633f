#include "answer.hpp"

#include <knightwalk/solve.hpp>

#include <algorithm>
#include <charconv>

namespace cli {
namespace {

using any_walk = kw::walk<std::vector<kw::leap>, std::vector<kw::square>>;

template <class Number, class... Style>
std::string chars(Number number, Style... style) {
    std::array<char, 40> text{};
    return {text.data(), std::to_chars(text.data(), text.data() + text.size(), number, style...).ptr};
}

template <class T>
value describe(const T& stored) {
    if constexpr (std::is_same_v<T, kw::rational>) {
        const std::string text = kw::to_string(stored);
        return {text, text, ""};
    } else if constexpr (std::is_floating_point_v<T>) {
        const std::string literal =
            "0x" + chars(stored, std::chars_format::hex) + (std::is_same_v<T, float> ? "f" : "");
        return {chars(stored), chars(stored, std::chars_format::general, 3), literal, static_cast<double>(stored)};
    } else {
        return {chars(stored.raw), chars(stored.raw), chars(stored.raw), static_cast<double>(stored)};
    }
}

template <class T, kw::rounding Rounding>
kw::board<T> solve(const any_walk& given, const request& asked) {
    return asked.from ? kw::solve_distribution<T, Rounding>(given, asked.moves, *asked.from)
                      : kw::solve<T, Rounding>(given, asked.moves);
}

template <class T, kw::rounding Rounding>
answer rounded_answer(const any_walk& given, const request& asked) {
    if (asked.square && !asked.from) {
        return {{describe(kw::probability<T, Rounding>(given, asked.moves, asked.square->row, asked.square->column))}};
    }
    const kw::board<T> values = solve<T, Rounding>(given, asked);
    if (asked.square) {
        const kw::result<T> found = values.try_at(asked.square->row, asked.square->column);
        if (!found) throw kw::invalid_input{found.error()};
        return {{describe(*found)}};
    }
    answer all;
    for (const T* first = values.begin(); first != values.end(); first += values.columns) {
        std::transform(first, first + values.columns, std::back_inserter(all.emplace_back()), describe<T>);
    }
    return all;
}

template <class T>
answer typed_answer(const any_walk& given, const request& asked) {
    if (asked.round == "down") return rounded_answer<T, kw::rounding::down>(given, asked);
    if (asked.round == "up") return rounded_answer<T, kw::rounding::up>(given, asked);
    return rounded_answer<T, kw::rounding::nearest>(given, asked);
}

/// Refuses a board that says nothing, as a table does.
template <class T>
answer fixed_answer(const any_walk& given, const request& asked) {
    answer all = typed_answer<T>(given, asked);
    const auto shows = [](const std::vector<value>& row) { return std::ranges::any_of(row, &value::chance); };
    if (asked.square || std::ranges::any_of(all, shows)) return all;
    if (std::ranges::none_of(solve<float, kw::rounding::up>(given, asked), std::identity{})) return all;
    throw std::invalid_argument{"every value rounds to 0 in " + asked.type + "; try --type float or double"};
}

/// A fraction has no chance to colour by, so that comes from the doubles.
answer exact_answer(const any_walk& given, const request& asked) {
    answer all = rounded_answer<kw::rational, kw::rounding::nearest>(given, asked);
    const answer near = rounded_answer<double, kw::rounding::nearest>(given, asked);
    for (std::size_t row = 0; row != all.size(); ++row) {
        for (std::size_t column = 0; column != all[row].size(); ++column)
            all[row][column].chance = near[row][column].chance;
    }
    return all;
}

} // namespace

answer work_out(const request& asked) {
    const auto& piece = asked.piece == "king" ? kw::king : kw::knight;
    const any_walk given{asked.rows, asked.columns,
                         asked.leaps.empty() ? std::vector(piece.begin(), piece.end()) : asked.leaps, asked.blocked};
    answer all = asked.type == "float"   ? typed_answer<float>(given, asked)
                 : asked.type == "q15"   ? fixed_answer<kw::q15>(given, asked)
                 : asked.type == "q31"   ? fixed_answer<kw::q31>(given, asked)
                 : asked.type == "exact" ? exact_answer(given, asked)
                                         : typed_answer<double>(given, asked);
    if (asked.square) return all;
    for (const kw::square& at : asked.blocked) {
        all[static_cast<std::size_t>(at.row)][static_cast<std::size_t>(at.column)].blocked = true;
    }
    return all;
}

} // namespace cli
