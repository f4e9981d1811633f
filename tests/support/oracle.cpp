#include "oracle.hpp"

#include <boost/multiprecision/cpp_int.hpp>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace {

using big = boost::multiprecision::number<boost::multiprecision::cpp_int_backend<>, boost::multiprecision::et_off>;

using fraction =
    boost::multiprecision::number<boost::multiprecision::cpp_rational_backend, boost::multiprecision::et_off>;

/// Gauss-Jordan elimination. Each row ends with its right-hand side, and afterwards that is its unknown's value.
void solve_equations(std::vector<std::vector<fraction>>& rows) {
    for (std::size_t unknown = 0; unknown != rows.size(); ++unknown) {
        const fraction pivot = rows[unknown][unknown];
        for (fraction& term : rows[unknown]) term /= pivot;
        for (std::size_t other = 0; other != rows.size(); ++other) {
            const fraction factor = rows[other][unknown];
            if (other == unknown || factor == 0) continue;
            for (std::size_t at = unknown; at <= rows.size(); ++at) {
                if (rows[unknown][at] != 0) rows[other][at] -= factor * rows[unknown][at];
            }
        }
    }
}

/// top / bottom in units of 2^-bits.
big divide(const big& top, const big& bottom, int bits, kw::rounding mode) {
    big units;
    big rest;
    const big unit = bottom << std::max(-bits, 0);
    divide_qr(top << std::max(bits, 0), unit, units, rest);
    if (mode == kw::rounding::down || rest == 0) return units;
    if (mode == kw::rounding::up) return units + 1;
    rest *= 2;
    return rest > unit || (rest == unit && bit_test(units, 0)) ? units + 1 : units;
}

std::string lowest_terms(const big& top, const big& bottom) {
    const big common = gcd(top, bottom);
    return (top / common).str() + (bottom == common ? "" : "/" + (bottom / common).str());
}

} // namespace

any_walk to_any(int size) {
    return {size, size, std::vector<kw::leap>{{2, 1}, {1, 2}, {-1, 2}, {-2, 1}, {-2, -1}, {-1, -2}, {1, -2}, {2, -1}}};
}

sketch sketch_of(const any_walk& walk) {
    sketch map{walk.rows, walk.columns, sketch::fall, {}, {walk.leaps}};
    map.letters.assign(static_cast<std::size_t>(walk.rows) * static_cast<std::size_t>(walk.columns), 'a');
    for (const kw::square& at : walk.blocked) *(map.letters.begin() + at.row * walk.columns + at.column) = 'H';
    return map;
}

struct oracle::counts {
    any_walk given;
    sketch map;
    asked question;
    bool forwards;
    int moves = 0;
    std::vector<big> walks{};
    big all = 1;
    std::vector<bool> infinite{};

    static constexpr std::size_t off_board = SIZE_MAX;

    [[nodiscard]] std::size_t index(std::int64_t row, std::int64_t column) const {
        return static_cast<std::size_t>(row * map.columns + column);
    }

    [[nodiscard]] static std::int64_t total_of(const std::vector<kw::leap>& leaps) {
        return std::accumulate(leaps.begin(), leaps.end(), std::int64_t{0},
                               [](std::int64_t sum, const kw::leap& step) { return sum + step.weight; });
    }

    /// Where the walker is after a leap.
    [[nodiscard]] std::size_t after_leap(std::size_t from, const kw::leap& step) const {
        std::int64_t row = static_cast<std::int64_t>(from) / map.columns + step.rows;
        std::int64_t column = static_cast<std::int64_t>(from) % map.columns + step.columns;
        while (map.edge == sketch::wrap && (row < 0 || row >= map.rows)) row += row < 0 ? map.rows : -map.rows;
        while (map.edge == sketch::wrap && (column < 0 || column >= map.columns))
            column += column < 0 ? map.columns : -map.columns;
        if (row < 0 || row >= map.rows || column < 0 || column >= map.columns)
            return map.edge == sketch::bounce ? from : off_board;
        return map.letters[index(row, column)] == '#' ? from : index(row, column);
    }

