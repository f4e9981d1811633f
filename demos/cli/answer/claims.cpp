#include "answer/claims.hpp"
#include "answer/engine.hpp"
#include "text_tools.hpp"

#include <algorithm>
#include <functional>

namespace cli {
namespace {

using squares = std::vector<kw::square>;

std::string name_of(const claim& claimed) {
    return claimed.option() + ' ' + claimed.text();
}

[[noreturn]] void refuse_as_empty(const claim& claimed, const std::string& cause) {
    refuse(name_of(claimed) + " covers no square: " + cause);
}

/// A zone leaves out its walls, where no walker can be.
squares zone_of(const claim& claimed, const problem& asked) {
    const std::vector<kw::square_kind> kinds = asked.kinds();
    squares zone;
    for (const std::string& name : asked.names_in(claimed.where.name)) {
        const squares named = asked.squares_named(name);
        if (named.empty()) refuse_as_empty(claimed, "the map has no " + in_quotes(name));
        for (const kw::square& at : named) {
            if (kinds.data()[at.row * asked.columns + at.column] != kw::square_kind::wall) zone.push_back(at);
        }
    }
    if (zone.empty()) refuse_as_empty(claimed, "all of that zone is wall");
    // A distribution's values add up, so a claim about several of them would be read as one about their sum.
    if (asked.from && zone.size() > 1) {
        refuse(name_of(claimed) + " would test each of " + std::to_string(zone.size()) +
               " squares, and not the chance of being among them; with --from, claim one square at a time as "
               "ROW,COLUMN=P, or make the zone a --goal and give --ask reach");
    }
    return zone;
}

squares judged_squares(const claim& claimed, const problem& asked) {
    if (claimed.where.square) return {*claimed.where.square};
    if (claimed.where.is_given()) return zone_of(claimed, asked);
    if (asked.square) return {*asked.square};
    squares ground;
    for (std::int32_t index = 0; const kw::square_kind kind : asked.kinds()) {
        if (kind == kw::square_kind::ground) ground.emplace_back(index / asked.columns, index % asked.columns);
        ++index;
    }
    if (ground.empty()) refuse_as_empty(claimed, "the board has no ground");
    return ground;
}

/// The values that a claim is held against first.
struct stored_values {
    wanted_values form;
    const answer& values;

    [[nodiscard]] const value& at(kw::square place) const {
        if (form.square) return values[0][0];
        return values[static_cast<std::size_t>(place.row)][static_cast<std::size_t>(place.column)];
    }
};

bool is_below(const value& a, const value& b) {
    return a.exact ? *a.exact < *b.exact : a.encoding < b.encoding;
}

/// A square on which the claim is false, if there is one.
std::optional<kw::square> false_square(const claim& claimed, const problem& asked, squares judged,
                                       const stored_values& stored, move_count& made) {
    const auto is_worse = [&](kw::square a, kw::square b) {
        return is_floor(claimed.claimed) ? is_below(stored.at(a), stored.at(b)) : is_below(stored.at(b), stored.at(a));
    };
    const kw::square worst = *std::ranges::min_element(judged, is_worse);
    if (const std::optional<bool> holds = holds_as_stored(asked, claimed, stored.form, stored.at(worst)))
        return *holds ? std::nullopt : std::optional{worst};
    // The claim holds wherever the stored value is better than that.
    std::erase_if(judged, [&](kw::square at) { return is_worse(worst, at); });
    return first_false(asked, claimed, judged, made);
}

/// Words for how the claim is false, if it is.
std::optional<std::string> failure_among(const claim& claimed, const problem& asked, const squares& judged,
                                         const stored_values& stored, move_count& made) {
    const std::optional<kw::square> at = false_square(claimed, asked, judged, stored, made);
    if (!at) return std::nullopt;
    return name_of(claimed) + " is false: row " + std::to_string(at->row) + ", column " + std::to_string(at->column) +
           " has " + known_of(asked, claimed, stored.form, stored.at(*at));
}

std::optional<std::string> failure_of(const claim& claimed, const problem& asked, const answer& values,
                                      move_count& made) {
    const squares judged = judged_squares(claimed, asked);
    if (!asked.square || judged == squares{*asked.square})
        return failure_among(claimed, asked, judged, {{asked.square, asked.type, asked.round}, values}, made);

    // The answer is for another square. These are solved in a form that no value is too large for.
    wanted_values form{.type = counts_moves(asked.ask) ? number_type::binary32 : asked.type};
    if (judged.size() == 1) form.square = judged.front();
    return failure_among(claimed, asked, judged, {form, solve(asked, form, made)}, made);
}

} // namespace

void check_claims_make_sense(const problem& asked) {
    for (const claim& each : asked.claims) {
        if (!counts_moves(asked.ask) && rational_of(each.threshold) > 1)
            refuse(name_of(each) + " is trivial, since no chance is above 1; for 5 in 100, write 5% or 0.05");
        static_cast<void>(judged_squares(each, asked));
    }
}

void check_claims(const problem& asked, const answer& values, move_count& made) {
    std::vector<std::string> failures;
    for (const claim& claimed : asked.claims) {
        if (const std::optional<std::string> failure = failure_of(claimed, asked, values, made))
            failures.push_back(*failure);
    }
    if (!failures.empty()) throw false_claim{joined(failures, "; ", std::identity{})};
}

} // namespace cli
