// The oracle: the definition, on every square, in Boost.Multiprecision integers. It shares no code with the library;
// it only reads the members of a walk.
#pragma once

#include <knightwalk/fixed_point.hpp>
#include <knightwalk/rounding.hpp>
#include <knightwalk/walk.hpp>

#include <cstdint>
#include <limits>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace kw = knightwalk;

using any_walk = kw::walk<std::vector<kw::leap>, std::vector<kw::square>>;

template <class Leaps, class Blocked>
any_walk to_any(const kw::walk<Leaps, Blocked>& given) {
    return {given.rows, given.columns, std::vector(given.leaps.begin(), given.leaps.end()),
            std::vector(given.blocked.begin(), given.blocked.end())};
}

/// The knight on a square board, with the leaps written out again.
any_walk to_any(int size);

/// A map in the plainest terms: a letter for each square, row by row. H is a hazard, # a wall and G a goal; the letters
/// from a on are ground, with the leaps at that place in `leaps`.
struct sketch {
    enum { fall, bounce, wrap };

    int rows = 0;
    int columns = 0;
    int edge = fall;
    std::string letters{};
    std::vector<std::vector<kw::leap>> leaps{};
};

sketch sketch_of(const any_walk& walk);

enum class asked : std::uint8_t { stay, risk, reach, moves };

class oracle {
public:
    /// The chance of staying on the board from each square or, with a start, of standing on each square.
    explicit oracle(any_walk given, std::optional<kw::square> start = {});
    oracle(const sketch& map, asked question, std::optional<kw::square> start = {});
    oracle(oracle&&) noexcept;
    oracle& operator=(oracle&&) noexcept;
    oracle(const oracle&) = delete;
    oracle& operator=(const oracle&) = delete;
    ~oracle();

    /// Moves on until `moves` have been made in all.
    oracle& after(int moves);

    /// Goes to the limit, by solving the equations in rationals. Call it on a new oracle with no start.
    oracle& in_the_end();
    [[nodiscard]] bool is_infinite(int row, int column) const;

    [[nodiscard]] const any_walk& walk() const;
    [[nodiscard]] std::string text(int row, int column) const;
    /// Every value, as the command writes fractions.
    [[nodiscard]] std::string csv() const;
    [[nodiscard]] bool at_least(int row, int column, std::int64_t numerator, std::int64_t denominator) const;
    /// Gives -1, 0 or 1 as the value is below, equal to or above a decimal such as 0.25 or 2.5e-01.
    [[nodiscard]] int against_decimal(int row, int column, const std::string& decimal) const;

    /// Empty if rounding up would saturate, or if a number of moves does not fit.
    template <class T>
    [[nodiscard]] std::optional<T> rounded(int row, int column, kw::rounding mode) const {
        if constexpr (std::is_floating_point_v<T>) {
            using type = std::numeric_limits<T>;
            return static_cast<T>(floating(row, column, type::digits, type::min_exponent - type::digits, mode));
        } else {
            using rep = decltype(T::raw);
            const auto raw = fixed(row, column, T::fraction_bits, std::numeric_limits<rep>::max(), mode);
            return raw ? std::optional{T{static_cast<rep>(*raw)}} : std::nullopt;
        }
    }

private:
    struct counts;
    std::unique_ptr<counts> counts_;

    [[nodiscard]] double floating(int row, int column, int digits, int least, kw::rounding mode) const;
    [[nodiscard]] std::optional<std::uint64_t> fixed(int row, int column, int fraction_bits, std::uint64_t largest,
                                                     kw::rounding mode) const;
};

/// The sum of fractions written "a/b" or "a", in lowest terms.
std::string sum_of(const std::vector<std::string>& fractions);

/// The number of knight walks from a corner of the 8 x 8 board, from the recurrence in OEIS A025599, over 8^moves.
std::string oeis_a025599(int moves);
