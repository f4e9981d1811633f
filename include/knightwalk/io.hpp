// Printing, for streams and for std::format. No other header includes this one, since the standard headers that it
// needs would add a fifth to every compile.
#pragma once

#include "detail/support/begin.inc"

#include "board.hpp"
#include "check.hpp"
#include "detail/map/map_problem.hpp"
#include "detail/map/rule_list.hpp"
#include "detail/support/number_format.hpp"
#include "rational.hpp"

#include <ostream>

namespace knightwalk {
namespace detail {

template <class Digits>
[[nodiscard]] std::string text_of(const ratio<Digits>& value) {
    return knightwalk::to_string(value);
}

/// With as many digits as tell any two values of the type apart.
template <class Rep, int FractionBits>
[[nodiscard]] std::string text_of(fixed_point<Rep, FractionBits> stored) {
    return knightwalk::to_decimal(ratio_of(stored), 8 * sizeof(Rep) * 3 / 10 + 2);
}

[[nodiscard]] inline std::string text_of(square at) {
    return '(' + std::to_string(at.row) + ", " + std::to_string(at.column) + ')';
}

[[nodiscard]] inline std::string text_of(const leap& one_leap) {
    return text_of(square{one_leap.rows, one_leap.columns}) + " x " + std::to_string(one_leap.weight);
}

[[nodiscard]] inline std::string text_of(error failure) {
    return message(failure);
}

[[nodiscard]] inline std::string text_of(const check_result& checked) {
    if (checked) return "passed";
    return "failed at " + text_of(square{checked.row, checked.column}) + " after " + std::to_string(checked.moves) +
           " moves";
}

[[nodiscard]] inline std::string text_of(rounding way) {
    return std::array{"nearest", "down", "up"}.at(static_cast<size_t>(way));
}

[[nodiscard]] inline std::string text_of(edge edges) {
    return std::array{"fall", "bounce", "wrap"}.at(static_cast<size_t>(edges));
}

[[nodiscard]] inline std::string text_of(square_kind kind) {
    return std::array{"ground", "hazard", "wall", "goal"}.at(static_cast<size_t>(kind));
}

[[nodiscard]] inline std::string text_of(unbounded_moves /*moves*/) {
    return "unbounded";
}

[[nodiscard]] inline std::string text_of(const map_problem& problem) {
    return invalid_input{problem}.what();
}

template <class Digits>
void is_a_ratio(const ratio<Digits>&);

template <class T>
concept printable_number = (plain_exact<T> && !integer<T>) || requires(const T& value) { detail::is_a_ratio(value); };

template <class T, class... Any>
concept one_of = (lib::is_same_v<T, Any> || ...);

template <class T>
concept printable_text =
    one_of<T, square, leap, error, check_result, rounding, edge, square_kind, unbounded_moves, map_problem>;

template <class T>
concept printable = printable_number<T> || printable_text<T>;

/// A table of any kind, or a board.
template <class T>
concept grid_of_values = requires {
    typename T::problem_type;
    T::cells;
} || lib::is_same_v<T, board<typename T::value_type>>;

/// Writes "{a, b, c}", where write_item(index) writes an item.
template <class Stream, class WriteItem>
void write_list(Stream& out, size_t count, const WriteItem& write_item) {
    out << '{';
    for (size_t index = 0; index != count; ++index) {
        if (index != 0) out << ", ";
        write_item(index);
    }
    out << '}';
}

} // namespace detail

/// Prints an exact value as "1/16", a square as "(3, 4)", a leap with its weight, an error's message, a map's problem,
/// the name of an enumerator, or where a check failed. A fixed-point value is a decimal, which follows the stream's
/// precision and notation as a double does.
template <class Traits, detail::printable T>
std::basic_ostream<char, Traits>& operator<<(std::basic_ostream<char, Traits>& out, const T& value) {
    if constexpr (detail::plain_exact<T>) {
        // A double holds a value of up to 32 bits exactly, and a long double holds 64 bits where it is wider.
        using wide = detail::lib::conditional_t<sizeof(T) <= 4, double, long double>;
        return out << static_cast<wide>(value.raw) * static_cast<wide>(static_cast<double>(T{1}));
    } else {
        return out << detail::text_of(value).c_str();
    }
}

/// Prints the value or the error's message. A result<void> with no error is "no error".
template <class Traits, class T>
std::basic_ostream<char, Traits>& operator<<(std::basic_ostream<char, Traits>& out, const result<T>& found) {
    if constexpr (!detail::lib::is_same_v<T, void>) {
        if (found) return out << *found;
    }
    return out << message(found.error());
}

/// Prints a table or a board as a list of rows, and a series as a list of those.
template <class Traits, detail::grid_of_values Grid>
std::basic_ostream<char, Traits>& operator<<(std::basic_ostream<char, Traits>& out, const Grid& values) {
    const auto write_board = [&](auto... move) {
        detail::write_list(out, static_cast<size_t>(values.rows), [&](size_t row) {
            detail::write_list(out, static_cast<size_t>(values.columns),
                               [&](size_t column) { out << values(move..., row, column); });
        });
    };
    if constexpr (requires { values(0, 0, 0); }) {
        detail::write_list(out, size_t{Grid::layers}, write_board);
    } else {
        write_board();
    }
    return out;
}

/// Prints a walk, a map, or a question about either, by its size: "8 x 8 walk", or "risk on 8 x 8 map".
template <class Traits, class Board>
    requires(detail::looks_like_a_board<Board> && detail::board_like<Board>)
std::basic_ostream<char, Traits>& operator<<(std::basic_ostream<char, Traits>& out, const Board& on) {
    constexpr std::array questions{"", "risk on ", "reach on ", "expected_moves on "};
    out << questions[static_cast<size_t>(detail::measure_of<Board>)] << on.rows << " x " << on.columns;
    return out << (detail::is_map<Board> ? " map" : " walk");
}

/// Prints a rule by its kind: "hazard rule".
template <class Traits, class Squares, class Leaps>
std::basic_ostream<char, Traits>& operator<<(std::basic_ostream<char, Traits>& out,
                                             const detail::typed_rule<Squares, Leaps>& one) {
    return out << detail::public_kind(one.head.kind) << " rule";
}

namespace detail {
using knightwalk::operator<<;
} // namespace detail

} // namespace knightwalk

#ifdef KNIGHTWALK_DETAIL_HAS_FORMAT
/// The same text, with a string's options.
template <knightwalk::detail::printable_text T>
struct std::formatter<T, char> : std::formatter<std::string_view, char> {
    template <class Context>
    auto format(const T& value, Context& context) const {
        return std::formatter<std::string_view, char>::format(knightwalk::detail::text_of(value), context);
    }
};

/// The same for a number, except that a precision is significant digits, as it is for to_decimal.
template <knightwalk::detail::printable_number T>
struct std::formatter<T, char> {
    constexpr auto parse(std::format_parse_context& context) { return options_.parse(context); }

    template <class Context>
    auto format(const T& value, Context& context) const {
        if (!options_.precision.is_given()) return options_.write(knightwalk::detail::text_of(value), context);
        const int32_t digits = options_.precision.value(context);
        return options_.write(knightwalk::to_decimal(knightwalk::detail::ratio_of(value), digits), context);
    }

private:
    knightwalk::detail::number_format options_;
};
#endif

#include "detail/support/end.inc"
