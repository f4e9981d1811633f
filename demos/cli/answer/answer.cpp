#include "answer/answer.hpp"
#include "answer/claims.hpp"
#include "answer/engine.hpp"

#include <algorithm>
#include <stdexcept>

namespace cli {
namespace {

template <class Test>
bool any_value(const answer& values, Test test) {
    return std::ranges::any_of(values, [&](const std::vector<value>& row) { return std::ranges::any_of(row, test); });
}

/// Calls visit(value, the item of `others` for the same square) for each square.
template <class Other, class Visit>
void for_each_pair(answer& values, const std::vector<Other>& others, Visit visit) {
    auto other = others.begin();
    for (std::vector<value>& row : values) {
        for (value& each : row) {
            visit(each, *other);
            ++other;
        }
    }
}

void mark_squares(const problem& asked, answer& values) {
    for_each_pair(values, asked.kinds(), [&](value& each, kw::square_kind kind) {
        each.kind = kind;
        each.collects = asked.from && kind == kw::square_kind::goal;
    });
    if (asked.from)
        values[static_cast<std::size_t>(asked.from->row)][static_cast<std::size_t>(asked.from->column)].is_start = true;
}

/// Finds which stored zeros are exact. The squares must have been marked.
void mark_zeros(const problem& asked, answer& values, move_count& made) {
    // Rounding up never gives a false 0. Nor does a mean number of moves, since a walker that moves makes at least one.
    if (asked.round == kw::rounding::up || counts_moves(asked.ask)) {
        for (std::vector<value>& row : values) {
            for (value& each : row) each.is_zero = each.encoding == 0;
        }
        return;
    }
    if (!any_value(values, [](const value& each) { return each.is_shown() && each.encoding == 0; })) return;
    if (const square_flags zeros = exact_zeros(asked, made))
        for_each_pair(values, *zeros, [](value& each, bool is_zero) { each.is_zero = is_zero; });
}

/// Finds which probabilities are exactly 1, if a heat map could show any other as 1. Rounding down never does.
void mark_ones(const problem& asked, answer& values, move_count& made) {
    if (asked.round == kw::rounding::down || counts_moves(asked.ask)) return;
    // A fixed-point value is shown in full, and any other with three digits.
    const double nearly_one = facts_of(asked.type).is_fixed() ? 1 : 0.999;
    if (!any_value(values, [&](const value& each) { return each.is_shown() && each.number >= nearly_one; })) return;
    if (const square_flags ones = exact_ones(asked, made))
        for_each_pair(values, *ones, [](value& each, bool is_one) { each.is_one = is_one; });
}

/// A board of fixed-point probabilities that have all rounded to 0 is refused, as a table is.
void refuse_lost_values(const problem& asked, const answer& values) {
    if (!any_value(values, [](const value& each) { return each.is_shown() && !each.is_zero.value_or(true); })) return;
    throw std::invalid_argument{"every value on ground rounds to 0 in " + word_for(asked.type) +
                                "; try --round up, or --type float or double"};
}

bool is_all_zeros(const answer& values) {
    return !any_value(values, [](const value& each) { return each.is_shown() && each.encoding != 0; });
}

} // namespace

answer work_out(const problem& asked, move_count& made) {
    answer values = solve(asked, {asked.square, asked.type, asked.round}, made);
    check_claims(asked, values, made);
    if (asked.square) return values;
    const bool is_fixed = facts_of(asked.type).is_fixed();
    const bool is_picture = is_heat_map(asked.output_format);
    if (is_fixed || is_picture) mark_squares(asked, values);
    const bool has_only_zeros = is_fixed && is_all_zeros(values);
    const bool shows_rounded_values = is_picture && asked.type != number_type::exact;
    if (has_only_zeros || shows_rounded_values) mark_zeros(asked, values, made);
    if (has_only_zeros) refuse_lost_values(asked, values);
    if (shows_rounded_values) mark_ones(asked, values, made);
    return values;
}

} // namespace cli
