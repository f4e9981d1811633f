// The same job as floor_textbook.cpp. Compile with -DFLOOR=clinic, -DMOVES=100 and -DVALUE=knightwalk::q15, or others.
// Add -DROUNDING=down for another rounding, or -DSPREAD for a distribution.
#include "../floor_map.hpp"
#include "../made_floors.hpp"

#include <knightwalk/distribution.hpp>
#include <knightwalk/unbounded.hpp>

#ifndef ROUNDING
#define ROUNDING nearest
#endif

namespace kw = knightwalk;
using floor_type = baseline::FLOOR;

VALUE lookup(int r, int c) {
#ifdef SPREAD
    constexpr kw::square start{floor_type::start_row, floor_type::start_column};
    return kw::distribution<map_of_floor<floor_type>, MOVES, start, VALUE, kw::rounding::ROUNDING>(r, c);
#else
    return kw::table<kw::reach(map_of_floor<floor_type>), MOVES, VALUE, kw::rounding::ROUNDING>(r, c);
#endif
}
