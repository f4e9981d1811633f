// Floors with several kinds of ground at run time, against the textbook DP. An argument selects the floors whose names
// have it.
#include "made_floors.hpp"
#include "timing.hpp"

#include <knightwalk/grid_map.hpp>
#include <knightwalk/solve.hpp>

#include <cstdio>
#include <functional>
#include <memory>
#include <span>
#include <string>
#include <vector>

namespace {

namespace kw = knightwalk;
using namespace baseline;

std::string wanted;

struct job {
    const char* name;
    std::function<double()> time;
    double total = 0;
};

template <class Floor>
std::string text_of() {
    if constexpr (requires { Floor::text; }) {
        return Floor::text;
    } else {
        std::string text(std::size_t{Floor::rows} * (Floor::columns + 1), ' ');
        Floor::draw(text.data());
        return text;
    }
}

auto map_of(const std::string& text, const std::vector<rule>& listed) {
    std::vector<kw::rule> rules{kw::wall("#"), kw::hazard("x"), kw::goal("G")};
    for (const rule& one : listed) {
        std::vector<kw::leap> leaps;
        for (int at = 0; at != one.count; ++at)
            leaps.push_back(kw::leap{one.leaps[at].rows, one.leaps[at].columns}.weighted(one.leaps[at].weight));
        rules.emplace_back(kw::ground(one.letters, leaps));
    }
    return kw::grid_map(std::string_view{text}, rules);
}

/// The jobs take turns, because a shared machine changes speed. The first is the textbook.
void run(const std::string& name, int squares, int moves, std::vector<job> jobs) {
    int rounds = 0;
    for (; rounds < 2 || (rounds < 20 && jobs[0].total < 300); ++rounds) {
        for (job& each : jobs) each.total += each.time();
    }
    std::printf("  %s, K = %d: textbook %.2f ms\n   ", name.c_str(), moves, jobs[0].total / rounds);
    for (const job& each : std::span{jobs}.subspan(1)) {
        const double each_square = 1e6 * each.total / rounds / squares / moves;
        std::printf(" %s %.2fx (%.1f ns);", each.name, jobs[0].total / each.total, each_square);
    }
    std::printf("\n");
}

/// The library's time includes making the map.
template <class Floor>
void compare(const std::string& name, int moves = 1000) {
    if (name.find(wanted) == std::string::npos) return;
    const std::string text = text_of<Floor>();
    std::vector<rule> listed(std::begin(Floor::rules), std::end(Floor::rules));
    benchmark::DoNotOptimize(listed);
    const auto state = std::make_unique<two_layers<Floor>>();
    const kw::square start{Floor::start_row, Floor::start_column};

    const auto timed = [](auto solve) { return [solve] { return milliseconds(solve); }; };
    const auto textbook = timed([&] {
        docking(text.data(), rules_by_letter{listed}.of, moves, state->even, state->odd);
        return state->even[start.row][start.column];
    });
    const auto reach = [&]<class T>(T /*type*/) {
        return timed([&] { return kw::solve<T>(kw::reach(map_of(text, listed)), moves); });
    };
    const auto spread = [&]<class T>(T /*type*/) {
        return timed([&] { return kw::solve_distribution<T>(map_of(text, listed), moves, start); });
    };
    run(name, Floor::rows * Floor::columns, moves,
        {{"textbook", textbook},
         {"reach: q15", reach(kw::q15{})},
         {"float", reach(float{})},
         {"double", reach(double{})},
         {"distribution: q15", spread(kw::q15{})},
         {"float", spread(float{})},
         {"double", spread(double{})}});
}

template <int Scale>
void compare_made(const std::string& size) {
    compare<dealt<Scale>>("5 rules dealt at random" + size);
    compare<twenty_rules<Scale>>("20 rules" + size);
    compare<long_leaps<Scale>>("24 leaps" + size);
    compare<mostly_wall<Scale>>("mostly wall" + size);
}

} // namespace

int main(int count, char** arguments) {
    if (count > 1) wanted = arguments[1];
    compare<clinic>("the clinic");
    compare_made<1>(", small");
    compare_made<10>(", large");
    compare<rooms<150, 200>>("rooms, 150 x 200");
    compare<rooms<100, 100>>("rooms, 100 x 100");
    compare<rooms<1000, 1000>>("rooms, 1000 x 1000", 300);
    compare<rooms<12, 2000>>("rooms, narrow", 10'000);
}
