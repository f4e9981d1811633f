// The classic question: a knight in the corner of a 3 x 3 board makes 2 random moves. Is it still on the board?
#include <knightwalk/knightwalk.hpp>

#include <cstdio>

namespace kw = knightwalk;

int main() {
    constexpr double from_a_table = kw::table<3, 2>(0, 0); // worked out by the compiler
    const double at_run_time = kw::probability(3, 2, 0, 0);
    std::printf("table %g, run time %g, exactly %s\n", from_a_table, at_run_time,
                kw::to_string(kw::exact<3, 2>(0, 0)).c_str());
}