    void move_ground(std::size_t here, std::int64_t total, std::vector<big>& next) const {
        const auto& leaps = map.leaps[static_cast<std::size_t>(map.letters[here] - 'a')];
        const std::int64_t scale = total / total_of(leaps);
        for (const kw::leap& step : leaps) {
            const std::size_t there = after_leap(here, step);
            if (there != off_board && map.letters[there] != 'H') {
                next[forwards ? there : here] += walks[forwards ? here : there] * (step.weight * scale);
            } else if (question == asked::risk) {
                next[here] += all * (step.weight * scale);
            }
        }
        if (question == asked::moves) next[here] += all * total;
    }

    void move() {
        std::int64_t total = 1;
        for (const auto& leaps : map.leaps) total = std::lcm(total, total_of(leaps));
        std::vector<big> next(walks.size());
        for (std::size_t here = 0; here != walks.size(); ++here) {
            if (map.letters[here] >= 'a')
                move_ground(here, total, next);
            else
                next[here] += walks[here] * total;
        }
        walks.swap(next);
        all *= total;
        ++moves;
    }

    [[nodiscard]] bool is_ground(std::size_t here) const { return here != off_board && map.letters[here] >= 'a'; }
    [[nodiscard]] const std::vector<kw::leap>& leaps_at(std::size_t here) const {
        return map.leaps[static_cast<std::size_t>(map.letters[here] - 'a')];
    }

    /// Adds every square of ground from which a walk can come to one of these, or to off the board if that counts.
    [[nodiscard]] std::vector<bool> leading_to(std::vector<bool> found, bool off_board_counts) const {
        for (std::size_t pass = 0; pass != found.size(); ++pass) {
            for (std::size_t here = 0; here != found.size(); ++here) {
                if (!is_ground(here) || found[here]) continue;
                found[here] = std::ranges::any_of(leaps_at(here), [&](const kw::leap& step) {
                    const std::size_t there = after_leap(here, step);
                    return there == off_board ? off_board_counts : static_cast<bool>(found[there]);
                });
            }
        }
        return found;
    }

    /// A square from which the walk cannot end keeps its first value, as one that has ended it does.
    [[nodiscard]] std::vector<fraction> equation_for(std::size_t here, bool can_end) const {
        std::vector<fraction> row(walks.size() + 1);
        if (!is_ground(here) || !can_end) {
            row[here] = 1;
            row.back() = walks[here];
            return row;
        }
        row[here] = total_of(leaps_at(here));
        if (question == asked::moves) row.back() = row[here];
        for (const kw::leap& step : leaps_at(here)) {
            const std::size_t there = after_leap(here, step);
            if (there != off_board) row[there] -= step.weight;
            if (there == off_board && question == asked::risk) row.back() += step.weight;
        }
        return row;
    }

    void go_to_the_limit() {
        std::vector<bool> ends(walks.size());
        for (std::size_t here = 0; here != ends.size(); ++here) ends[here] = !is_ground(here);
        const std::vector<bool> can_end = leading_to(ends, true);
        std::vector<bool> trapped = can_end;
        trapped.flip();
        if (question == asked::moves) infinite = leading_to(trapped, false);

        std::vector<std::vector<fraction>> rows(walks.size());
        for (std::size_t here = 0; here != walks.size(); ++here) rows[here] = equation_for(here, can_end[here]);
        solve_equations(rows);
        for (const auto& row : rows) all = lcm(all, big{denominator(row.back())});
        for (std::size_t here = 0; here != walks.size(); ++here) walks[here] = numerator(rows[here].back() * all);
    }
};

oracle::oracle(const sketch& map, asked question, std::optional<kw::square> start)
    : counts_{std::make_unique<counts>(
          counts{{map.rows, map.columns, std::vector<kw::leap>{}}, map, question, start.has_value()})} {
    for (const char letter : map.letters) {
        const bool lost = letter == 'H' || letter == '#';
        const bool is_one = question == asked::stay   ? !lost
                            : question == asked::risk ? lost
                                                      : question == asked::reach && letter == 'G';
        const bool elsewhere = start && counts_->walks.size() != counts_->index(start->row, start->column);
        counts_->walks.emplace_back(is_one && !elsewhere ? 1 : 0);
    }
}

oracle::oracle(any_walk given, std::optional<kw::square> start) : oracle{sketch_of(given), asked::stay, start} {
    counts_->given = std::move(given);
}

oracle::oracle(oracle&&) noexcept = default;
oracle& oracle::operator=(oracle&&) noexcept = default;
oracle::~oracle() = default;

