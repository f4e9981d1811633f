// Prints the clinic's tables. On a device they come from flash, and on the host from the solver at run time.
#include "../../demos/firmware/console.hpp"
#include "../../demos/firmware/startup.hpp"
#include "../bench/floor_map.hpp"
#include "../bench/floors.hpp"

#include <knightwalk/knightwalk.hpp>

namespace {

namespace kw = knightwalk;
using baseline::clinic;

constexpr auto plan = map_of_floor<clinic>;
constexpr kw::square start = plan.find('S');

void print(const auto& values) {
    for (int row = 0; row != clinic::rows; ++row) {
        for (int column = 0; column != clinic::columns; ++column)
            console::print_hex(static_cast<std::uint64_t>(values(row, column).raw), 4);
        console::print("\n");
    }
}

} // namespace

bool run() {
#ifdef ON_HOST
    print(kw::solve<kw::q15>(kw::reach(plan), 100));
    print(kw::solve_distribution<kw::q15>(plan, 100, start));
#else
    print(kw::table<kw::reach(plan), 100, kw::q15>);
    print(kw::distribution<plan, 100, start, kw::q15>);
#endif
    return true;
}
