// Must say: make the zone a goal and ask reach
#include <knightwalk/knightwalk.hpp>

namespace kw = knightwalk;
using namespace kw::literals;

constexpr auto row = kw::grid_map("SBBBB", kw::edge::bounce, kw::ground("SB", kw::leaper<0, 1>));
static_assert(kw::at_most<kw::distribution<row, 100, row.find('S')>, 0.25_prob, kw::squares_with<row, 'B'>>);
