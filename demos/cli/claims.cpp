#include "claims.hpp"
#include "board.hpp"
#include "joined.hpp"
#include "solve.hpp"

#include <functional>
#include <iomanip>
#include <sstream>

namespace cli {
namespace {

struct judged_square {
    kw::square at;
    value stored;
};

bool is_below(const value& a, const value& b) {
    return a.exact ? *a.exact < *b.exact : a.chance < b.chance;
}

/// A double is at least a number just when it is at least that number rounded up, so this loses nothing.
bool holds(const claim& claimed, const value& stored) {
    const kw::rational& threshold = claimed.threshold;
    if (stored.exact) return claimed.side == bound::at_least ? *stored.exact >= threshold : *stored.exact <= threshold;
    if (claimed.side == bound::at_least) return stored.chance >= kw::round_to<double, kw::rounding::up>(threshold);
    return stored.chance <= kw::round_to<double, kw::rounding::down>(threshold);
}

const value& value_at(const answer& values, kw::square at) {
    return values[static_cast<std::size_t>(at.row)][static_cast<std::size_t>(at.column)];
}

/// The first of the ground squares that have the worst value for such a claim, if there is any ground.
std::optional<kw::square> worst_square(bound side, const request& asked, const answer& values) {
    std::optional<kw::square> worst;
    const auto is_worse = [&](kw::square at) {
        if (side == bound::at_least) return is_below(value_at(values, at), value_at(values, *worst));
        return is_below(value_at(values, *worst), value_at(values, at));
    };
    for (std::int32_t index = 0; const kw::square_kind kind : kinds_of(asked)) {
        const kw::square at{index / asked.columns, index % asked.columns};
        if (kind == kw::square_kind::ground && (!worst || is_worse(at))) worst = at;
        ++index;
    }
    return worst;
}

std::optional<judged_square> square_to_judge(const claim& claimed, const request& asked, const answer& values,
                                             move_count& made) {
    if (!asked.square) {
        const std::optional<kw::square> at =
            claimed.square ? claimed.square : worst_square(claimed.side, asked, values);
        if (!at) return std::nullopt;
        return judged_square{*at, value_at(values, *at)};
    }
    if (!claimed.square || claimed.square == asked.square) return judged_square{*asked.square, values[0][0]};
    request other = asked;
    other.square = claimed.square;
    return judged_square{*other.square, solve(other, made)[0][0]};
}

/// This has more digits than the shortest text, in which a double just below 0.3 would be shown as 0.3.
std::string shown(const request& asked, const value& stored) {
    if (stored.exact) {
        const std::string decimal = kw::to_decimal(*stored.exact, 20);
        return stored.text.size() > 40 || stored.text == decimal ? decimal : decimal + " (" + stored.text + ')';
    }
    std::ostringstream out;
    out << std::setprecision(20) << stored.chance;
    if (facts_of(asked.type).is_fixed()) out << " (stored as " << stored.text << ')';
    return out.str();
}

} // namespace

void check_claims(const request& asked, const answer& values, move_count& made) {
    std::vector<std::string> failures;
    for (const claim& claimed : asked.claims) {
        const std::optional<judged_square> judged = square_to_judge(claimed, asked, values, made);
        if (!judged || holds(claimed, judged->stored)) continue;
        failures.push_back(claimed.typed + " is false: row " + std::to_string(judged->at.row) + ", column " +
                           std::to_string(judged->at.column) + " has " + shown(asked, judged->stored));
    }
    if (!failures.empty()) throw false_claim{joined(failures, "; ", std::identity{})};
}

} // namespace cli
