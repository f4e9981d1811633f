// Must say: unequal length
// Must show: row<1>.*column<2>
#include <knightwalk/knightwalk.hpp>

namespace kw = knightwalk;

constexpr auto value = kw::table<kw::grid_map("...\n..", kw::ground(".", kw::king)), 1>;
