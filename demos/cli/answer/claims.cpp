#include "claims.hpp"
#include "decimal.hpp"
#include "engine.hpp"
#include "text_tools.hpp"
#include "threshold.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <limits>

namespace cli {
namespace {

using squares = std::vector<kw::square>;

std::string name_of(const claim& claimed) {
    return claimed.option() + ' ' + claimed.text();
}

squares judged_squares(const claim& claimed, const problem& asked) {
    if (claimed.where.square) return {*claimed.where.square};
    if (claimed.where.is_given()) return asked.squares_named(claimed.where.name);
    if (asked.square) return {*asked.square};
    squares ground;
    for (std::int32_t index = 0; const kw::square_kind kind : asked.kinds()) {
        if (kind == kw::square_kind::ground) ground.emplace_back(index / asked.columns, index % asked.columns);
        ++index;
    }
    return ground;
}

bool is_below(const value& a, const value& b) {
    return a.exact ? *a.exact < *b.exact : a.encoding < b.encoding;
}

/// A square on which the claim is false, if there is one.
std::optional<kw::square> false_square(const claim& claimed, const problem& asked, const answer& values,
                                       move_count& made) {
    squares judged = judged_squares(claimed, asked);
    if (judged.empty()) {
        const std::string cause = claimed.where.is_given() ? "the map has no such letter" : "the board has no ground";
        throw std::invalid_argument{name_of(claimed) + " has no square to judge: " + cause};
    }
    if (asked.square && judged != squares{*asked.square}) return first_false(asked, claimed, judged, made);

    const auto stored_at = [&](kw::square at) -> const value& {
        return asked.square ? values[0][0]
                            : values[static_cast<std::size_t>(at.row)][static_cast<std::size_t>(at.column)];
    };
    const auto is_worse = [&](kw::square a, kw::square b) {
        return claimed.side == bound::at_least ? is_below(stored_at(a), stored_at(b))
                                               : is_below(stored_at(b), stored_at(a));
    };
    const kw::square worst = *std::ranges::min_element(judged, is_worse);
    if (const std::optional<bool> holds = holds_as_stored(asked, claimed, stored_at(worst)))
        return *holds ? std::nullopt : std::optional{worst};
    // The claim holds wherever the stored value is better than that.
    std::erase_if(judged, [&](kw::square at) { return is_worse(worst, at); });
    return first_false(asked, claimed, judged, made);
}

std::string shown_exactly(const value& stored) {
    const std::string decimal = kw::to_decimal(*stored.exact, 20);
    return stored.text.size() > 40 || stored.text == decimal ? decimal : decimal + " (" + stored.text + ')';
}

/// A square's true value, to the digits of a double. It is never rounded onto the side where the claim would hold.
std::string shown_as_double(const claim& claimed, const problem& asked, kw::square at, move_count& made) {
    const value nearest = solve(asked, {at}, made)[0][0];
    if (nearest.is_infinite()) return nearest.text;
    if (nearest.chance < std::numeric_limits<double>::min()) {
        const value ceiling = solve(asked, {at, number_type::uq15, kw::rounding::up}, made)[0][0];
        return ceiling.encoding == 0 ? "0" : "a value above 0 but below 1e-307";
    }
    const kw::rational as_written = rational_of(read_threshold(claimed.option(), nearest.text));
    const kw::rational threshold = rational_of(claimed.threshold);
    const bool is_least = claimed.side == bound::at_least;
    if (is_least ? as_written < threshold : as_written > threshold) return nearest.text;
    return shortest(std::nextafter(nearest.chance, is_least ? 0 : HUGE_VAL), kw::rounding::nearest);
}

std::string shown(const claim& claimed, const problem& asked, const answer& values, kw::square at, move_count& made) {
    if (asked.type == number_type::exact && asked.square == at) return shown_exactly(values[0][0]);
    if (asked.type == number_type::exact && !asked.square)
        return shown_exactly(values[static_cast<std::size_t>(at.row)][static_cast<std::size_t>(at.column)]);
    try {
        return shown_as_double(claimed, asked, at, made);
    } catch (const kw::invalid_input& refusal) {
        return std::string{"a value that cannot be shown, because "} + refusal.what();
    }
}

} // namespace

void check_thresholds(const problem& asked) {
    for (const claim& each : asked.claims) {
        if (asked.ask != question::moves && rational_of(each.threshold) > 1)
            throw std::invalid_argument{name_of(each) +
                                        " says nothing, since no chance is above 1; for 5 in 100, write 5% or 0.05"};
    }
}

void check_claims(const problem& asked, const answer& values, move_count& made) {
    std::vector<std::string> failures;
    for (const claim& claimed : asked.claims) {
        const std::optional<kw::square> at = false_square(claimed, asked, values, made);
        if (!at) continue;
        failures.push_back(name_of(claimed) + " is false: row " + std::to_string(at->row) + ", column " +
                           std::to_string(at->column) + " has " + shown(claimed, asked, values, *at, made));
    }
    if (!failures.empty()) throw false_claim{joined(failures, "; ", std::identity{})};
}

} // namespace cli
