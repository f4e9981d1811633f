// How often usual_workspace_size is too small, over seeded changes to a floor plan whose file is the argument, and over
// random maps.
#include "../support/dice.hpp"
#include "device/docking.hpp"

#include <array>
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

/// It has 8 to 20 squares a side. A fifth of them are walls, 3% are hazards, and 2% and one more are goals.
std::string random_picture(std::uint64_t seed) {
    dice die{seed};
    const int columns = die.roll(8, 20);
    const std::string letters = std::string(20, '#') + "xxxGG" + std::string(75, '.');
    std::string picture;
    for (int at = 0, squares = columns * die.roll(8, 20); at != squares; ++at) {
        picture += letters[static_cast<std::size_t>(die.roll(0, 99))];
        if (at % columns == columns - 1) picture += '\n';
    }
    picture[static_cast<std::size_t>(die.roll(0, columns - 1))] = 'G';
    return picture;
}

/// The maps take turns at equal steps, the drift and a king's leaps, and at a falling and a bouncing edge.
template <class T, kw::rounding Rounding, class Question>
void report_random(const char* name, Question ask) {
    constexpr int maps = 3000;
    const std::array<std::span<const kw::leap>, 3> pieces{kw::leaper<0, 1>, drift, kw::king};
    std::array<int, 4> failures{}; // These are in the usual size, a quarter more, twice it and three times it.
    std::vector<T> out(400);
    for (std::size_t seed = 0; seed != maps; ++seed) {
        const auto map =
            ask(kw::grid_map(random_picture(seed), seed % 2 == 0 ? kw::edge::fall : kw::edge::bounce,
                             kw::ground(".", pieces[seed % 3]), kw::wall("#"), kw::hazard("x"), kw::goal("G")));
        for (std::size_t index = 0; const std::size_t quarters : {4U, 5U, 8U, 12U}) {
            std::vector<std::uint64_t> room(kw::usual_workspace_size<T, Rounding>(map, moves) * quarters / 4);
            if (kw::try_solve<T, Rounding>(map, moves, out, room)) break;
            ++failures[index];
            ++index;
        }
    }
    std::printf("  random maps, %s: too small in 1, 1.25, 2 and 3 times the usual size for", name);
    for (const int count : failures) std::printf(" %.1f%%", 100.0 * count / maps);
    std::printf("\n");
}

} // namespace

int main(int /*count*/, char** arguments) {
    std::ifstream file{arguments[1]};
    const std::string plan{std::istreambuf_iterator<char>{file}, {}};
    report<kw::uq8, kw::rounding::nearest>("uq8, to nearest", plan);
    report<kw::uq8, kw::rounding::down>("uq8, down", plan);
    report<kw::q15, kw::rounding::nearest>("Q15, to nearest", plan);
    report<kw::q15, kw::rounding::down>("Q15, down", plan);

    using counter = kw::fixed_point<std::uint16_t, 8>;
    const auto chance = [](const auto& map) { return kw::reach(map); };
    const auto mean = [](const auto& map) { return kw::expected_moves(map); };
    report_random<kw::uq15, kw::rounding::nearest>("a chance to nearest", chance);
    report_random<kw::uq15, kw::rounding::down>("a chance down", chance);
    report_random<kw::uq15, kw::rounding::up>("a chance up", chance);
    report_random<counter, kw::rounding::nearest>("moves to nearest", mean);
    report_random<counter, kw::rounding::down>("moves down", mean);
    report_random<counter, kw::rounding::up>("moves up", mean);
}
