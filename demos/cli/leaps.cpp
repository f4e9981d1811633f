#include "leaps.hpp"
#include "words.hpp"

#include <algorithm>
#include <iomanip>
#include <numeric>
#include <regex>
#include <sstream>

namespace cli {
namespace {

/// It is in lowest terms, and below 2^31 in size.
struct weight {
    std::int64_t above = 1;
    std::int64_t below = 1;
};

weight reduced(std::int64_t above, std::int64_t below) {
    const std::int64_t common = std::gcd(above, below);
    return {above / common, below / common};
}

weight read_weight(const std::string& option, const std::string& text) {
    static const std::regex decimal{R"(\+?(\d{0,9})\.(?=\d)(\d{0,9}?)0*)"};
    static const std::regex fraction{R"((\+?\d+)/(0*[1-9]\d*))"};
    const std::string what = "the weight in " + option;
    std::smatch parts;
    if (std::regex_match(text, parts, decimal))
        return reduced(std::stoll(parts.str(1) + (parts.str(2) + "000000000").substr(0, 9)), 1'000'000'000);
    if (std::regex_match(text, parts, fraction))
        return reduced(read_integer(what, parts.str(1)), read_integer(what, parts.str(2)));
    if (text.find_first_of("./") != std::string::npos)
        refuse(what + " must be a positive decimal of at most 9 places, or a fraction such as 1/3, not '" + text + "'");
    return {read_integer(what, text), 1};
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

std::vector<kw::leap> read_leaps(const std::string& option, const std::vector<std::string>& texts,
                                 std::vector<std::string>& warnings) {
    static const std::regex colon{":"};
    std::vector<kw::leap> leaps;
    std::vector<weight> weights;
    bool are_shares = false;
    for (const std::string& text : texts) {
        check_length(option, text);
        const std::vector<std::string> parts = split(option, std::regex_replace(text, colon, " "));
        if (parts.size() != 2 && parts.size() != 3)
            refuse(option + " takes ROWS,COLUMNS or ROWS,COLUMNS,WEIGHT, not '" + text + "'");
        leaps.emplace_back(read_integer("the rows in " + option, parts[0]),
                           read_integer("the columns in " + option, parts[1]));
        const std::string typed = parts.size() == 3 ? parts[2] : "1";
        weights.push_back(read_weight(option, typed));
        if (typed.find_first_of("./") != std::string::npos) are_shares = true;
    }

    const std::int64_t common = common_denominator(option, weights);
    double sum = 0; // A double holds every sum near `common` exactly, and cannot overflow.
    for (std::size_t index = 0; index != leaps.size(); ++index) {
        const std::int64_t whole = weights[index].above * (common / weights[index].below);
        leaps[index] = leaps[index].weighted(whole);
        sum += static_cast<double>(whole);
    }
    if (are_shares && sum != static_cast<double>(common)) {
        std::ostringstream warning;
        warning << "the weights in " << option << " sum to " << std::setprecision(15)
                << sum / static_cast<double>(common) << ", not 1, so each is taken as its share of that sum";
        warnings.push_back(warning.str());
    }
    return leaps;
}

std::vector<kw::leap> leaps_of_leaper(std::int64_t first, std::int64_t second) {
    std::vector<kw::leap> leaps;
    for (const std::int64_t down : {-first, first}) {
        for (const std::int64_t right : {-second, second}) {
            for (const kw::leap& step : {kw::leap{down, right}, kw::leap{right, down}}) {
                if (std::ranges::count(leaps, step) == 0) leaps.push_back(step);
            }
        }
    }
    return leaps;
}

} // namespace cli
