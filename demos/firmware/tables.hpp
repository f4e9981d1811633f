// The tables in flash, as C++ sees them.
#pragma once

#include <knightwalk/table.hpp>

using odds_table = std::remove_cvref_t<decltype(knightwalk::table<25, 100, knightwalk::q15>)>;

extern const odds_table odds;
