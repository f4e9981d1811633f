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

/// A board of fixed-point chances that says nothing is refused, as a table is. The squares must have been marked.
void refuse_all_zeros(const problem& asked, answer& values, move_count& made) {
    if (counts_moves(asked.ask)) return;
    if (any_value(values, [](const value& each) { return each.is_shown() && each.encoding != 0; })) return;
    const auto truths = certainties(asked, made);
    if (!truths) return;
    bool has_lost_any = false;
    for_each_pair(values, *truths, [&](const value& each, certainty truth) {
        if (each.is_shown() && truth != certainty::impossible) has_lost_any = true;
    });
    if (!has_lost_any) return;
    throw std::invalid_argument{"every value on ground rounds to 0 in " + word_for(asked.type) +
                                "; try --round up, or --type float or double"};
}

void mark_squares(const problem& asked, answer& values) {
    for_each_pair(values, asked.kinds(), [&](value& each, kw::square_kind kind) {
        each.kind = kind;
        each.collects = asked.from && kind == kw::square_kind::goal;
    });
    if (asked.from)
        values[static_cast<std::size_t>(asked.from->row)][static_cast<std::size_t>(asked.from->column)].is_start = true;
}

/// A walker that moves at all makes at least one move, so a mean of 0 moves is never the result of rounding.
void mark_no_moves(answer& values) {
    for (std::vector<value>& row : values) {
        for (value& each : row) {
            if (each.encoding == 0) each.truth = certainty::impossible;
        }
    }
}

/// A heat map must not show 0 or 1 where there is only rounding. Its three digits show no other chance as either.
void mark_certainties(const problem& asked, answer& values, move_count& made) {
    if (asked.type == number_type::exact) return;
    if (counts_moves(asked.ask)) {
        mark_no_moves(values);
        return;
    }
    const auto is_at_an_end = [](const value& each) {
        return each.is_shown() && (each.encoding == 0 || each.number >= 0.999);
    };
    if (!any_value(values, is_at_an_end)) return;
    if (const auto truths = certainties(asked, made))
        for_each_pair(values, *truths, [](value& each, certainty truth) { each.truth = truth; });
}

} // namespace

answer work_out(const problem& asked, move_count& made) {
    answer values = solve(asked, {asked.square, asked.type, asked.round}, made);
    check_claims(asked, values, made);
    if (asked.square) return values;
    const bool is_fixed = facts_of(asked.type).is_fixed();
    const bool is_picture = is_heat_map(asked.output_format);
    if (is_fixed || is_picture) mark_squares(asked, values);
    if (is_fixed) refuse_all_zeros(asked, values, made);
    if (is_picture) mark_certainties(asked, values, made);
    return values;
}

} // namespace cli
