// Puts the tables in a flash section of their own. GCC ignores a section attribute on a template, so each is a copy
// in an ordinary variable. The copy is made by the compiler, and the original is not linked.
#include "tables.hpp"
#include "reader.h"

#include <bit>

namespace kw = knightwalk;

[[gnu::section(".tables")]] constinit const odds_table odds = kw::table<25, 100, kw::q15>;

[[gnu::section(".tables")]] constinit const chessboard chessboard_odds =
    std::bit_cast<chessboard>(kw::table<8, 10, kw::q15>.dense());

// Any other constant can share the section.
[[gnu::used, gnu::section(".tables")]] constinit const std::uint32_t tables_revision = 1;