oracle& oracle::after(int moves) {
    if (moves < counts_->moves) throw std::logic_error{"the oracle cannot go back"};
    while (counts_->moves != moves) counts_->move();
    return *this;
}

oracle& oracle::in_the_end() {
    counts_->go_to_the_limit();
    return *this;
}

bool oracle::is_infinite(int row, int column) const {
    return !counts_->infinite.empty() && counts_->infinite[counts_->index(row, column)];
}

const any_walk& oracle::walk() const {
    return counts_->given;
}

std::string oracle::text(int row, int column) const {
    return lowest_terms(counts_->walks[counts_->index(row, column)], counts_->all);
}

std::string oracle::csv() const {
    std::string all;
    for (int row = 0; row != counts_->map.rows; ++row) {
        for (int column = 0; column != counts_->map.columns; ++column)
            all += text(row, column) + (column + 1 == counts_->map.columns ? '\n' : ',');
    }
    return all;
}

bool oracle::at_least(int row, int column, std::int64_t numerator, std::int64_t denominator) const {
    return counts_->walks[counts_->index(row, column)] * denominator >= counts_->all * numerator;
}

int oracle::against_decimal(int row, int column, const std::string& decimal) const {
    const std::size_t mark = decimal.find('e');
    int power = mark == std::string::npos ? 0 : std::stoi(decimal.substr(mark + 1));
    big theirs = 0;
    bool is_after_point = false;
    for (const char letter : decimal.substr(0, mark)) {
        if (letter != '.') theirs = 10 * theirs + (letter - '0');
        if (is_after_point) --power;
        if (letter == '.') is_after_point = true;
    }
    big ours = counts_->walks[counts_->index(row, column)];
    theirs *= counts_->all;
    for (; power > 0; --power) theirs *= 10;
    for (; power < 0; ++power) ours *= 10;
    if (ours == theirs) return 0;
    return ours < theirs ? -1 : 1;
}

double oracle::floating(int row, int column, int digits, int least, kw::rounding mode) const {
    const big& top = counts_->walks[counts_->index(row, column)];
    if (is_infinite(row, column)) return HUGE_VAL;
    if (top == 0) return 0;
    int zeros =
        static_cast<int>(msb(counts_->all)) - static_cast<int>(msb(top)); // the value is from 2^-zeros up to twice that
    if (top << std::max(zeros, 0) < counts_->all << std::max(-zeros, 0)) ++zeros;
    const int bits = std::min(zeros + digits - 1, -least);
    const double value =
        std::ldexp(static_cast<double>(divide(top, counts_->all, bits, mode).convert_to<std::uint64_t>()), -bits);
    const double largest = digits == 24 ? std::numeric_limits<float>::max() : std::numeric_limits<double>::max();
    if (value <= largest) return value;
    return mode == kw::rounding::down ? largest : HUGE_VAL;
}

std::optional<std::uint64_t> oracle::fixed(int row, int column, int fraction_bits, std::uint64_t largest,
                                           kw::rounding mode) const {
    if (is_infinite(row, column)) return std::nullopt;
    const big units = divide(counts_->walks[counts_->index(row, column)], counts_->all, fraction_bits, mode);
    if (units <= largest) return units.convert_to<std::uint64_t>();
    return mode == kw::rounding::up || counts_->question == asked::moves ? std::nullopt : std::optional{largest};
}

std::string sum_of(const std::vector<std::string>& fractions) {
    big top = 0;
    big bottom = 1;
    for (const std::string& text : fractions) {
        const std::size_t slash = text.find('/');
        const big below{slash == std::string::npos ? "1" : text.substr(slash + 1)};
        const big common = lcm(bottom, below);
        top = top * (common / bottom) + big{text.substr(0, slash)} * (common / below);
        bottom = common;
    }
    return lowest_terms(top, bottom);
}

std::string oeis_a025599(int moves) {
    std::vector<big> terms{1, 2, 12, 64, 404, 2352, 14396, 85608};
    while (std::ssize(terms) <= moves) {
        big next = 0;
        auto earlier = terms.rbegin();
        for (const int factor : {3, 27, -29, -162, 42, 276, 16, -96}) next += *earlier++ * factor;
        terms.push_back(next);
    }
    return lowest_terms(terms[static_cast<std::size_t>(moves)], big{1} << (3 * moves));
}
