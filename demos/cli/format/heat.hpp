// The colours of a heat map.
#pragma once

#include "answer/value.hpp"
#include "format/decades.hpp"
#include "problem/problem.hpp"

#include <algorithm>
#include <cmath>

namespace cli {

using colour = std::array<long, 3>;

/// Five points on viridis, by Stéfan van der Walt and Nathaniel Smith. It grows lighter all the way, so it reads the
/// same with any kind of colour blindness, and in grey.
inline constexpr std::array<colour, 5> palette{
    {{68, 1, 84}, {59, 82, 139}, {33, 145, 140}, {94, 201, 98}, {253, 231, 37}}};

/// The kinds of square but ground that a picture has, in the order of its legend.
inline std::vector<kw::square_kind> kinds_in(const answer& values) {
    std::vector<kw::square_kind> kinds;
    for (const kw::square_kind kind : {kw::square_kind::goal, kw::square_kind::hazard, kw::square_kind::wall}) {
        const auto has_kind = [kind](const std::vector<value>& row) {
            return std::ranges::count(row, kind, &value::kind) != 0;
        };
        if (std::ranges::any_of(values, has_kind)) kinds.push_back(kind);
    }
    return kinds;
}

/// A picture with no numbers has to show these apart from the highest value on its scale.
inline bool has_infinity(const answer& values) {
    return std::ranges::any_of(
        values, [](const std::vector<value>& row) { return std::ranges::any_of(row, &value::is_infinite); });
}

/// The hazards of a walk are its blocked squares.
inline std::string name_in_legend(const problem& asked, kw::square_kind kind) {
    return asked.needs_map() ? word_for(kind) : "blocked";
}

/// The palette's colour at a level from 0 to 1.
inline colour colour_at(double level) {
    const double place = level * (palette.size() - 1);
    const std::size_t below = std::min(static_cast<std::size_t>(place), palette.size() - 2);
    colour mixed{};
    std::ranges::transform(palette[below], palette[below + 1], mixed.begin(), [&](long from, long to) {
        return from + std::lround(static_cast<double>(to - from) * (place - static_cast<double>(below)));
    });
    return mixed;
}

/// How a square, or a key in the legend, is drawn.
struct paint {
    colour background;
    bool has_dark_text;
};

/// Pale blue, which is not in the palette.
inline constexpr paint paint_of_zero{{214, 234, 248}, true};

inline paint paint_at(double level) {
    return {colour_at(level), level > 0.45};
}

/// A labelled point in the legend of a logarithmic scale.
struct tick {
    double level;
    std::string label;
};

/// Spreads the palette over the values that a picture shows.
class heat {
public:
    heat(const answer& values, heat_scale scale) : lowest_{values.front().data()}, highest_{lowest_} {
        double least_positive = 0;
        for (const std::vector<value>& row : values) {
            for (const value& each : row) {
                if (!is_on_scale(each)) continue;
                if (!is_on_scale(*lowest_) || each.number < lowest_->number) lowest_ = &each;
                if (!is_on_scale(*highest_) || each.number > highest_->number) highest_ = &each;
                if (each.number > 0 && (least_positive == 0 || each.number < least_positive))
                    least_positive = each.number;
                if (each.is_exactly_zero()) has_exact_zero_ = true;
                if (each.number == 0 && !each.is_exactly_zero()) has_rounded_zero_ = true;
            }
        }
        switch (scale) {
        case heat_scale::linear: break;
        case heat_scale::log:
            decades_ = least_positive > 0 ? decades{least_positive, highest_->number} : decades{1, 1};
            break;
        }
    }

    [[nodiscard]] const value& lowest() const { return *lowest_; }
    [[nodiscard]] const value& highest() const { return *highest_; }
    [[nodiscard]] bool is_logarithmic() const { return decades_.has_value(); }

    /// A logarithmic scale has no place for 0, so such a square gets a mark of its own.
    [[nodiscard]] bool marks_as_zero(const value& each) const { return is_logarithmic() && each.is_exactly_zero(); }
    [[nodiscard]] bool marks_any_as_zero() const { return is_logarithmic() && has_exact_zero_; }

    /// From 0 to 1. On a logarithmic scale, a value that was rounded to 0 is at the bottom.
    [[nodiscard]] double level(const value& each) const {
        if (!std::isfinite(each.number)) return 1;
        if (decades_) return each.number > 0 ? decades_->level_of(std::log10(each.number)) : 0;
        const double span = highest_->number - lowest_->number;
        return span > 0 ? (each.number - lowest_->number) / span : std::min(each.number, 1.0);
    }

    [[nodiscard]] paint paint_for(const value& each) const {
        return marks_as_zero(each) ? paint_of_zero : paint_at(level(each));
    }

    /// The powers of ten in the legend. A linear scale has none.
    [[nodiscard]] std::vector<tick> ticks() const {
        std::vector<tick> all;
        if (!decades_) return all;
        for (const int exponent : decades_->ticks())
            all.push_back({decades_->level_of(exponent), power_of_ten(exponent)});
        if (has_rounded_zero_) all.front().label = "<=" + all.front().label;
        return all;
    }

private:
    /// An infinite number of moves would leave no room on the scale for the others.
    [[nodiscard]] static bool is_on_scale(const value& each) { return each.is_shown() && std::isfinite(each.number); }

    const value* lowest_;
    const value* highest_;
    bool has_exact_zero_ = false;
    bool has_rounded_zero_ = false;
    std::optional<decades> decades_;
};

} // namespace cli
