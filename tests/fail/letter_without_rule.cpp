// Must say: has no rule
// Must show: row<1>.*column<2>.*letter<'x'>
#include <knightwalk/knightwalk.hpp>

namespace kw = knightwalk;

constexpr auto value = kw::table<kw::grid_map("...\n..x", kw::ground(".", kw::king)), 1>;
