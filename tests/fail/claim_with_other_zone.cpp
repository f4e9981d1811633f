// Must say: not the same size as the table
#include <knightwalk/knightwalk.hpp>

namespace kw = knightwalk;

constexpr auto room = kw::grid_map("AA", kw::ground("A", kw::king));
static_assert(kw::at_most<kw::table<2, 1>, 1, kw::squares_with<room, 'A'>>);
