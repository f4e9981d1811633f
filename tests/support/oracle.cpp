#include "oracle.hpp"

#include <boost/multiprecision/cpp_int.hpp>

#include <algorithm>
#include <cmath>

namespace {

using big = boost::multiprecision::number<boost::multiprecision::cpp_int_backend<>, boost::multiprecision::et_off>;

/// top / bottom in units of 2^-bits.
big divide(const big& top, const big& bottom, int bits, kw::rounding mode) {
    big units;
    big rest;
    divide_qr(top << bits, bottom, units, rest);
    if (mode == kw::rounding::down || rest == 0) return units;
    if (mode == kw::rounding::up) return units + 1;
    rest *= 2;
    return rest > bottom || (rest == bottom && bit_test(units, 0)) ? units + 1 : units;
}

std::string lowest_terms(const big& top, const big& bottom) {
    const big common = gcd(top, bottom);
    return (top / common).str() + (bottom == common ? "" : "/" + (bottom / common).str());
}

} // namespace

any_walk to_any(int size) {
    return {size, size, std::vector<kw::leap>{{2, 1}, {1, 2}, {-1, 2}, {-2, 1}, {-2, -1}, {-1, -2}, {1, -2}, {2, -1}}};
}

struct oracle::counts {
    any_walk given;
    bool forwards;
    int moves = 0;
    std::vector<big> walks{};
    big all = 1;

    [[nodiscard]] std::size_t index(std::int64_t row, std::int64_t column) const {
        return static_cast<std::size_t>(row * given.columns + column);
    }

    void clear_blocked() {
        for (const kw::square& at : given.blocked) walks[index(at.row, at.column)] = 0;
    }

    void move() {
        std::vector<big> next(walks.size());
        big total = 0;
        for (const kw::leap& step : given.leaps) {
            total += step.weight;
            for (std::int64_t from = 0; from != std::ssize(walks); ++from) {
                const std::int64_t row = from / given.columns + step.rows;
                const std::int64_t column = from % given.columns + step.columns;
                if (row < 0 || row >= given.rows || column < 0 || column >= given.columns) continue;
                const std::size_t here = index(0, from);
                const std::size_t there = index(row, column);
                next[forwards ? there : here] += walks[forwards ? here : there] * step.weight;
            }
        }
        walks.swap(next);
        clear_blocked();
        all *= total;
        ++moves;
    }
};

oracle::oracle(any_walk given, std::optional<kw::square> start)
    : counts_{std::make_unique<counts>(counts{std::move(given), start.has_value()})} {
    counts_->walks.assign(counts_->index(walk().rows, 0), start ? 0 : 1);
    if (start) counts_->walks[counts_->index(start->row, start->column)] = 1;
    counts_->clear_blocked();
}

oracle::oracle(oracle&&) noexcept = default;
oracle& oracle::operator=(oracle&&) noexcept = default;
oracle::~oracle() = default;

oracle& oracle::after(int moves) {
    if (moves < counts_->moves) throw std::logic_error{"the oracle cannot go back"};
    while (counts_->moves != moves) counts_->move();
    return *this;
}

const any_walk& oracle::walk() const {
    return counts_->given;
}

std::string oracle::text(int row, int column) const {
    return lowest_terms(counts_->walks[counts_->index(row, column)], counts_->all);
}

bool oracle::at_least(int row, int column, std::int64_t numerator, std::int64_t denominator) const {
    return counts_->walks[counts_->index(row, column)] * denominator >= counts_->all * numerator;
}

double oracle::floating(int row, int column, int digits, int least, kw::rounding mode) const {
    const big& top = counts_->walks[counts_->index(row, column)];
    if (top == 0) return 0;
    int zeros = static_cast<int>(msb(counts_->all) - msb(top)); // the value is from 2^-zeros up to twice that
    if (top << zeros < counts_->all) ++zeros;
    const int bits = std::min(zeros + digits - 1, -least);
    return std::ldexp(static_cast<double>(divide(top, counts_->all, bits, mode).convert_to<std::uint64_t>()), -bits);
}

std::optional<std::uint64_t> oracle::fixed(int row, int column, int fraction_bits, std::uint64_t largest,
                                           kw::rounding mode) const {
    const big units = divide(counts_->walks[counts_->index(row, column)], counts_->all, fraction_bits, mode);
    if (units <= largest) return units.convert_to<std::uint64_t>();
    return mode == kw::rounding::up ? std::nullopt : std::optional{largest};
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
