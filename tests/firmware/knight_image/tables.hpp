// The tables in flash, as C++ sees them.
#pragma once

#include <knightwalk/table.hpp>

using odds_table = knightwalk::table_type<25, 100, knightwalk::q15>;

extern const odds_table odds;
