// Must say: limits::exact_bits
// Seconds: 90
#include <knightwalk/knightwalk.hpp>

namespace kw = knightwalk;

// The chance of staying on the first square is 1/3 exactly, which only exact counts of 9,000 bits could show.
constexpr std::array three_ways{kw::leap{0, -1}, kw::leap{0, 1}, kw::leap{1, 0}};
constexpr std::array slow{kw::leap{0, 0}.weighted(300'000'000), kw::leap{1, 0}};
constexpr auto fork = kw::grid_map("aGb", kw::ground("a", three_ways), kw::ground("b", slow), kw::goal("G"));
static_assert(kw::at_least<kw::table<fork, 300, kw::q15>, kw::fraction{1, 3}, kw::square{0, 0}>);
