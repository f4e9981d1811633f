// The range of a logarithmic scale, and the ticks of its legend.
#pragma once

#include <algorithm>
#include <cmath>
#include <string>
#include <vector>

namespace cli {

/// A whole number of powers of ten, divided into equal steps.
class decades {
public:
    /// The shortest such range that covers two positive finite numbers.
    decades(double lowest, double highest) : last_{static_cast<int>(std::ceil(std::log10(highest)))} {
        const int needed = std::max(1, last_ - static_cast<int>(std::floor(std::log10(lowest))));
        step_ = divide_up(needed, most_steps);
        first_ = last_ - step_ * divide_up(needed, step_);
    }

    /// The exponents of the ticks, in rising order. Both ends of the range are ticks.
    [[nodiscard]] std::vector<int> ticks() const {
        std::vector<int> exponents;
        for (int exponent = first_; exponent <= last_; exponent += step_) exponents.push_back(exponent);
        return exponents;
    }

    /// The position of 10 to this power in the range, from 0 to 1.
    [[nodiscard]] double level_of(double exponent) const {
        return std::clamp((exponent - first_) / (last_ - first_), 0.0, 1.0);
    }

private:
    static constexpr int most_steps = 5; // An SVG legend has room for six labels.

    static int divide_up(int dividend, int divisor) { return (dividend + divisor - 1) / divisor; }

    int last_;
    int first_ = 0;
    int step_ = 1;
};

inline std::string power_of_ten(int exponent) {
    return exponent == 0 ? "1" : "1e" + std::to_string(exponent);
}

} // namespace cli
