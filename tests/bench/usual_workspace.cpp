// How often usual_workspace_size is too small, over seeded changes to a floor plan whose file is the argument.
#include "../support/dice.hpp"
#include "device/docking.hpp"

#include <algorithm>
#include <cstdio>
#include <fstream>
#include <iterator>
#include <string>
#include <vector>

namespace {

constexpr int changes = 10'000;

/// From 1 to 20 squares each become a wall, a hazard or ground. The dock stays.
std::string changed(std::string picture, std::uint64_t seed) {
    dice die{seed};
    for (int count = die.roll(1, 20); count != 0;) {
        char& letter = picture[static_cast<std::size_t>(die.roll(0, static_cast<int>(picture.size()) - 1))];
        if (letter == '\n' || letter == 'G') continue;
        letter = "##x."[die.roll(0, 3)];
        --count;
    }
    return picture;
}

template <class T, kw::rounding Rounding>
void report(const char* name, const std::string& plan) {
    const auto unchanged = docking_on(plan);
    std::vector<std::uint64_t> usual(kw::usual_workspace_size<T, Rounding>(unchanged, moves));
    std::vector<T> out(plan.size());
    int failures = 0;
    for (std::uint64_t seed = 0; seed != changes; ++seed) {
        const std::string picture = changed(plan, seed);
        const kw::result<void> solved = kw::try_solve<T, Rounding>(docking_on(picture), moves, out, usual);
        if (solved.error() == kw::error::workspace_too_small) {
            ++failures;
        } else {
            solved.value();
        }
    }
    std::printf("  %s: %zu bytes are too few for %d of %d changes\n", name, 8 * usual.size(), failures, changes);
}

} // namespace

int main(int /*count*/, char** arguments) {
    std::ifstream file{arguments[1]};
    std::string plan{std::istreambuf_iterator<char>{file}, {}};
    std::ranges::replace(plan, 'A', '.'); // The aisle is ground like any other.
    report<kw::uq8, kw::rounding::nearest>("uq8, to nearest", plan);
    report<kw::uq8, kw::rounding::down>("uq8, down", plan);
    report<kw::q15, kw::rounding::nearest>("Q15, to nearest", plan);
    report<kw::q15, kw::rounding::down>("Q15, down", plan);
}
