// The chance of ever docking, from each square of the floor plan.
#include "../plan.hpp"

#include <knightwalk/unbounded.hpp>

kw::q15 lookup(int r, int c) {
    return kw::table<docking, kw::unbounded, kw::q15>(r, c);
}

static_assert(kw::table<docking, kw::unbounded, kw::q15>(parking).raw == 15479);
