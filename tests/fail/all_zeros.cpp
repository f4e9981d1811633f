// Must say: every value on ground rounds to 0
// Each: kw::table<8, 41, kw::q15>
// Each: kw::table<8, 2000000000, kw::q31>
// Each: kw::table<kw::reach(ledge), 9, kw::q7>
// Each: kw::table<kw::reach(ledge), kw::unbounded, kw::q7>
#include <knightwalk/knightwalk.hpp>

namespace kw = knightwalk;

// The goal holds 1, and the ground has 1 chance in 1,000.
constexpr auto ledge =
    kw::grid_map("G.", kw::ground(".", std::array{kw::leap{0, 1}.weighted(999), kw::leap{0, -1}}), kw::goal("G"));
constexpr auto value = MISUSE;
