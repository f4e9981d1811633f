#include "arguments/leaps.hpp"
#include "arguments/threshold.hpp"
#include "arguments/words.hpp"

#include <knightwalk/limits.hpp>

#include <algorithm>
#include <iomanip>
#include <numeric>
#include <regex>
#include <sstream>

namespace cli {
namespace {

/// A weight, in lowest terms.
struct weight {
    std::int64_t above = 1;
    std::int64_t below = 1;
    bool is_chance = false; ///< Written as a decimal or a fraction, and not 0.
};

weight read_weight(const std::string& option, const std::string& text) {
    const std::string what = "the weight in " + option;
    std::optional<exact_number> number = read_exact(what, text);
    if (!number)
        refuse(what + " must be a number that is not negative, such as 3, 0.1 or a fraction such as 1/3, not " +
               in_quotes(text));
    auto& [top, bottom] = *number;
    top.erase(0, top.find_first_not_of('0'));
    if (top.empty()) return {0, 1};
    while (top.ends_with('0') && bottom.ends_with('0')) {
        top.pop_back();
        bottom.pop_back();
    }
    if (bottom.size() > 10 && !contains(text, '/'))
        refuse(what + " has more than 9 places; for a third, write a fraction such as 1/3, not " + in_quotes(text));
    const std::int64_t above = read_integer(what, top);
    const std::int64_t below = read_integer(what, bottom);
    const std::int64_t common = std::gcd(above, below);
    return {above / common, below / common, text.find_first_of("./eE") != std::string::npos};
}

std::int64_t common_denominator(const std::string& option, const std::vector<weight>& weights) {
    std::int64_t common = 1;
    for (const weight& each : weights) {
        common = std::lcm(common, each.below);
        if (common > kw::limits::weight_sum)
            refuse("the common denominator of the weights in " + option + " is past the limit of 2^30");
    }
    return common;
}

} // namespace

std::vector<kw::leap> read_leaps(const std::string& option, const std::vector<std::string>& texts) {
    static const std::regex colon{":"};
    std::vector<kw::leap> leaps;
    std::vector<weight> weights;
    for (const std::string& text : texts) {
        check_length(option, text);
        const std::vector<std::string> parts = split(option, std::regex_replace(text, colon, " "));
        if (parts.size() != 2 && parts.size() != 3)
            refuse(option + " takes ROWS,COLUMNS or ROWS,COLUMNS,WEIGHT, not '" + text + "'");
        leaps.emplace_back(read_integer("the rows in " + option, parts[0]),
                           read_integer("the columns in " + option, parts[1]));
        weights.push_back(parts.size() == 3 ? read_weight(option, parts[2]) : weight{});
    }

    const std::int64_t common = common_denominator(option, weights);
    double sum = 0; // A double holds every sum near `common` exactly, and cannot overflow.
    for (std::size_t index = 0; index != leaps.size(); ++index) {
        const std::int64_t whole = weights[index].above * (common / weights[index].below);
        leaps[index] = leaps[index].weighted(whole);
        sum += static_cast<double>(whole);
    }
    if (std::ranges::any_of(weights, &weight::is_chance) && sum != static_cast<double>(common)) {
        std::ostringstream cause;
        cause << "the weights in " << option << " sum to " << std::setprecision(15) << sum / static_cast<double>(common)
              << ", not 1; write exact fractions such as 1/3, or whole numbers for shares";
        refuse(cause.str());
    }
    std::erase_if(leaps, [](const kw::leap& one_leap) { return one_leap.weight == 0; });
    if (leaps.empty() && !texts.empty()) refuse("every weight in " + option + " is 0");
    return leaps;
}

std::vector<kw::leap> leaps_of_leaper(std::int64_t first, std::int64_t second) {
    std::vector<kw::leap> leaps;
    for (const std::int64_t down : {-first, first}) {
        for (const std::int64_t right : {-second, second}) {
            for (const kw::leap& one_leap : {kw::leap{down, right}, kw::leap{right, down}}) {
                if (std::ranges::count(leaps, one_leap) == 0) leaps.push_back(one_leap);
            }
        }
    }
    return leaps;
}

} // namespace cli
