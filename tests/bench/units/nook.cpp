// The plan with a nook, as a constant. Compile with the plan's bytes in floor_plan.inc.
#include "../nook.hpp"

kw::q15 lookup(int r, int c) {
    return kw::table<nook, MOVES, kw::q15, kw::rounding::ROUNDING>(r, c);
}
