// Must say: covers no square
// Each: 'A'
// Each: '.', 'A'
// Each: '#'
#include <knightwalk/knightwalk.hpp>

namespace kw = knightwalk;

constexpr auto room = kw::grid_map("..#", kw::ground(".A", kw::king), kw::wall("#"));
static_assert(kw::at_most<kw::table<room, 1>, 1, kw::squares_with<room, MISUSE>>);
